#include "solver/hanoi/table/table.h"

/* Makes the first move that leaves the board at the given distance, and returns it. */
static struct hanoi_task step_to(const struct hanoi_table *table, struct hanoi_position *board,
                                 int goal_peg, int distance) {
    for (int from = 0; from < board->pegs; from++) {
        int disk = hanoi_top(board, from);
        for (int to = 0; disk != HANOI_NO_DISK && to < board->pegs; to++) {
            if (hanoi_top(board, to) <= disk) {
                continue;
            }
            board->peg_of[disk] = (uint8_t)to;
            if (hanoi_table_distance(table, board->peg_of, board->disks, goal_peg) == distance) {
                return hanoi_task_move(disk, from, to);
            }
            board->peg_of[disk] = (uint8_t)from;
        }
    }
    assert(false); /* every position but the goal has a neighbour that is nearer */
    return (struct hanoi_task){0};
}

void hanoi_table_plan(const struct hanoi_table *table, const struct hanoi_position *start,
                      int disks, int goal_peg, struct hanoi_plan *plan) {
    struct hanoi_position board = *start;
    board.disks = disks;
    for (int left = hanoi_table_distance(table, board.peg_of, disks, goal_peg); left > 0; left--) {
        hanoi_plan_add(plan, step_to(table, &board, goal_peg, left - 1));
    }
}

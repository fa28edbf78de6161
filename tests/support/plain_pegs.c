#include "tests/support/plain_pegs.h"

#include <stdlib.h>

static bool in_line(enum pegs_grid grid, int rows, int columns) {
    return (rows == 0 && abs(columns) == 2) || (abs(rows) == 2 && columns == 0) ||
           (grid == PEGS_TRIANGLE && abs(rows) == 2 && columns == rows);
}

struct plain_board plain_board_of(const struct pegs_layout *layout) {
    struct plain_board board = {0};
    for (int from = 0; from < layout->holes; from++) {
        for (int to = 0; to < layout->holes; to++) {
            struct pegs_cell a = layout->cells[from];
            struct pegs_cell b = layout->cells[to];
            if (!in_line(layout->grid, b.row - a.row, b.column - a.column)) {
                continue;
            }
            int over = pegs_layout_hole_at(layout, (a.row + b.row) / 2, (a.column + b.column) / 2);
            if (over != PEGS_NO_HOLE) {
                board.jumps[board.jump_count++] =
                    (struct pegs_jump){(uint8_t)from, (uint8_t)over, (uint8_t)to};
            }
        }
    }
    return board;
}

static void play_on(const struct plain_board *board, pegs_position position, struct pegs_game *game,
                    plain_visitor *visit, void *context) {
    bool over = true;
    for (int i = 0; i < board->jump_count; i++) {
        if (pegs_can_jump(position, board->jumps[i])) {
            over = false;
            game->jumps[game->length++] = (uint16_t)i;
            play_on(board, pegs_after(position, board->jumps[i]), game, visit, context);
            game->length--;
        }
    }
    if (over) {
        visit(game, position, context);
    }
}

void plain_each_game(const struct plain_board *board, pegs_position start, plain_visitor *visit,
                     void *context) {
    struct pegs_game game = {0};
    play_on(board, start, &game, visit, context);
}

static void tally_game(const struct pegs_game *game, pegs_position end, void *context) {
    (void)game;
    struct pegs_tally *tally = context;
    tally->games++;
    tally->by_pegs_left[pegs_count(end)]++;
    if (pegs_count(end) == 1) {
        tally->wins++;
        tally->by_finish[__builtin_ctzll(end)]++;
    }
}

struct pegs_tally plain_tally(const struct plain_board *board, pegs_position start) {
    struct pegs_tally tally = {.known = true};
    plain_each_game(board, start, tally_game, &tally);
    return tally;
}

static void seek_goal(const struct plain_board *board, pegs_position position,
                      struct pegs_goal goal, int landing, int turns, struct plain_wins *wins) {
    if (goal.kind == PEGS_GOAL_ANY_HOLE ? pegs_count(position) == 1 : position == goal.holes) {
        wins->fewest_turns =
            wins->count++ && wins->fewest_turns < turns ? wins->fewest_turns : turns;
    }
    for (int i = 0; i < board->jump_count; i++) {
        struct pegs_jump jump = board->jumps[i];
        if (pegs_can_jump(position, jump)) {
            seek_goal(board, pegs_after(position, jump), goal, jump.to,
                      turns + (jump.from != landing), wins);
        }
    }
}

struct plain_wins plain_wins(const struct plain_board *board, pegs_position start,
                             struct pegs_goal goal) {
    struct plain_wins wins = {.fewest_turns = -1};
    seek_goal(board, start, goal, PEGS_NO_HOLE, 0, &wins);
    return wins;
}

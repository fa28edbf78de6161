#include "solver/hanoi/hints.h"

#include <stdlib.h>

static int compare_hints(const void *left, const void *right) {
    const struct hanoi_hint *a = left;
    const struct hanoi_hint *b = right;
    int order = b->distance.known - a->distance.known;
    order = order ? order : count_compare(&a->distance.moves, &b->distance.moves);
    order = order ? order : a->move.from - b->move.from;
    return order ? order : a->move.to - b->move.to;
}

/* Under the classic rules, pegs that are empty in both the start and the goal are all alike. */
static bool is_spare(const struct hanoi_puzzle *puzzle, int peg) {
    return puzzle->rules == HANOI_CLASSIC && hanoi_top(&puzzle->start, peg) == HANOI_NO_DISK &&
           hanoi_top(&puzzle->goal, peg) == HANOI_NO_DISK;
}

static struct hanoi_distance distance_after(struct hanoi_solver *solver, struct hanoi_move move) {
    struct hanoi_position after = solver->puzzle->start;
    after.peg_of[move.disk] = move.to;
    return hanoi_fewest_moves(solver, &after);
}

/* A formula knows only the spare peg that it would use itself. Its distance holds for the rest. */
static void add_hints_from(struct hanoi_hints *hints, struct hanoi_solver *solver, int from) {
    const struct hanoi_puzzle *puzzle = solver->puzzle;
    struct hanoi_distance to_spare = {0};
    for (int to = 0; to < puzzle->start.pegs && !work_failed(solver->work); to++) {
        if (hanoi_judge(puzzle->rules, &puzzle->start, from, to, NULL) != HANOI_LEGAL) {
            continue;
        }
        struct hanoi_move move = {(uint16_t)hanoi_top(&puzzle->start, from), (uint8_t)from,
                                  (uint8_t)to};
        bool spare = is_spare(puzzle, to);
        if (spare && !to_spare.known) {
            to_spare = distance_after(solver, move);
        }
        hints->hints[hints->count++] =
            (struct hanoi_hint){move, spare ? to_spare : distance_after(solver, move)};
    }
}

struct hanoi_hints *hanoi_hints(const struct hanoi_puzzle *puzzle, struct work *work) {
    int pegs = puzzle->start.pegs;
    size_t most = (size_t)(pegs * (pegs - 1) / 2); /* one move for each pair of pegs */
    struct hanoi_hints *hints = work_alloc(work, 1, sizeof *hints + most * sizeof *hints->hints);
    if (!hints) {
        return NULL;
    }
    struct hanoi_solver solver = {.puzzle = puzzle, .work = work};
    hints->distance = hanoi_fewest_moves(&solver, &puzzle->start);
    for (int from = 0; from < pegs; from++) {
        add_hints_from(hints, &solver, from);
    }
    hanoi_solver_free(&solver);
    if (work_failed(work)) {
        work_free(work, hints);
        return NULL;
    }
    qsort(hints->hints, hints->count, sizeof *hints->hints, compare_hints);
    const struct hanoi_hint *first = hints->hints;
    if (hints->count && hints->distance.known && first->distance.known &&
        count_compare(&first->distance.moves, &hints->distance.moves) < 0) {
        hints->best = &first->move;
    }
    return hints;
}

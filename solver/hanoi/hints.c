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

static void add_hint(struct hanoi_hints *hints, struct hanoi_ruler *ruler, int from, int to) {
    struct hanoi_position after = ruler->puzzle->start;
    struct hanoi_move move = {(uint16_t)hanoi_top(&after, from), (uint8_t)from, (uint8_t)to};
    after.peg_of[move.disk] = move.to;
    hints->hints[hints->count++] = (struct hanoi_hint){move, hanoi_measure(ruler, &after)};
}

struct hanoi_hints *hanoi_hints(const struct hanoi_puzzle *puzzle, struct work *work) {
    int pegs = puzzle->start.pegs;
    size_t most = (size_t)(pegs * (pegs - 1) / 2); /* one move for each pair of pegs */
    struct hanoi_hints *hints = work_alloc(work, 1, sizeof *hints + most * sizeof *hints->hints);
    if (!hints) {
        return NULL;
    }
    struct hanoi_ruler ruler = {.puzzle = puzzle, .work = work};
    hints->distance = hanoi_measure(&ruler, &puzzle->start);
    for (int from = 0; from < pegs; from++) {
        for (int to = 0; to < pegs && !work_failed(work); to++) {
            if (hanoi_judge(puzzle->rules, &puzzle->start, from, to, NULL) == HANOI_LEGAL) {
                add_hint(hints, &ruler, from, to);
            }
        }
    }
    hanoi_ruler_free(&ruler);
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

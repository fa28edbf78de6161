/* For a list of games: how many of the games that a query keeps lie ahead of each position.
 *
 * One depth-first pass visits every position ahead of the starts, and sums its children's counts.
 * With these a cursor can skip to any offset, and never enters a branch that has no kept game. */
#pragma once

#include "solver/pegs/board/set.h"
#include "solver/pegs/board/symmetry.h"
#include "solver/pegs/games/query.h"
#include "solver/pegs/tally/total.h"

/* All zeros is empty. */
struct pegs_game_counts {
    bool complete; /* false if there are too many positions or games */
    size_t bytes;  /* charged to the work */
    struct pegs_symmetries symmetries;
    struct pegs_set positions; /* each as its least image */
    pegs_total *games;         /* by the position's number */
    pegs_total total;          /* over the starts */
};

/* Void if the work failed. Free them in any case. Those of a large board do not refer to it. */
void pegs_game_counts_take(struct pegs_game_counts *counts, const struct pegs_board *board,
                           const struct pegs_games_query *query, struct work *work);

/* The position must be a start or lie ahead of one. */
static inline pegs_total pegs_games_ahead(const struct pegs_game_counts *counts,
                                          pegs_position position) {
    pegs_position key = pegs_least_image_of(&counts->symmetries, position);
    return counts->games[pegs_set_find(&counts->positions, key)];
}

/* A bit for each position of a small board: set if it has a kept game. NULL if the work failed.
 * Free it with work_free. */
uint64_t *pegs_game_counts_bits(const struct pegs_game_counts *counts,
                                const struct pegs_board *board, struct work *work);

void pegs_game_counts_free(struct pegs_game_counts *counts, struct work *work);

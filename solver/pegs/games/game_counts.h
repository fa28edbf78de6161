/* For a list of games: how many of the games that a query keeps lie ahead of each position.
 *
 * One depth-first pass visits every position ahead of the starts, and sums its children's counts.
 * With these a cursor can skip to any offset, and never enters a branch that has no kept game. */
#pragma once

#include "solver/pegs/board/set.h"
#include "solver/pegs/board/symmetry.h"

/* Beyond PEGS_EXEMPT_HOLES, games are listed only while this many positions lie ahead. */
enum { PEGS_GAMES_MAX_POSITIONS = 4 << 20 };

/* Which games a list holds. */
struct pegs_games_query {
    int start_count;
    pegs_position starts[PEGS_MAX_HOLES];
    int pegs_left; /* keep the games that leave this many; 0 for any */
    int finish;    /* keep the wins in this hole; PEGS_NO_HOLE for all games */
};

/* All zeros is empty. */
struct pegs_game_counts {
    bool complete; /* false if there are too many positions or games */
    size_t bytes;  /* charged to the work */
    struct pegs_symmetries symmetries;
    struct pegs_set positions; /* each as its least image, with its games */
    pegs_total total;          /* over the starts */
};

/* Void if the work failed. Free their set in any case. Those of a large board do not refer to it.
 */
void pegs_game_counts_take(struct pegs_game_counts *counts, const struct pegs_board *board,
                           const struct pegs_games_query *query, struct work *work);

static inline pegs_total *pegs_games_of(const struct pegs_game_counts *counts, int number) {
    return (pegs_total *)counts->positions.values + number;
}

/* The position must be a start or lie ahead of one. */
static inline pegs_total pegs_games_ahead(const struct pegs_game_counts *counts,
                                          pegs_position position) {
    pegs_position key = pegs_least_image_of(&counts->symmetries, position);
    return *pegs_games_of(counts, pegs_set_find(&counts->positions, key));
}

/* A bit for each position of a small board: set if it has a kept game. NULL if the work failed.
 * Free it with work_free. */
uint64_t *pegs_game_counts_bits(const struct pegs_game_counts *counts,
                                const struct pegs_board *board, struct work *work);

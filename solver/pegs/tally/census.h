/* The number of games that a query keeps, from every position ahead of its starts. */
#pragma once

#include "solver/pegs/games.h"
#include "solver/pegs/set.h"
#include "solver/pegs/symmetry.h"

/* All zeros is an empty census. */
struct pegs_census {
    struct pegs_symmetries symmetries;
    struct pegs_set positions; /* each as its least image */
    pegs_total *games;         /* by the position's number */
    pegs_total total;          /* over the starts */
};

/* False if the work failed, or if there are too many positions or games. Free it in any case. */
bool pegs_census_take(struct pegs_census *census, const struct pegs_board *board,
                      const struct pegs_games_query *query, struct work *work);

/* The position must be a start or lie ahead of one. */
static inline pegs_total pegs_census_games(const struct pegs_census *census,
                                           pegs_position position) {
    pegs_position key = pegs_least_image_of(&census->symmetries, position);
    return census->games[pegs_set_find(&census->positions, key)];
}

/* A bit for each position of a small board: set if it has a kept game. NULL if the work failed.
 * Free it with work_free. */
uint64_t *pegs_census_bits(const struct pegs_census *census, const struct pegs_board *board,
                           struct work *work);

void pegs_census_free(struct pegs_census *census, struct work *work);

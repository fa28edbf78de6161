/* Works out which numbers of pegs can meet some criteria, or why none can.
 *
 * Within the census (census.h) the answer is exact, and comes with the list of every puzzle. Past
 * it, only what the position classes and the size of the board rule out is known to be impossible,
 * and the rest is left to a search. */
#pragma once

#include "solver/pegs/generate/census.h"
#include "solver/pegs/generate/criteria.h"

/* The criteria in the order in which they narrow the choice. */
enum pegs_criterion {
    PEGS_CRITERION_PEGS,
    PEGS_CRITERION_SYMMETRIC,
    PEGS_CRITERION_WINNING_JUMPS,
    PEGS_CRITERION_WIN_CHANCE,
    PEGS_CRITERION_COUNT,
};

/* Of the puzzles that meet the criteria before it, the values on either side of a criterion's
 * range that come nearest to it, or 0 where there is none. */
struct pegs_nearest {
    double below, above;
};

struct pegs_supply {
    uint64_t peg_counts; /* bit n is set if n pegs may meet the criteria */
    int most_pegs;       /* no position with more can be won */
    struct pegs_census census;
    int *matches;                       /* the census's numbers for those that meet the criteria */
    int match_ends[PEGS_MAX_HOLES + 1]; /* how many of them have up to so many pegs */
    /* These two explain why there are no peg counts. */
    enum pegs_criterion unmet;
    struct pegs_nearest nearest[PEGS_CRITERION_COUNT];
};

/* False if the work failed. Free the supply in either case. */
bool pegs_supply_find(const struct pegs_board *board, const struct pegs_criteria *criteria,
                      struct work *work, struct pegs_supply *supply);
void pegs_supply_free(struct pegs_supply *supply, struct work *work);

/* A way to look for a start past the census. */
struct pegs_aim {
    uint8_t finish;
    uint8_t symmetry; /* of the board's, that the start must have; 0 is the identity */
};

enum { PEGS_MAX_AIMS = PEGS_MAX_HOLES * PEGS_MAX_SYMMETRIES };

/* Lists the aims that the position classes and the symmetries allow with so many pegs, and returns
 * their number. */
int pegs_list_aims(const struct pegs_board *board, const struct pegs_criteria *criteria, int pegs,
                   struct pegs_aim aims[PEGS_MAX_AIMS]);

/* A census lists every winnable position with few pegs, with the chance that random play wins from
 * it and the number of jumps that keep the win.
 *
 * Playing backwards from the finishes gives the winnable positions one number of pegs at a time.
 * The census takes each number whole, for as long as the total stays within a fixed limit: all of
 * the 15-hole triangle, and six to eight pegs on the English board. Within it, puzzles are drawn
 * uniformly, and a request that none meets is known to be impossible. */
#pragma once

#include "solver/pegs/board/goal.h"
#include "solver/pegs/board/set.h"

/* Which puzzles a seed gives depends on this limit, so it can never change. */
enum { PEGS_CENSUS_POSITIONS = 1 << 15 };

struct pegs_census_entry {
    double win_chance; /* not rounded */
    int winning_jumps;
};

struct pegs_census {
    int most_pegs;                     /* it has every winnable position with up to so many */
    bool is_whole;                     /* and none has more */
    struct pegs_set set;               /* ordered by pegs */
    int ends[PEGS_MAX_HOLES + 1];      /* how many positions have up to so many pegs */
    struct pegs_census_entry *entries; /* by the positions' numbers in the set */
};

/* False if the work failed. Free the census in either case. */
bool pegs_census_take(const struct pegs_board *board, pegs_position finishes, struct work *work,
                      struct pegs_census *census);
void pegs_census_free(struct pegs_census *census, struct work *work);

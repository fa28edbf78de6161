/* Draws peg puzzles that can be won and that meet some criteria.
 *
 * A number of pegs is drawn uniformly from those not ruled out, and then a start, in the first of
 * these ways that applies and succeeds:
 *
 * 1. With few pegs, it is drawn uniformly from a list of them all (supply.h).
 * 2. With up to 14, pegs are scattered at random until they can be won and meet the criteria
 *    (judge.h). That is uniform too.
 * 3. Otherwise a search plays backwards from a finish (backward.h), and the start that it finds is
 *    brought to the criteria by hill climbing.
 *
 * If no start is found, the number of pegs is drawn again. The starts that are tried follow from
 * the random numbers alone, and each is judged exactly: one that cannot be judged is never passed
 * over, but ends the search. So limits and tables decide only whether a puzzle is found, and never
 * which. Users rely on that from release to release. */
#pragma once

#include "solver/pegs/generate/supply.h"
#include "solver/prng.h"

struct pegs_generator {
    const struct pegs_board *board;
    struct pegs_criteria criteria;
    struct work *work;
    struct pegs_supply supply;
    uint64_t positions_left; /* for all further puzzles together */
    bool uses_large_tables;  /* only once a search without them has run out */
};

struct pegs_drawn {
    pegs_position start;
    int jumps;         /* the legal ones at the start */
    int winning_jumps; /* 0 if it was not asked for and is not known */
    double win_chance; /* likewise */
    struct pegs_game win;
};

enum pegs_draw_outcome {
    PEGS_DRAWN,
    PEGS_DRAW_NOT_FOUND,  /* the search for this puzzle ran out, or the work failed */
    PEGS_DRAW_NOT_JUDGED, /* a start had too many positions ahead of it */
    PEGS_DRAW_TOO_MANY,   /* the puzzles before it used up the generator's positions */
};

/* False if the work failed. Close the generator in either case. Its limits are its own, so it
 * leaves the work's budget alone. */
bool pegs_generator_open(struct pegs_generator *generator, const struct pegs_board *board,
                         const struct pegs_criteria *criteria, struct work *work);
void pegs_generator_close(struct pegs_generator *generator);

/* Stands for the board and the criteria. It is the same for all that mean the same. */
struct prng_key pegs_generator_key(const struct pegs_generator *generator);

/* The supply's `peg_counts` must not be 0. The win is filled in only if it is wanted. This may get
 * a table of winnable positions, as tables_get does. */
enum pegs_draw_outcome pegs_generator_draw(struct pegs_generator *generator, struct prng prng,
                                           bool wants_win, struct pegs_drawn *drawn);

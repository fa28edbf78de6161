/* Decides exactly whether a start can be won, and how near it comes to the criteria.
 *
 * Verdicts come from the table of winnable positions where there is one and the pegs are many, and
 * otherwise from a plain depth-first search that remembers lost positions and ends at the census.
 * The solver proper is not used, so that tuning it can never change which puzzles a seed gives. */
#pragma once

#include "solver/pegs/generate/census.h"
#include "solver/pegs/generate/criteria.h"
#include "solver/pegs/odds.h"

/* The caller sets the first five fields, and leaves the rest zero. */
struct pegs_judge {
    const struct pegs_board *board;
    const struct pegs_criteria *criteria;
    const struct pegs_census *census; /* for the same finish */
    struct work *work;
    bool uses_large_tables;
    bool spared_a_table; /* a large one would have served */
    uint64_t positions;  /* met so far */
    bool gave_up;        /* a start had too many ahead of it; every later result is void */
    bool has_table;
    struct pegs_winnable table;
    struct pegs_set lost;
};

struct pegs_judgement {
    /* 0 for a start that meets the criteria, and infinite for a lost one. Otherwise it is the
     * number of winning jumps too many or too few, or else a fraction that grows as the chance is
     * further from its range. */
    double misfit;
    int winning_jumps; /* where the criteria made it find out; else 0 */
    double win_chance; /* likewise */
};

/* A misfit above `most_misfit` may be understated, but stays above it. */
struct pegs_judgement pegs_judge_start(struct pegs_judge *judge, pegs_position start,
                                       double most_misfit);

/* The win from a winnable start that always takes the first jump that keeps the win. */
struct pegs_game pegs_judge_win(struct pegs_judge *judge, pegs_position start);

void pegs_judge_close(struct pegs_judge *judge);

/* Decides exactly whether a start can be won and meets the criteria.
 *
 * Verdicts come from the table of winnable positions where there is one and the pegs are many, and
 * otherwise from a plain depth-first search that remembers lost positions and ends at the census.
 * The solver proper is not used, so that tuning it can never cost a seed its puzzles. */
#pragma once

#include "solver/pegs/generate/census.h"
#include "solver/pegs/generate/criteria.h"
#include "solver/pegs/odds.h"

/* The caller sets the first four fields, and leaves the rest zero. */
struct pegs_judge {
    const struct pegs_board *board;
    const struct pegs_criteria *criteria;
    const struct pegs_census *census; /* for the same finish */
    struct work *work;
    uint64_t positions; /* met so far */
    bool gave_up;       /* a start had too many ahead of it; every later result is void */
    bool has_table;
    struct pegs_winnable table;
    struct pegs_set lost;
};

enum pegs_judgement { PEGS_START_LOST, PEGS_START_UNFIT, PEGS_START_FIT };

/* For a start that fits, also gives what the criteria made it find out, and 0 for the rest. */
enum pegs_judgement pegs_judge_start(struct pegs_judge *judge, pegs_position start,
                                     int *winning_jumps, double *win_chance);

/* The win from a winnable start that always takes the first jump that keeps the win. */
struct pegs_game pegs_judge_win(struct pegs_judge *judge, pegs_position start);

void pegs_judge_close(struct pegs_judge *judge);

/* An analysis holds what is known about one position: its verdict, the best game found, a bound on
 * the pegs that a game leaves, and its tally. Each function here adds to it, as far as the budget
 * of positions goes, and none ever records what is not proved. The routes' solvers (solve.c,
 * hints.c, starts.c and review.c) differ only in which of these steps they take, and in what order.
 */
#pragma once

#include "solver/pegs/search/prover.h"
#include "solver/pegs/tally/tally.h"

/* Beam searches run in rounds, from the first width to the widest, doubling each time. */
enum {
    PEGS_FIRST_WIDTH = 16,
    PEGS_CHEAP_WIDTH = 64,
    PEGS_WIDEST = 1 << 19, /* drops nothing on a board that is exempt from budgets */
};

struct pegs_analysis {
    pegs_position start;
    enum verdict solvable; /* a yes may come from a tally or a table, before any win is found */
    int least_pegs;        /* no game leaves fewer, wherever they stand */
    struct pegs_game game; /* a win, or else the longest whole game so far */
    int found_at;          /* the width of the round that found it */
    int improved_width;    /* of the last round for fewer pegs */
    struct pegs_tally tally;
};

/* What the analyses of one request share. Their positions must be of one class, as those of a game
 * are, or else the search must be cleared between them. */
struct pegs_search {
    const struct pegs_board *board;
    struct pegs_goal goal;
    struct work *work;
    struct pegs_prover *prover;  /* made when first needed; remembers the positions proved lost */
    uint64_t spent_before_table; /* positions searched in the hope of not needing a table */
};

static inline struct pegs_search pegs_search_for(const struct pegs_puzzle *puzzle,
                                                 struct work *work) {
    return (struct pegs_search){.board = puzzle->board, .goal = puzzle->goal, .work = work};
}

/* Frees what the search remembers. It can be used again. */
void pegs_search_clear(struct pegs_search *search);

/* Starts with what costs nothing: the position's class, and any one game. */
void pegs_analysis_begin(const struct pegs_search *search, pegs_position start,
                         struct pegs_analysis *analysis);

/* Records a verdict that was proved elsewhere. */
void pegs_analysis_settle(const struct pegs_search *search, struct pegs_analysis *analysis,
                          enum verdict solvable);

/* Runs one beam search, and records what it shows. Where a win is ruled out, it seeks few pegs. */
void pegs_analysis_beam(const struct pegs_search *search, struct pegs_analysis *analysis,
                        int width);

/* Runs the prover for up to `allowance` positions, in the round of that width. */
void pegs_analysis_prove(struct pegs_search *search, struct pegs_analysis *analysis, int width,
                         uint64_t allowance);

void pegs_analysis_tally(const struct pegs_search *search, struct pegs_analysis *analysis);

/* Seeks games that leave fewer pegs where a win is ruled out, with beams up to a width. */
void pegs_analysis_improve(const struct pegs_search *search, struct pegs_analysis *analyses,
                           int count, int max_width);

/* Seeks a win in fewer turns than the one in hand. Returns the turns that every win needs. */
int pegs_analysis_shorten(const struct pegs_search *search, struct pegs_analysis *analysis);

bool pegs_analysis_has_win(const struct pegs_search *search, const struct pegs_analysis *analysis);

static inline int pegs_analysis_pegs_left(const struct pegs_analysis *analysis) {
    return pegs_count(analysis->start) - analysis->game.length;
}

#include "solver/pegs/search/verdicts.h"

#include "solver/pegs/budget.h"
#include "solver/pegs/search/beam.h"

enum {
    PROVE_FROM_WIDTH = 128,
    PROVER_SHARE = 8, /* its positions in a round, for each that the beam may visit */
};

/* One round for one position. False if it needs no more, or there is nothing left to spend. */
static bool run_round(struct pegs_search *search, struct pegs_analysis *analysis, int width,
                      uint64_t reserve) {
    const struct pegs_board *board = search->board;
    uint64_t beam_price = pegs_beam_price(analysis->start, width);
    if (analysis->solvable == VERDICT_UNKNOWN && pegs_is_exempt(board)) {
        pegs_analysis_prove(search, analysis, width, UINT64_MAX);
    }
    if (analysis->solvable == VERDICT_UNKNOWN &&
        beam_price <= pegs_budget_spare(board, search->work, reserve)) {
        pegs_analysis_beam(search, analysis, width);
    }
    uint64_t spare = pegs_budget_spare(board, search->work, reserve);
    if (analysis->solvable == VERDICT_UNKNOWN && width >= PROVE_FROM_WIDTH && spare) {
        uint64_t share = PROVER_SHARE * beam_price;
        pegs_analysis_prove(search, analysis, width, share < spare ? share : spare);
    }
    return analysis->solvable == VERDICT_UNKNOWN && pegs_budget_spare(board, search->work, reserve);
}

void pegs_seek_verdicts(struct pegs_search *search, struct pegs_analysis *analyses, int count,
                        uint64_t reserve) {
    bool unsettled = true;
    for (int width = PEGS_FIRST_WIDTH; unsettled; width *= width < PEGS_WIDEST ? 2 : 1) {
        unsettled = false;
        for (int i = 0; i < count; i++) {
            unsettled |= run_round(search, &analyses[i], width, reserve);
        }
    }
}

/* A tally showed the win, and so has paid for every position that the prover can visit. */
void pegs_find_win(struct pegs_search *search, struct pegs_analysis *analysis) {
    if (analysis->solvable == VERDICT_YES && !pegs_analysis_has_win(search, analysis)) {
        pegs_analysis_prove(search, analysis, PEGS_FIRST_WIDTH, UINT64_MAX);
    }
}

#include "solver/pegs/search/verdicts.h"

#include "solver/pegs/search/beam.h"
#include "solver/pegs/search/budget.h"
#include "solver/pegs/winnable/winnable.h"

enum {
    PROVE_FROM_WIDTH = 128,
    PROVER_SHARE = 8, /* its positions in a round, for each that the beam may visit */
    POSITIONS_BEFORE_TABLE = 1 << 16,
    POSITIONS_BEFORE_LARGE_TABLE = WORK_QUICK_POSITIONS,
    WIDTH_BEFORE_TABLE = 1 << 10,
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

static void run_rounds(struct pegs_search *search, struct pegs_analysis *analyses, int count,
                       uint64_t reserve) {
    bool unsettled = true;
    for (int width = PEGS_FIRST_WIDTH; unsettled; width *= width < PEGS_WIDEST ? 2 : 1) {
        unsettled = false;
        for (int i = 0; i < count; i++) {
            unsettled |= run_round(search, &analyses[i], width, reserve);
        }
    }
}

/* Searches a copy of the analysis, on an allowance of its own. */
static enum verdict search_before_table(struct pegs_search *search, struct pegs_analysis copy,
                                        bool is_large) {
    struct work *work = search->work;
    uint64_t budget = work->positions;
    uint64_t allowance = is_large ? POSITIONS_BEFORE_LARGE_TABLE : POSITIONS_BEFORE_TABLE;
    work->positions = allowance - search->spent_before_table;
    run_rounds(search, &copy, 1, 0);
    search->spent_before_table = allowance - work->positions;
    work->positions = budget;
    return copy.solvable;
}

/* Unknown only if the work failed. */
static enum verdict tabled_verdict(struct pegs_search *search, const struct pegs_analysis *analysis,
                                   struct pegs_winnable *winnable) {
    if (!winnable->table) {
        enum verdict verdict = search_before_table(search, *analysis, winnable->is_large);
        if (verdict != VERDICT_UNKNOWN || !pegs_winnable_build(winnable, search->work)) {
            return verdict;
        }
    }
    return pegs_winnable_has(winnable, analysis->start) ? VERDICT_YES : VERDICT_NO;
}

void pegs_seek_verdicts(struct pegs_search *search, struct pegs_analysis *analyses, int count,
                        uint64_t reserve) {
    struct pegs_puzzle puzzle = {search->board, analyses[0].start, search->goal};
    struct pegs_winnable winnable;
    bool has_table = pegs_winnable_find(&puzzle, search->work, &winnable);
    for (struct pegs_analysis *each = analyses; has_table && each < analyses + count; each++) {
        if (each->solvable == VERDICT_UNKNOWN) {
            pegs_analysis_settle(search, each, tabled_verdict(search, each, &winnable));
        }
    }
    run_rounds(search, analyses, count, reserve);
}

/* Whether a game leads from the analysis's start to `end`. If one does, it becomes the win. */
static enum verdict reaches_backwards(const struct pegs_search *search,
                                      struct pegs_analysis *analysis, pegs_position end) {
    pegs_position full = pegs_layout_full(&search->board->layout);
    struct pegs_puzzle puzzle = {search->board, full ^ end,
                                 pegs_goal_position(full ^ analysis->start)};
    struct pegs_search backwards = pegs_search_for(&puzzle, search->work);
    struct pegs_analysis reversed;
    pegs_analysis_begin(&backwards, puzzle.start, &reversed);
    run_rounds(&backwards, &reversed, 1, 0);
    pegs_search_clear(&backwards);
    if (reversed.solvable == VERDICT_YES) {
        int length = analysis->game.length = reversed.game.length;
        for (int i = 0; i < length; i++) {
            analysis->game.jumps[i] = reversed.game.jumps[length - 1 - i];
        }
    }
    return reversed.solvable;
}

void pegs_seek_verdict_backwards(const struct pegs_search *search, struct pegs_analysis *analysis) {
    if (analysis->solvable != VERDICT_UNKNOWN) {
        return;
    }
    struct pegs_goal rest = pegs_goal_in_class(search->board, search->goal, analysis->start);
    enum verdict verdict = VERDICT_NO;
    while (rest.holes && verdict == VERDICT_NO) {
        verdict = reaches_backwards(search, analysis, pegs_goal_take_win(&rest));
    }
    pegs_analysis_settle(search, analysis, verdict);
}

static bool is_in_table(void *winnable, pegs_position position) {
    return pegs_winnable_has(winnable, position);
}

/* Narrow beams come first even when the table is built, so that the win is the same either way. */
static void find_tabled_win(struct pegs_search *search, struct pegs_analysis *analysis,
                            struct pegs_winnable *winnable) {
    struct work *work = search->work;
    uint64_t budget = work->positions;
    for (int width = PEGS_FIRST_WIDTH;
         width <= WIDTH_BEFORE_TABLE && !pegs_analysis_has_win(search, analysis); width *= 2) {
        pegs_analysis_beam(search, analysis, width);
    }
    work->positions = budget;
    if (!pegs_analysis_has_win(search, analysis) && pegs_winnable_build(winnable, work)) {
        analysis->game = pegs_first_game(search->board, analysis->start, is_in_table, winnable);
    }
}

void pegs_find_win(struct pegs_search *search, struct pegs_analysis *analysis) {
    if (analysis->solvable != VERDICT_YES || pegs_analysis_has_win(search, analysis)) {
        return;
    }
    struct pegs_puzzle puzzle = {search->board, analysis->start, search->goal};
    struct pegs_winnable winnable;
    if (pegs_winnable_find(&puzzle, search->work, &winnable)) {
        find_tabled_win(search, analysis, &winnable);
    } else {
        /* A tally showed the win, and so has paid for every position that the prover can visit. */
        pegs_analysis_prove(search, analysis, PEGS_FIRST_WIDTH, UINT64_MAX);
    }
}

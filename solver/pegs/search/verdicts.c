#include "solver/pegs/search/verdicts.h"

#include "solver/pegs/board/moves.h"
#include "solver/pegs/search/beam.h"
#include "solver/pegs/search/budget.h"
#include "solver/pegs/winnable/winnable.h"

enum {
    PROVE_FROM_WIDTH = 128,
    PROVER_SHARE = 8, /* its positions in a round, for each that the beam may visit */
    POSITIONS_BEFORE_TABLE = 1 << 16,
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

/* The finishes whose table, built or not, covers the position; 0 if there is no such table. */
static pegs_position tabled_finishes(const struct pegs_board *board, struct pegs_goal goal,
                                     pegs_position position, const struct work *work) {
    pegs_position finishes = goal.pegs == 1 ? pegs_goal_in_class(board, goal, position).holes : 0;
    return finishes && pegs_winnable_exists(board, finishes, work) ? finishes : 0;
}

bool pegs_verdicts_are_ready(const struct pegs_puzzle *puzzle, const struct work *work) {
    struct pegs_winnable table;
    pegs_position finishes = tabled_finishes(puzzle->board, puzzle->goal, puzzle->start, work);
    return finishes && pegs_winnable_if_ready(puzzle->board, finishes, work, &table);
}

/* Searches a copy of the analysis, on an allowance of its own. */
static enum verdict search_before_table(struct pegs_search *search, struct pegs_analysis copy) {
    struct work *work = search->work;
    uint64_t budget = work->positions;
    work->positions = POSITIONS_BEFORE_TABLE - search->spent_before_table;
    run_rounds(search, &copy, 1, 0);
    search->spent_before_table = POSITIONS_BEFORE_TABLE - work->positions;
    work->positions = budget;
    return copy.solvable;
}

/* Unknown only if the work failed. */
static enum verdict tabled_verdict(struct pegs_search *search, const struct pegs_analysis *analysis,
                                   pegs_position finishes) {
    struct pegs_winnable table;
    if (!pegs_winnable_if_ready(search->board, finishes, search->work, &table)) {
        enum verdict verdict = search_before_table(search, *analysis);
        if (verdict != VERDICT_UNKNOWN || work_failed(search->work) ||
            !pegs_winnable_get(search->board, finishes, search->work, &table)) {
            return verdict;
        }
    }
    return pegs_winnable_has(&table, analysis->start) ? VERDICT_YES : VERDICT_NO;
}

void pegs_seek_verdicts(struct pegs_search *search, struct pegs_analysis *analyses, int count,
                        uint64_t reserve) {
    pegs_position finishes =
        tabled_finishes(search->board, search->goal, analyses[0].start, search->work);
    for (struct pegs_analysis *each = analyses; finishes && each < analyses + count; each++) {
        if (each->solvable == VERDICT_UNKNOWN) {
            pegs_analysis_settle(search, each, tabled_verdict(search, each, finishes));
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

/* Takes the first jump that keeps the win, again and again. */
static struct pegs_game win_from_table(const struct pegs_board *board,
                                       const struct pegs_winnable *table, pegs_position start) {
    struct pegs_game win = {0};
    struct pegs_moves moves = pegs_moves_from(start);
    for (int jump; (jump = pegs_moves_next(board, &moves)) != PEGS_NO_JUMP;) {
        pegs_position after = moves.position ^ board->flips[jump];
        if (pegs_winnable_has(table, after)) {
            win.jumps[win.length++] = (uint16_t)jump;
            moves = pegs_moves_from(after);
        }
    }
    return win;
}

/* Narrow beams come first even when the table is built, so that the win is the same either way. */
static void find_tabled_win(struct pegs_search *search, struct pegs_analysis *analysis,
                            pegs_position finishes) {
    struct work *work = search->work;
    uint64_t budget = work->positions;
    for (int width = PEGS_FIRST_WIDTH;
         width <= WIDTH_BEFORE_TABLE && !pegs_analysis_has_win(search, analysis); width *= 2) {
        pegs_analysis_beam(search, analysis, width);
    }
    work->positions = budget;
    struct pegs_winnable table;
    if (!pegs_analysis_has_win(search, analysis) && !work_failed(work) &&
        pegs_winnable_get(search->board, finishes, work, &table)) {
        analysis->game = win_from_table(search->board, &table, analysis->start);
    }
}

void pegs_find_win(struct pegs_search *search, struct pegs_analysis *analysis) {
    if (analysis->solvable != VERDICT_YES || pegs_analysis_has_win(search, analysis)) {
        return;
    }
    pegs_position finishes =
        tabled_finishes(search->board, search->goal, analysis->start, search->work);
    if (finishes) {
        find_tabled_win(search, analysis, finishes);
    } else {
        /* A tally showed the win, and so has paid for every position that the prover can visit. */
        pegs_analysis_prove(search, analysis, PEGS_FIRST_WIDTH, UINT64_MAX);
    }
}

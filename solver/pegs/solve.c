#include "solver/pegs/solve.h"

#include "solver/pegs/search/budget.h"
#include "solver/pegs/search/verdicts.h"

static enum pegs_proof proof_of(const struct pegs_puzzle *puzzle, enum verdict solvable) {
    if (solvable != VERDICT_NO) {
        return solvable == VERDICT_YES ? PEGS_BY_SOLUTION : PEGS_UNPROVED;
    }
    bool class_allows = pegs_goal_in_class(puzzle->board, puzzle->goal, puzzle->start).holes != 0;
    return class_allows ? PEGS_BY_SEARCH : PEGS_BY_POSITION_CLASS;
}

/* Does what a winnable position still lacks: a win, and then its fewest turns if they are wanted.
 */
static void complete_win(struct pegs_search *search, struct pegs_analysis *analysis,
                         struct pegs_solution *solution) {
    pegs_find_win(search, analysis);
    pegs_search_clear(search);
    if (solution->minimize == PEGS_FEWEST_TURNS && solution->least_turns < 0 &&
        pegs_analysis_has_win(search, analysis)) {
        solution->least_turns = pegs_analysis_shorten(search, analysis);
    }
}

static bool is_optimal(const struct pegs_board *board, const struct pegs_analysis *analysis,
                       int least_turns) {
    if (analysis->solvable == VERDICT_YES) {
        return least_turns < 0 || least_turns == pegs_game_turns(board, &analysis->game);
    }
    return analysis->solvable == VERDICT_NO &&
           pegs_analysis_pegs_left(analysis) == analysis->least_pegs;
}

void pegs_solve(const struct pegs_puzzle *puzzle, enum pegs_minimize minimize,
                enum pegs_detail detail, struct work *work, struct pegs_solution *solution) {
    *solution = (struct pegs_solution){.minimize = minimize, .detail = detail, .least_turns = -1};
    bool counts = detail == PEGS_WITH_TALLIES;
    struct pegs_search search = pegs_search_for(puzzle, work);
    struct pegs_analysis analysis;
    pegs_analysis_begin(&search, puzzle->start, &analysis);
    pegs_seek_verdicts(&search, &analysis, 1, pegs_budget_reserve(work));
    complete_win(&search, &analysis, solution);
    pegs_analysis_improve(&search, &analysis, 1, PEGS_CHEAP_WIDTH);
    if (counts || analysis.solvable == VERDICT_UNKNOWN) {
        pegs_analysis_tally(&search, &analysis);
        pegs_seek_verdict_backwards(&search, &analysis);
        complete_win(&search, &analysis, solution);
    }
    if (counts) {
        pegs_analysis_improve(&search, &analysis, 1, PEGS_WIDEST);
        solution->tally = analysis.tally;
    }
    solution->solvable = analysis.solvable;
    solution->proof = proof_of(puzzle, analysis.solvable);
    solution->game = analysis.game;
    solution->optimal = is_optimal(puzzle->board, &analysis, solution->least_turns);
}

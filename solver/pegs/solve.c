#include "solver/pegs/solve.h"

#include "solver/pegs/budget.h"
#include "solver/pegs/classes.h"
#include "solver/pegs/search/beam.h"
#include "solver/pegs/search/study.h"

/* Asks the prover for ever shorter wins. True once it proves that there is none. */
static bool shorten_win(struct pegs_student *student, struct pegs_study *study) {
    enum verdict shorter = VERDICT_YES;
    while (shorter == VERDICT_YES) {
        int turns = pegs_game_turns(student->board, &study->game);
        uint64_t allowance = pegs_budget_left(student->board, student->work);
        shorter = pegs_student_prove(student, study->start, turns - 1, allowance, &study->game);
    }
    return shorter == VERDICT_NO;
}

static enum pegs_proof proof_of(const struct pegs_puzzle *puzzle, enum verdict solvable) {
    if (solvable != VERDICT_NO) {
        return solvable == VERDICT_YES ? PEGS_BY_SOLUTION : PEGS_UNPROVED;
    }
    bool class_allows = pegs_class_finishes(puzzle->board, puzzle->start, puzzle->finish) != 0;
    return class_allows ? PEGS_BY_SEARCH : PEGS_BY_POSITION_CLASS;
}

void pegs_solve(const struct pegs_puzzle *puzzle, enum pegs_minimize minimize, struct work *work,
                struct pegs_solution *solution) {
    struct pegs_student student = {puzzle->board, puzzle->finish, work, NULL};
    struct pegs_study study;
    pegs_study_begin(&student, puzzle->start, &study);
    pegs_study_fully(&student, &study, 1);
    if (study.solvable == VERDICT_YES && !pegs_study_has_win(&student, &study)) {
        /* The tally has paid for every position that this can visit. */
        pegs_student_prove(&student, study.start, PEGS_ANY_TURNS, UINT64_MAX, &study.game);
    }
    pegs_study_improve(&student, &study, 1, PEGS_BEAM_MAX_WIDTH);
    bool optimal =
        study.solvable != VERDICT_UNKNOWN && pegs_study_pegs_left(&study) == study.least_pegs;
    if (minimize == PEGS_FEWEST_TURNS && study.solvable == VERDICT_YES) {
        optimal = shorten_win(&student, &study);
    }
    pegs_student_forget(&student);
    *solution = (struct pegs_solution){
        .solvable = study.solvable,
        .proof = proof_of(puzzle, study.solvable),
        .game = study.game,
        .optimal = optimal,
        .tally = study.tally,
    };
}

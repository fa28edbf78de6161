#include "solver/pegs/solve.h"

#include "solver/pegs/classes.h"
#include "solver/pegs/search/beam.h"
#include "solver/pegs/search/study.h"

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
    pegs_study_search(&student, &study, 1);
    /* The fewest turns, where they are asked for, have first call on the budget. */
    bool shorten_first = minimize == PEGS_FEWEST_TURNS && study.solvable == VERDICT_YES;
    bool shortest = shorten_first && pegs_study_shorten(&student, &study);
    pegs_study_tally(&student, &study);
    pegs_study_find_win(&student, &study);
    pegs_student_forget(&student);
    pegs_study_improve(&student, &study, 1, PEGS_BEAM_MAX_WIDTH);
    bool optimal =
        study.solvable != VERDICT_UNKNOWN && pegs_study_pegs_left(&study) == study.least_pegs;
    if (minimize == PEGS_FEWEST_TURNS && study.solvable == VERDICT_YES) {
        optimal = shorten_first ? shortest : pegs_study_shorten(&student, &study);
    }
    *solution = (struct pegs_solution){
        .solvable = study.solvable,
        .proof = proof_of(puzzle, study.solvable),
        .game = study.game,
        .optimal = optimal,
        .tally = study.tally,
    };
}

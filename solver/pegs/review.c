/* Goes back from the last position for as long as each is proved lost. Every proof leaves the
 * prover knowing much of what the one before it needs. */
#include "solver/pegs/review.h"

#include "solver/pegs/search/study.h"

static enum verdict verdict_after(struct pegs_student *student, pegs_position start,
                                  const struct pegs_game *played, int moves) {
    struct pegs_study study;
    pegs_study_begin(student, pegs_game_position(student->board, start, played, moves), &study);
    pegs_study_verdicts(student, &study, 1, 0);
    return study.solvable;
}

struct pegs_review pegs_review(const struct pegs_puzzle *puzzle, const struct pegs_game *played,
                               struct work *work) {
    struct pegs_student student = {puzzle->board, puzzle->finish, work, NULL};
    struct pegs_review review = {
        .solvable = verdict_after(&student, puzzle->start, played, played->length),
        .lost_by = -1,
    };
    if (review.solvable == VERDICT_NO) {
        review.lost_by = played->length;
        while (review.lost_by > 0 &&
               verdict_after(&student, puzzle->start, played, review.lost_by - 1) == VERDICT_NO) {
            review.lost_by--;
        }
    }
    pegs_student_forget(&student);
    return review;
}

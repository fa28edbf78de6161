/* Whether a game in progress can still be won, and which jump lost it.
 *
 * A game is winnable up to some jump and lost ever after, so two bounds hold all that is known of
 * it. The review searches back from the last position until it proves a win or its budget ends.
 * The bounds always meet on small boards, and on those that the shared tables cover. */
#pragma once

#include "solver/pegs/board/goal.h"
#include "solver/verdict.h"

/* Each number counts jumps played, so 0 is the start. It is -1 where there is none. */
struct pegs_review {
    enum verdict solvable; /* after the last jump */
    int winnable_until;    /* the last position that is proved winnable */
    int lost_by;           /* the first position that is proved lost */
    int lost_at;           /* the same, if it is the start or follows a winnable one */
};

/* `played` holds legal jumps from the puzzle's start. Void if the work failed. */
struct pegs_review pegs_review(const struct pegs_puzzle *puzzle, const struct pegs_game *played,
                               struct work *work);

/* For callers that show every verdict. Where the bounds do not meet, this spends as much again on
 * the positions between them. */
struct pegs_review pegs_review_each_jump(const struct pegs_puzzle *puzzle,
                                         const struct pegs_game *played, struct work *work);

/* Whether the game could be won after so many of its jumps. */
static inline enum verdict pegs_review_verdict(const struct pegs_review *review, int jumps) {
    if (jumps <= review->winnable_until) {
        return VERDICT_YES;
    }
    return review->lost_by >= 0 && jumps >= review->lost_by ? VERDICT_NO : VERDICT_UNKNOWN;
}

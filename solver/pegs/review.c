#include "solver/pegs/review.h"

#include "solver/pegs/search/verdicts.h"

struct reviewer {
    struct pegs_search search;
    pegs_position start;
    const struct pegs_game *played;
    struct pegs_review review;
};

/* Seeks the verdict after so many jumps, and moves the review's bound there if it finds one. */
static enum verdict judge_after(struct reviewer *reviewer, int jumps, uint64_t reserve) {
    struct pegs_search *search = &reviewer->search;
    struct pegs_analysis analysis;
    pegs_analysis_begin(search,
                        pegs_game_position(search->board, reviewer->start, reviewer->played, jumps),
                        &analysis);
    pegs_seek_verdicts(search, &analysis, 1, reserve);
    if (analysis.solvable == VERDICT_YES) {
        reviewer->review.winnable_until = jumps;
    } else if (analysis.solvable == VERDICT_NO) {
        reviewer->review.lost_by = jumps;
    }
    return analysis.solvable;
}

/* Each proof of a loss leaves the prover knowing much of what the position before it needs. */
static void go_back_while_lost(struct reviewer *reviewer) {
    const struct pegs_search *search = &reviewer->search;
    if (!pegs_goal_in_class(search->board, search->goal, reviewer->start).holes) {
        reviewer->review.lost_by = 0;
        return;
    }
    int jumps = reviewer->played->length;
    while (jumps >= 0 && judge_after(reviewer, jumps, 0) == VERDICT_NO) {
        jumps--;
    }
}

/* A binary search for the last position that can be shown winnable. Each probe may spend a third
 * of what is left, and one that stays unknown sends the search towards the start. */
static void bisect(struct reviewer *reviewer) {
    const struct pegs_review *review = &reviewer->review;
    int end = review->lost_by < 0 ? reviewer->played->length + 1 : review->lost_by;
    while (review->winnable_until + 1 < end) {
        int middle = (review->winnable_until + end) / 2;
        if (judge_after(reviewer, middle, reviewer->search.work->positions / 3 * 2) !=
            VERDICT_YES) {
            end = middle;
        }
    }
}

static struct pegs_review review_game(const struct pegs_puzzle *puzzle,
                                      const struct pegs_game *played, bool each_jump,
                                      struct work *work) {
    struct reviewer reviewer = {pegs_search_for(puzzle, work), puzzle->start, played,
                                .review = {.winnable_until = -1, .lost_by = -1}};
    uint64_t budget = work->positions;
    go_back_while_lost(&reviewer);
    if (each_jump) {
        work->visited_apart += budget - work->positions;
        work->positions = budget;
        bisect(&reviewer);
    }
    pegs_search_clear(&reviewer.search);
    struct pegs_review review = reviewer.review;
    review.solvable = pegs_review_verdict(&review, played->length);
    review.lost_at = review.lost_by == review.winnable_until + 1 ? review.lost_by : -1;
    return review;
}

struct pegs_review pegs_review(const struct pegs_puzzle *puzzle, const struct pegs_game *played,
                               struct work *work) {
    return review_game(puzzle, played, false, work);
}

struct pegs_review pegs_review_each_jump(const struct pegs_puzzle *puzzle,
                                         const struct pegs_game *played, struct work *work) {
    return review_game(puzzle, played, true, work);
}

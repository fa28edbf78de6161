#include "solver/pegs/hints.h"

#include "solver/pegs/board/moves.h"
#include "solver/pegs/search/budget.h"
#include "solver/pegs/search/verdicts.h"
#include "solver/pegs/winnable/winnable.h"

#include <stdlib.h>
#include <string.h>

static int verdict_rank(enum verdict verdict) {
    return verdict == VERDICT_YES ? 0 : verdict == VERDICT_UNKNOWN ? 1 : 2;
}

static int hint_rank(const struct pegs_hint *hint) {
    int unknown_pegs = PEGS_MAX_HOLES;
    int pegs = hint->fewest_pegs ? hint->fewest_pegs : unknown_pegs;
    return (verdict_rank(hint->solvable) * (unknown_pegs + 1) + pegs) * PEGS_MAX_JUMPS + hint->jump;
}

static int compare_hints(const void *a, const void *b) {
    return hint_rank(a) - hint_rank(b);
}

/* The pegs left by the best game that is known to exist. */
static int fewest_found(struct pegs_goal goal, const struct pegs_analysis *analysis) {
    int pegs = analysis->tally.known ? analysis->least_pegs : pegs_analysis_pegs_left(analysis);
    return analysis->solvable == VERDICT_YES && goal.pegs < pegs ? goal.pegs : pegs;
}

/* Of two wins, the one that was easier to find is the surer to be found again a move later. */
static bool is_better(struct pegs_goal goal, const struct pegs_analysis *analysis,
                      const struct pegs_analysis *other) {
    bool won = analysis->solvable == VERDICT_YES;
    if (won != (other->solvable == VERDICT_YES)) {
        return won;
    }
    if (won) {
        return !other->tally.known && analysis->found_at < other->found_at;
    }
    if (fewest_found(goal, analysis) != fewest_found(goal, other)) {
        return fewest_found(goal, analysis) < fewest_found(goal, other);
    }
    return verdict_rank(analysis->solvable) < verdict_rank(other->solvable);
}

/* If the position before a jump is lost, so is the one after it. And if the best game from before
 * begins with this jump, the rest of that game is one from after it. */
static void inherit(struct pegs_analysis *after, const struct pegs_analysis *before, int jump) {
    if (before->solvable == VERDICT_NO) {
        after->solvable = VERDICT_NO;
        after->least_pegs =
            before->least_pegs > after->least_pegs ? before->least_pegs : after->least_pegs;
    }
    if (before->found_at > 0 && before->game.jumps[0] == jump &&
        (before->solvable == VERDICT_YES || before->solvable == VERDICT_NO)) {
        after->solvable = before->solvable;
        after->found_at = before->found_at;
        after->game.length = before->game.length - 1;
        memcpy(after->game.jumps, before->game.jumps + 1,
               (size_t)after->game.length * sizeof *after->game.jumps);
    }
}

static void add_tallies(const struct pegs_search *search, struct pegs_analysis *afters, int count) {
    if (!pegs_is_exempt(search->board)) {
        pegs_analysis_improve(search, afters, count, PEGS_CHEAP_WIDTH);
    }
    for (int i = 0; i < count; i++) {
        pegs_analysis_tally(search, &afters[i]);
        if (afters[i].tally.known) {
            afters[i].improved_width = PEGS_WIDEST; /* the tally says all that a hint does */
        }
    }
    pegs_analysis_improve(search, afters, count, PEGS_WIDEST);
}

/* The position itself comes first: shared among its jumps, the budget might find no win at all. */
static void analyze_jumps(const struct pegs_puzzle *puzzle, const struct pegs_hints *hints,
                          struct pegs_analysis *afters, struct work *work) {
    bool counts = hints->detail == PEGS_WITH_TALLIES;
    bool tallies_tell_all = counts && pegs_is_exempt(puzzle->board);
    struct pegs_search search = pegs_search_for(puzzle, work);
    struct pegs_analysis before;
    pegs_analysis_begin(&search, puzzle->start, &before);
    if (!tallies_tell_all) {
        pegs_seek_verdicts(&search, &before, 1, pegs_budget_reserve(work));
    }
    if (!counts) {
        /* One narrow beam, so that the best jump of a lost position is still a good one. */
        pegs_analysis_improve(&search, &before, 1, PEGS_FIRST_WIDTH);
    }
    for (int i = 0; i < hints->count; i++) {
        int jump = hints->hints[i].jump;
        pegs_analysis_begin(&search, puzzle->start ^ puzzle->board->flips[jump], &afters[i]);
        inherit(&afters[i], &before, jump);
    }
    if (!tallies_tell_all) {
        pegs_seek_verdicts(&search, afters, hints->count, counts ? pegs_budget_reserve(work) : 0);
    }
    pegs_search_clear(&search);
    if (counts) {
        add_tallies(&search, afters, hints->count);
    }
}

static void report(struct pegs_goal goal, const struct pegs_analysis *afters,
                   struct pegs_hints *hints) {
    int best = 0;
    for (int i = 0; i < hints->count; i++) {
        const struct pegs_analysis *after = &afters[i];
        struct pegs_hint *hint = &hints->hints[i];
        hint->solvable = after->solvable;
        hint->fewest_pegs = fewest_found(goal, after) == after->least_pegs ? after->least_pegs : 0;
        hint->tally = after->tally;
        best = is_better(goal, after, &afters[best]) ? i : best;
    }
    hints->best = hints->hints[best].jump;
    qsort(hints->hints, (size_t)hints->count, sizeof *hints->hints, compare_hints);
    hints->solvable = hints->hints[0].solvable;
}

bool pegs_hints_are_ready(const struct pegs_puzzle *puzzle, enum pegs_detail detail,
                          const struct work *work) {
    struct pegs_winnable winnable;
    return detail == PEGS_VERDICTS_ONLY && pegs_winnable_find(puzzle, work, &winnable) &&
           winnable.table;
}

struct pegs_hints *pegs_hints(const struct pegs_puzzle *puzzle, enum pegs_detail detail,
                              struct work *work) {
    size_t count = (size_t)pegs_legal_jump_count(puzzle->board, puzzle->start);
    struct pegs_hints *hints = work_alloc(work, 1, sizeof *hints + count * sizeof *hints->hints);
    struct pegs_analysis *afters = work_alloc(work, count, sizeof *afters);
    if (hints && afters) {
        *hints = (struct pegs_hints){detail, VERDICT_NO, PEGS_NO_JUMP, (int)count};
        struct pegs_moves moves = pegs_moves_from(puzzle->start);
        for (size_t i = 0; i < count; i++) {
            hints->hints[i].jump = pegs_moves_next(puzzle->board, &moves);
        }
        if (count > 0) {
            analyze_jumps(puzzle, hints, afters, work);
            report(puzzle->goal, afters, hints);
        }
        if (pegs_goal_is_met(puzzle->goal, puzzle->start)) {
            hints->solvable = VERDICT_YES;
            hints->best = PEGS_NO_JUMP;
        }
    }
    work_free(work, afters);
    if (work_failed(work)) {
        work_free(work, hints);
        return NULL;
    }
    return hints;
}

#include "solver/pegs/hints.h"

#include "solver/pegs/moves.h"
#include "solver/pegs/search/beam.h"
#include "solver/pegs/search/study.h"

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
static int fewest_found(const struct pegs_study *study) {
    return study->tally.known ? study->least_pegs : pegs_study_pegs_left(study);
}

/* Of two wins, the one that was easier to find is the surer to be found again a move later. */
static bool is_better(const struct pegs_study *study, const struct pegs_study *other) {
    bool won = study->solvable == VERDICT_YES;
    if (won != (other->solvable == VERDICT_YES)) {
        return won;
    }
    if (won) {
        return !other->tally.known && study->found_at < other->found_at;
    }
    if (fewest_found(study) != fewest_found(other)) {
        return fewest_found(study) < fewest_found(other);
    }
    return verdict_rank(study->solvable) < verdict_rank(other->solvable);
}

/* What is proved of a position tells of those after it: a loss of them all, a win of one. */
static void inherit(struct pegs_study *study, const struct pegs_study *before, int jump) {
    if (before->solvable == VERDICT_NO) {
        study->solvable = VERDICT_NO;
        study->least_pegs =
            before->least_pegs > study->least_pegs ? before->least_pegs : study->least_pegs;
    } else if (before->solvable == VERDICT_YES && before->game.jumps[0] == jump) {
        study->solvable = VERDICT_YES;
        study->found_at = before->found_at;
        study->game.length = before->game.length - 1;
        memcpy(study->game.jumps, before->game.jumps + 1,
               (size_t)study->game.length * sizeof *study->game.jumps);
    }
}

/* The position itself comes first: shared among its jumps, the budget might find no win at all. */
static void study_jumps(const struct pegs_puzzle *puzzle, const struct pegs_hints *hints,
                        struct pegs_study *studies, struct work *work) {
    struct pegs_student student = {puzzle->board, puzzle->finish, work, NULL};
    struct pegs_study before;
    pegs_study_begin(&student, puzzle->start, &before);
    pegs_study_search_verdicts(&student, &before, 1);
    for (int i = 0; i < hints->count; i++) {
        int jump = hints->hints[i].jump;
        pegs_study_begin(&student, puzzle->start ^ puzzle->board->flips[jump], &studies[i]);
        inherit(&studies[i], &before, jump);
    }
    pegs_study_search(&student, studies, hints->count);
    for (int i = 0; i < hints->count; i++) {
        pegs_study_tally(&student, &studies[i]);
        if (studies[i].tally.known) {
            studies[i].improved_width = PEGS_BEAM_MAX_WIDTH; /* the tally says all a hint does */
        }
    }
    pegs_study_improve(&student, studies, hints->count, PEGS_BEAM_MAX_WIDTH);
}

static void report(const struct pegs_study *studies, struct pegs_hints *hints) {
    int best = 0;
    for (int i = 0; i < hints->count; i++) {
        const struct pegs_study *study = &studies[i];
        struct pegs_hint *hint = &hints->hints[i];
        hint->solvable = study->solvable;
        hint->fewest_pegs = fewest_found(study) == study->least_pegs ? study->least_pegs : 0;
        hint->tally = study->tally;
        best = is_better(study, &studies[best]) ? i : best;
    }
    hints->best = hints->hints[best].jump;
    qsort(hints->hints, (size_t)hints->count, sizeof *hints->hints, compare_hints);
    hints->solvable = hints->hints[0].solvable;
}

struct pegs_hints *pegs_hints(const struct pegs_puzzle *puzzle, struct work *work) {
    int jumps[PEGS_MAX_JUMPS];
    size_t count = 0;
    struct pegs_moves moves = pegs_moves_from(puzzle->start);
    for (int jump; (jump = pegs_moves_next(puzzle->board, &moves)) != PEGS_NO_JUMP;) {
        jumps[count++] = jump;
    }
    struct pegs_hints *hints = work_alloc(work, 1, sizeof *hints + count * sizeof *hints->hints);
    struct pegs_study *studies = work_alloc(work, count, sizeof *studies);
    if (hints && count == 0) {
        hints->solvable = pegs_is_win(puzzle->start, puzzle->finish) ? VERDICT_YES : VERDICT_NO;
        hints->best = PEGS_NO_JUMP;
    } else if (hints && studies) {
        for (size_t i = 0; i < count; i++) {
            hints->hints[hints->count++].jump = jumps[i];
        }
        study_jumps(puzzle, hints, studies, work);
        report(studies, hints);
    }
    work_free(work, studies);
    if (work_failed(work)) {
        work_free(work, hints);
        return NULL;
    }
    return hints;
}

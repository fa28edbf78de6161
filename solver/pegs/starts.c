#include "solver/pegs/starts.h"

#include "solver/pegs/search/budget.h"
#include "solver/pegs/search/verdicts.h"

enum { BACKWARDS_SHARE = 8 };

/* Adds a tally as a symmetry shows it, or as it is if that is NULL. */
static void add_tally(const struct pegs_board *board, struct pegs_tally *sum,
                      const struct pegs_tally *tally, const uint8_t *symmetry) {
    if (!sum->known || !tally->known ||
        __builtin_add_overflow(sum->games, tally->games, &sum->games)) {
        *sum = (struct pegs_tally){0};
        return;
    }
    /* The parts are no greater than the games, so they cannot overflow either. */
    sum->wins += tally->wins;
    for (int pegs = 0; pegs <= board->layout.holes; pegs++) {
        sum->by_pegs_left[pegs] += tally->by_pegs_left[pegs];
    }
    for (int hole = 0; hole < board->layout.holes; hole++) {
        sum->by_finish[symmetry ? symmetry[hole] : hole] += tally->by_finish[hole];
    }
}

static void add_start(const struct pegs_board *board, struct pegs_starts *starts,
                      struct pegs_start start) {
    starts->starts[starts->count++] = start;
    add_tally(board, &starts->unique, &start.tally, NULL);
    pegs_position added = 0;
    for (int i = 0; i < board->symmetry_count; i++) {
        pegs_position image = pegs_bit(board->symmetries[i][start.hole]);
        if (!(added & image)) {
            add_tally(board, &starts->all, &start.tally, board->symmetries[i]);
        }
        added |= image;
    }
}

/* The search backwards has a small allowance of its own, since the one forwards spends all the
 * share. */
static void seek_verdict(struct pegs_search *search, struct pegs_analysis *analysis,
                         uint64_t share) {
    struct work *work = search->work;
    pegs_seek_verdicts(search, analysis, 1, work->positions - share);
    pegs_search_clear(search);
    uint64_t left = work->positions;
    work->positions = share / BACKWARDS_SHARE;
    pegs_seek_verdict_backwards(search, analysis);
    work->positions = left;
}

/* Verdicts that need a search share the budget evenly; the tallies then have all that is left. */
static void analyze_starts(const struct pegs_board *board, struct pegs_analysis *analyses,
                           int count, struct pegs_starts *starts, struct work *work) {
    struct pegs_search search = {
        .board = board, .goal = pegs_goal_finish(PEGS_NO_HOLE), .work = work};
    pegs_position full = pegs_layout_full(&board->layout);
    pegs_position holes = pegs_distinct_holes(board);
    uint64_t unsettled = 0;
    for (int i = 0; i < count; i++) {
        pegs_analysis_begin(&search, full ^ pegs_bit(pegs_take_lowest(&holes)), &analyses[i]);
        unsettled += analyses[i].solvable == VERDICT_UNKNOWN;
    }
    for (int i = 0; i < count && unsettled && !pegs_is_exempt(board); i++) {
        if (analyses[i].solvable == VERDICT_UNKNOWN) {
            uint64_t share = work->positions / unsettled--;
            seek_verdict(&search, &analyses[i], share);
        }
    }
    starts->unique.known = starts->all.known = true;
    for (struct pegs_analysis *analysis = analyses; analysis < analyses + count; analysis++) {
        pegs_analysis_tally(&search, analysis);
        int hole = __builtin_ctzll(full ^ analysis->start);
        add_start(board, starts, (struct pegs_start){hole, analysis->solvable, analysis->tally});
    }
}

struct pegs_starts *pegs_starts(const struct pegs_board *board, struct work *work) {
    size_t count = (size_t)pegs_count(pegs_distinct_holes(board));
    struct pegs_starts *starts =
        work_alloc(work, 1, sizeof *starts + count * sizeof *starts->starts);
    struct pegs_analysis *analyses = work_alloc(work, count, sizeof *analyses);
    if (starts && analyses) {
        analyze_starts(board, analyses, (int)count, starts, work);
    }
    work_free(work, analyses);
    if (work_failed(work)) {
        work_free(work, starts);
        return NULL;
    }
    return starts;
}

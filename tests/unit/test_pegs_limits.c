/* Threads, memory and cancelling, for all the peg solvers. */
#include "solver/pegs/games/games.h"
#include "solver/pegs/hints.h"
#include "solver/pegs/review.h"
#include "solver/pegs/starts.h"
#include "tests/support/pegs_cases.h"
#include "tests/support/suite.h"

#include <pthread.h>
#include <sched.h>

static struct pegs_puzzle english_after(int moves) {
    struct pegs_puzzle puzzle = puzzle_named("english", 17, 0);
    struct pegs_game opening = game_random(&puzzle, moves, &(uint64_t){1});
    puzzle.start = pegs_game_position(puzzle.board, puzzle.start, &opening, moves);
    return puzzle;
}

START_TEST(threads_change_neither_the_answer_nor_the_budget_left) {
    struct pegs_puzzle puzzle = english_after(12);
    struct work ample = {.positions = FULL_POSITIONS};
    struct pegs_solution expected;
    pegs_solve(&puzzle, PEGS_FEWEST_PEGS, PEGS_WITH_TALLIES, &ample, &expected);
    ck_assert(expected.tally.known);
    /* The second budget runs out in the middle of the count. */
    uint64_t budget = _i == 0 ? FULL_POSITIONS : (FULL_POSITIONS - ample.positions) / 3 * 2;
    struct work alone = {.positions = budget, .threads = 1};
    pegs_solve(&puzzle, PEGS_FEWEST_PEGS, PEGS_WITH_TALLIES, &alone, &expected);
    ck_assert_int_eq(expected.tally.known, _i == 0);
    for (int threads = 2; threads <= 5; threads += 3) {
        struct work work = {.positions = budget, .threads = threads};
        struct pegs_solution solution;
        pegs_solve(&puzzle, PEGS_FEWEST_PEGS, PEGS_WITH_TALLIES, &work, &solution);
        assert_same_tally(&solution.tally, &expected.tally);
        assert_same_game(&solution.game, &expected.game);
        ck_assert_uint_eq(work.positions, alone.positions);
    }
}
END_TEST

/* The least limit on memory within which the tally can be made. */
static size_t least_memory(const struct pegs_puzzle *puzzle) {
    size_t least = 0;
    for (size_t step = 16 << 20; step; step /= 2) {
        struct memory_pool pool = {.limit = least + step - 1};
        struct work work = {.positions = FULL_POSITIONS, .threads = 1, .pool = &pool};
        pegs_tally(puzzle, &work, &(struct pegs_tally){0});
        least += work_failed(&work) ? step : 0;
    }
    return least;
}

START_TEST(threads_do_not_change_the_memory_that_a_tally_needs_by_a_byte) {
    struct pegs_puzzle puzzle = english_after(12);
    size_t least = least_memory(&puzzle);
    for (int i = 0; i < 4; i++) {
        struct memory_pool pool = {.limit = least - (size_t)i % 2};
        struct work work = {.positions = FULL_POSITIONS, .threads = i < 2 ? 2 : 7, .pool = &pool};
        pegs_tally(&puzzle, &work, &(struct pegs_tally){0});
        ck_assert_int_eq(work.failure, i % 2 ? WORK_TOO_LARGE : WORK_OK);
    }
}
END_TEST

static void ask_fewest_turns(struct work *work) {
    struct pegs_puzzle puzzle = puzzle_named("triangle6", 5, 0);
    struct pegs_solution solution;
    pegs_solve(&puzzle, PEGS_FEWEST_TURNS, PEGS_WITH_TALLIES, work, &solution);
}

static void ask_hints(struct work *work) {
    struct pegs_puzzle puzzle = english_after(15);
    work_free(work, pegs_hints(&puzzle, PEGS_WITH_TALLIES, work));
}

static void ask_starts(struct work *work) {
    work_free(work, pegs_starts(board_named("triangle7"), work));
}

static void ask_review(struct work *work) {
    struct pegs_puzzle puzzle = puzzle_named("english", 17, 17);
    struct pegs_game played = game_random(&puzzle, PEGS_MAX_HOLES, &(uint64_t){2});
    pegs_review(&puzzle, &played, work);
}

static void ask_games(struct work *work) {
    struct pegs_games_query query = {1, {0x7FFE}, 2, PEGS_NO_HOLE};
    pegs_games_close(pegs_games_open(board_named("triangle5"), &query, 5, NULL, work));
}

static void (*const QUESTIONS[])(struct work *) = {ask_fewest_turns, ask_hints, ask_starts,
                                                   ask_review, ask_games};

START_TEST(wherever_memory_is_refused_all_of_it_is_given_back) {
    int refusals = 0;
    for (size_t limit = 64;; limit += limit / 6, refusals++) {
        struct memory_pool pool = {.limit = limit};
        struct work work = {.positions = WORK_QUICK_POSITIONS, .threads = 2, .pool = &pool};
        QUESTIONS[_i](&work);
        ck_assert_uint_eq(pool.used, 0);
        if (!work_failed(&work)) {
            break;
        }
    }
    ck_assert_int_gt(refusals, 0);
}
END_TEST

static void *cancel_once_under_way(void *argument) {
    struct work *work = argument;
    while (work->held < 2 << 20) {
        sched_yield();
    }
    work_fail(work, WORK_CANCELLED);
    return NULL;
}

/* With no limit on positions, none of these would ever end by itself. */
START_TEST(cancelling_stops_an_endless_search) {
    struct pegs_puzzle puzzle =
        _i == 0 ? puzzle_named("diamond", 1, 0) : puzzle_named("wiegleb", 23, 0);
    struct work work = {.positions = UINT64_MAX, .threads = 2};
    pthread_t canceller;
    ck_assert_int_eq(pthread_create(&canceller, NULL, cancel_once_under_way, &work), 0);
    struct pegs_solution solution;
    pegs_solve(&puzzle, _i == 1 ? PEGS_FEWEST_TURNS : PEGS_FEWEST_PEGS, PEGS_WITH_TALLIES, &work,
               &solution);
    pthread_join(canceller, NULL);
    ck_assert_int_eq(work.failure, WORK_CANCELLED);
    ck_assert_uint_eq(work.held, 0);
}
END_TEST

static const struct {
    const char *shape;
    int empty;
    enum pegs_minimize minimize;
} TOO_HARD[] = {
    {"french", 1, PEGS_FEWEST_PEGS},
    {"wiegleb", 23, PEGS_FEWEST_TURNS},
    {"english", 1, PEGS_FEWEST_TURNS},
    {"diamond", 1, PEGS_FEWEST_PEGS},
};

static void assert_budget_ends_before_memory(int question, uint64_t positions, size_t bytes) {
    struct pegs_puzzle puzzle = puzzle_named(TOO_HARD[question].shape, TOO_HARD[question].empty, 0);
    struct memory_pool pool = {.limit = bytes};
    struct work work = {.positions = positions, .threads = 2, .pool = &pool};
    struct pegs_solution solution;
    pegs_solve(&puzzle, TOO_HARD[question].minimize, PEGS_WITH_TALLIES, &work, &solution);
    ck_assert(!work_failed(&work));
    ck_assert(!solution.tally.known);
    replay_whole(&puzzle, &solution.game);
}

START_TEST(a_quick_request_runs_out_of_positions_within_32_mib) {
    assert_budget_ends_before_memory(_i, WORK_QUICK_POSITIONS, 32 << 20);
}
END_TEST

START_TEST(a_full_request_runs_out_of_positions_within_900_mib) {
    assert_budget_ends_before_memory(_i, FULL_POSITIONS, 900 << 20);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("pegs limits");
    TCase *tests = suite_case(suite, "limits");
    int too_hard = sizeof TOO_HARD / sizeof *TOO_HARD;
    tcase_add_loop_test(tests, threads_change_neither_the_answer_nor_the_budget_left, 0, 2);
    tcase_add_loop_test(tests, wherever_memory_is_refused_all_of_it_is_given_back, 0,
                        sizeof QUESTIONS / sizeof *QUESTIONS);
    tcase_add_test(suite_long_case(suite, "memory"),
                   threads_do_not_change_the_memory_that_a_tally_needs_by_a_byte);
    tcase_add_loop_test(tests, cancelling_stops_an_endless_search, 0, 3);
    tcase_add_loop_test(tests, a_quick_request_runs_out_of_positions_within_32_mib, 0, too_hard);
    tcase_add_loop_test(suite_long_case(suite, "long"),
                        a_full_request_runs_out_of_positions_within_900_mib, 0, too_hard);
    return suite;
}

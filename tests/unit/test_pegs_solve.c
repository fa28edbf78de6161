#include "solver/pegs/search/verdicts.h"
#include "tests/support/pegs_cases.h"
#include "tests/support/suite.h"

/* The lists of empty holes end at 0. */
static const struct {
    const char *shape;
    int solvable[12], ruled_out[12];
} STARTS[] = {
    {"english", {1, 2, 4, 5, 9, 10, 17}, {0}},
    {"french", {1, 6, 12}, {2, 4, 5, 11, 19}},
    {"wiegleb", {1, 2, 4, 5, 7, 8, 13, 14, 23}, {0}},
    {"diamond", {2, 7}, {3, 5, 6, 12, 21}},
    {"triangle7", {2, 4, 8}, {1, 5, 7, 13}},
    {"triangle8", {1, 2, 4, 5, 7, 8, 12, 13}, {0}},
    {"triangle9", {1, 2, 4, 5, 7, 8, 11, 12, 13, 18}, {0}},
    {"triangle10", {2, 4, 8, 11, 12, 18}, {1, 5, 7, 13, 17, 25}},
};

struct shortest_win {
    const char *shape;
    int empty, finish, turns;
};

static const struct shortest_win SMALL_WINS[] = {
    {"triangle4", 2, 0, 5},   {"triangle4", 2, 3, 5},   {"triangle5", 1, 0, 10},
    {"triangle5", 1, 1, 10},  {"triangle5", 1, 7, 11},  {"triangle5", 1, 10, 11},
    {"triangle5", 1, 13, 10}, {"triangle5", 2, 0, 10},  {"triangle5", 2, 2, 11},
    {"triangle5", 2, 6, 10},  {"triangle5", 2, 11, 10}, {"triangle5", 2, 14, 11},
    {"triangle5", 4, 0, 9},   {"triangle5", 4, 3, 10},  {"triangle5", 4, 4, 9},
    {"triangle5", 4, 9, 10},  {"triangle5", 4, 12, 10}, {"triangle5", 4, 15, 9},
    {"triangle5", 5, 0, 11},  {"triangle5", 5, 13, 11}, {"triangle6", 5, 0, 10},
    {"triangle6", 5, 1, 10},  {"triangle6", 5, 5, 11},
};

static const struct shortest_win LARGE_WINS[] = {
    {"english", 17, 17, 18}, {"english", 17, 0, 17}, {"triangle7", 2, 0, 12}};

static struct pegs_solution solve(const struct pegs_puzzle *puzzle, enum pegs_minimize minimize,
                                  uint64_t positions) {
    struct work work = {.positions = positions, .threads = 2};
    struct pegs_solution solution;
    pegs_solve(puzzle, minimize, PEGS_WITH_TALLIES, &work, &solution);
    ck_assert(!work_failed(&work));
    ck_assert_uint_eq(work.held, 0);
    bool won = pegs_goal_is_met(puzzle->goal, replay_whole(puzzle, &solution.game));
    ck_assert_int_eq(solution.solvable == VERDICT_YES, won);
    ck_assert_int_eq(solution.proof == PEGS_BY_SOLUTION, won);
    ck_assert_int_eq(solution.proof == PEGS_UNPROVED, solution.solvable == VERDICT_UNKNOWN);
    return solution;
}

static int pegs_left(const struct pegs_puzzle *puzzle, const struct pegs_solution *solution) {
    return pegs_count(puzzle->start) - solution->game.length;
}

START_TEST(every_known_start_is_won_or_ruled_out_by_its_class_at_quick_effort) {
    for (const int *empty = STARTS[_i].solvable; *empty; empty++) {
        struct pegs_puzzle puzzle = puzzle_named(STARTS[_i].shape, *empty, 0);
        struct pegs_solution solution = solve(&puzzle, PEGS_FEWEST_PEGS, WORK_QUICK_POSITIONS);
        ck_assert(solution.solvable == VERDICT_YES && solution.optimal);
    }
    for (const int *empty = STARTS[_i].ruled_out; *empty; empty++) {
        struct pegs_puzzle puzzle = puzzle_named(STARTS[_i].shape, *empty, 0);
        struct pegs_solution solution = solve(&puzzle, PEGS_FEWEST_PEGS, WORK_QUICK_POSITIONS);
        ck_assert_int_eq(solution.proof, PEGS_BY_POSITION_CLASS);
        ck_assert(pegs_left(&puzzle, &solution) == 2 && solution.optimal);
    }
}
END_TEST

START_TEST(a_game_can_end_in_the_hole_that_began_empty) {
    struct pegs_puzzle puzzle = puzzle_named("wiegleb", 23, 23);
    ck_assert_int_eq(solve(&puzzle, PEGS_FEWEST_PEGS, WORK_QUICK_POSITIONS).solvable, VERDICT_YES);
}
END_TEST

START_TEST(where_the_finish_is_ruled_out_one_peg_elsewhere_is_best) {
    struct pegs_puzzle puzzle = puzzle_named("english", 17, 16);
    struct pegs_solution solution = solve(&puzzle, PEGS_FEWEST_TURNS, WORK_QUICK_POSITIONS);
    ck_assert_int_eq(solution.proof, PEGS_BY_POSITION_CLASS);
    ck_assert(pegs_left(&puzzle, &solution) == 1 && solution.optimal);
}
END_TEST

START_TEST(solutions_agree_with_the_plain_solver) {
    uint64_t seed = 1;
    for (int i = 0; i < 1200; i++) {
        struct pegs_puzzle puzzle = puzzle_random(&seed);
        struct pegs_solution solution = solve(&puzzle, PEGS_FEWEST_TURNS, WORK_QUICK_POSITIONS);
        struct plain_board plain = plain_board_of(&puzzle.board->layout);
        struct pegs_tally tally = plain_tally(&plain, puzzle.start);
        int turns = plain_wins(&plain, puzzle.start, puzzle.goal).fewest_turns;
        ck_assert_int_eq(solution.solvable, turns < 0 ? VERDICT_NO : VERDICT_YES);
        ck_assert_int_eq(pegs_left(&puzzle, &solution),
                         turns < 0 ? tally_fewest_pegs(&tally) : puzzle.goal.pegs);
        ck_assert_int_eq(solution.least_turns, turns);
        ck_assert(turns < 0 || pegs_game_turns(puzzle.board, &solution.game) == turns);
        ck_assert(solution.optimal);
    }
}
END_TEST

START_TEST(whatever_is_said_on_a_small_budget_is_true) {
    uint64_t seed = 2;
    int unknown = 0;
    for (int i = 0; i < 400; i++) {
        struct pegs_puzzle puzzle = puzzle_random(&seed);
        struct pegs_solution exact = solve(&puzzle, PEGS_FEWEST_TURNS, WORK_QUICK_POSITIONS);
        struct pegs_solution poor = solve(&puzzle, PEGS_FEWEST_TURNS, (uint64_t)1 << i % 12);
        unknown += poor.solvable == VERDICT_UNKNOWN;
        ck_assert(poor.solvable == exact.solvable || poor.solvable == VERDICT_UNKNOWN);
        ck_assert(poor.optimal || puzzle.board->layout.holes > PEGS_EXEMPT_HOLES);
        ck_assert_int_le(poor.least_turns, exact.least_turns);
        if (poor.optimal) {
            ck_assert_int_eq(poor.game.length, exact.game.length);
        }
        if (poor.optimal && exact.solvable == VERDICT_YES) {
            ck_assert_int_eq(pegs_game_turns(puzzle.board, &poor.game),
                             pegs_game_turns(puzzle.board, &exact.game));
        }
        assert_same_tally(&poor.tally, poor.tally.known ? &exact.tally : &(struct pegs_tally){0});
    }
    ck_assert_int_gt(unknown, 0);
}
END_TEST

START_TEST(the_search_backwards_agrees_with_the_plain_solver) {
    uint64_t seed = 4;
    int settled[3] = {0};
    for (int i = 0; i < 600; i++) {
        struct pegs_puzzle puzzle = puzzle_random(&seed);
        struct work work = {.positions = 1 << 14};
        struct pegs_search search = pegs_search_for(&puzzle, &work);
        struct pegs_analysis analysis;
        pegs_analysis_begin(&search, puzzle.start, &analysis);
        if (analysis.solvable == VERDICT_UNKNOWN) {
            pegs_seek_verdict_backwards(&search, &analysis);
            settled[analysis.solvable]++;
            bool won = pegs_goal_is_met(puzzle.goal, replay_whole(&puzzle, &analysis.game));
            ck_assert_int_eq(won, analysis.solvable == VERDICT_YES);
            ck_assert(analysis.solvable != VERDICT_NO ||
                      !tally_plainly(&puzzle, puzzle.start).wins);
        }
    }
    ck_assert(settled[VERDICT_YES] > 0 && settled[VERDICT_NO] > 0);
}
END_TEST

/* These searches are long enough to learn pagoda functions, of which the tally knows nothing. */
START_TEST(the_prover_agrees_with_the_tally_in_the_english_middle_game) {
    uint64_t seed = 3;
    int wins = 0;
    for (int i = 0; i < 18; i++) {
        struct pegs_puzzle puzzle = puzzle_named("english", 17, i % 3 ? 17 : 0);
        struct pegs_game opening = game_random(&puzzle, 14, &seed);
        puzzle.start = pegs_game_position(puzzle.board, puzzle.start, &opening, opening.length);
        if (i % 3 == 2) {
            struct pegs_game rest = game_random(&puzzle, 9, &seed);
            pegs_position end = pegs_game_position(puzzle.board, puzzle.start, &rest, rest.length);
            puzzle.goal = pegs_goal_position(end ^ (i % 2 ? puzzle.board->flips[i] : 0));
        }
        struct work work = {.positions = FULL_POSITIONS};
        struct pegs_tally tally;
        pegs_tally(&puzzle, &work, &tally);
        ck_assert(tally.known);
        struct pegs_goal goal = pegs_goal_in_class(puzzle.board, puzzle.goal, puzzle.start);
        struct pegs_prover *prover = pegs_prover_new(puzzle.board, goal, &work);
        struct pegs_game win;
        enum verdict verdict = pegs_prove(prover, puzzle.start, work.positions, &win);
        pegs_prover_free(prover);
        ck_assert_int_eq(verdict, tally.wins ? VERDICT_YES : VERDICT_NO);
        ck_assert(verdict == VERDICT_NO || pegs_goal_is_met(goal, replay_whole(&puzzle, &win)));
        wins += verdict == VERDICT_YES;
    }
    ck_assert(wins > 0 && wins < 18);
}
END_TEST

static void assert_shortest(const struct shortest_win *known) {
    struct pegs_puzzle puzzle = puzzle_named(known->shape, known->empty, known->finish);
    struct pegs_solution solution = solve(&puzzle, PEGS_FEWEST_TURNS, FULL_POSITIONS);
    ck_assert(solution.solvable == VERDICT_YES && solution.optimal);
    ck_assert_int_eq(pegs_game_turns(puzzle.board, &solution.game), known->turns);
}

START_TEST(small_boards_are_won_in_their_known_fewest_turns) {
    assert_shortest(&SMALL_WINS[_i]);
}
END_TEST

START_TEST(large_boards_are_won_in_their_known_fewest_turns) {
    assert_shortest(&LARGE_WINS[_i]);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("pegs solve");
    TCase *tests = suite_unthreaded_case(suite, "solve");
    tcase_add_loop_test(tests, every_known_start_is_won_or_ruled_out_by_its_class_at_quick_effort,
                        0, sizeof STARTS / sizeof *STARTS);
    tcase_add_test(tests, a_game_can_end_in_the_hole_that_began_empty);
    tcase_add_test(tests, where_the_finish_is_ruled_out_one_peg_elsewhere_is_best);
    tcase_add_test(tests, solutions_agree_with_the_plain_solver);
    tcase_add_test(tests, whatever_is_said_on_a_small_budget_is_true);
    tcase_add_test(tests, the_search_backwards_agrees_with_the_plain_solver);
    tcase_add_test(tests, the_prover_agrees_with_the_tally_in_the_english_middle_game);
    tcase_add_loop_test(tests, small_boards_are_won_in_their_known_fewest_turns, 0,
                        sizeof SMALL_WINS / sizeof *SMALL_WINS);
    tcase_add_loop_test(suite_long_case(suite, "long"),
                        large_boards_are_won_in_their_known_fewest_turns, 0,
                        sizeof LARGE_WINS / sizeof *LARGE_WINS);
    return suite;
}

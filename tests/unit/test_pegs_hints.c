#include "solver/pegs/hints.h"
#include "solver/pegs/review.h"
#include "tests/support/pegs_cases.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

static enum verdict plain_verdict(const struct pegs_puzzle *puzzle, pegs_position position) {
    struct pegs_tally tally = tally_plainly(puzzle, position);
    return tally.wins ? VERDICT_YES : VERDICT_NO;
}

/* For hints whose verdicts and fewest pegs are known. */
static bool in_order(const struct pegs_hint *first, const struct pegs_hint *second) {
    if (first->solvable != second->solvable) {
        return first->solvable == VERDICT_YES;
    }
    if (first->fewest_pegs != second->fewest_pegs) {
        return first->fewest_pegs < second->fewest_pegs;
    }
    return first->jump < second->jump;
}

static void assert_plain_hints(const struct pegs_puzzle *puzzle, const struct pegs_hints *hints) {
    const struct pegs_board *board = puzzle->board;
    int legal = 0;
    for (int i = 0; i < board->jump_count; i++) {
        legal += pegs_can_jump(puzzle->start, board->jumps[i]);
    }
    ck_assert_int_eq(hints->count, legal);
    ck_assert_int_eq(hints->solvable, plain_verdict(puzzle, puzzle->start));
    bool best_is_as_good_as_first =
        (hints->count == 0 || pegs_goal_is_met(puzzle->goal, puzzle->start)) &&
        hints->best == PEGS_NO_JUMP;
    for (const struct pegs_hint *hint = hints->hints; hint < hints->hints + legal; hint++) {
        ck_assert(pegs_can_jump(puzzle->start, board->jumps[hint->jump]));
        pegs_position after = pegs_after(puzzle->start, board->jumps[hint->jump]);
        struct pegs_tally tally = tally_plainly(puzzle, after);
        assert_same_tally(&hint->tally, &tally);
        ck_assert_int_eq(hint->solvable, plain_verdict(puzzle, after));
        ck_assert_int_eq(hint->fewest_pegs, tally_fewest_pegs(&tally));
        ck_assert(hint == hints->hints || in_order(hint - 1, hint));
        best_is_as_good_as_first |=
            hint->jump == hints->best && hint->solvable == hints->solvable &&
            (hint->solvable == VERDICT_YES || hint->fewest_pegs == hints->hints[0].fewest_pegs);
    }
    ck_assert(best_is_as_good_as_first);
}

START_TEST(hints_agree_with_the_plain_solver) {
    uint64_t seed = 1;
    for (int i = 0; i < 200; i++) {
        struct pegs_puzzle puzzle = puzzle_random(&seed);
        struct work work = {.positions = WORK_QUICK_POSITIONS};
        struct pegs_hints *hints = pegs_hints(&puzzle, PEGS_WITH_TALLIES, &work);
        assert_plain_hints(&puzzle, hints);
        work_free(&work, hints);
    }
}
END_TEST

START_TEST(with_no_budget_there_is_still_a_best_jump_but_no_verdict) {
    struct pegs_puzzle puzzle = puzzle_named("english", 17, 0);
    struct work work = {.positions = 1};
    struct pegs_hints *hints = pegs_hints(&puzzle, PEGS_WITH_TALLIES, &work);
    ck_assert_int_eq(hints->count, 4);
    ck_assert_int_eq(hints->solvable, VERDICT_UNKNOWN);
    ck_assert_int_eq(hints->hints[0].fewest_pegs, 0);
    ck_assert(pegs_can_jump(puzzle.start, puzzle.board->jumps[hints->best]));
    work_free(&work, hints);
}
END_TEST

static void assert_following_best_wins(struct pegs_puzzle puzzle) {
    while (!pegs_goal_is_met(puzzle.goal, puzzle.start)) {
        struct work work = {.positions = WORK_QUICK_POSITIONS};
        struct pegs_hints *hints = pegs_hints(&puzzle, PEGS_WITH_TALLIES, &work);
        ck_assert_int_eq(hints->solvable, VERDICT_YES);
        puzzle.start = pegs_after(puzzle.start, puzzle.board->jumps[hints->best]);
        work_free(&work, hints);
    }
}

START_TEST(following_the_best_jump_wins_the_english_centre_game) {
    assert_following_best_wins(puzzle_named("english", 17, 17));
}
END_TEST

/* No jump of this position is settled with an even share of the budget. */
START_TEST(hints_find_the_win_that_solving_the_position_finds) {
    struct pegs_puzzle puzzle = puzzle_named("french", 1, 0);
    static const char start[] = "0111011111111111110011100011110111111";
    puzzle.start = 0;
    for (int hole = 0; start[hole]; hole++) {
        puzzle.start |= start[hole] == '1' ? pegs_bit(hole) : 0;
    }
    assert_following_best_wins(puzzle);
}
END_TEST

START_TEST(following_the_best_jump_wins_from_the_usual_hole_of_every_large_shape) {
    const struct pegs_shape *shape = &pegs_shapes[_i];
    assert_following_best_wins(puzzle_named(shape->name, shape->usual_hole + 1, 0));
}
END_TEST

START_TEST(nine_verdicts_in_ten_are_settled_along_random_english_games) {
    uint64_t seed = 2;
    int verdicts = 0;
    int settled = 0;
    for (int i = 0; i < 10; i++) {
        struct pegs_puzzle puzzle = puzzle_named("english", 17, 0);
        struct pegs_game game = game_random(&puzzle, PEGS_MAX_HOLES, &seed);
        for (int move = 0; move < game.length; move++) {
            struct work work = {.positions = WORK_QUICK_POSITIONS};
            struct pegs_hints *hints = pegs_hints(&puzzle, PEGS_WITH_TALLIES, &work);
            for (int j = 0; j < hints->count; j++, verdicts++) {
                settled += hints->hints[j].solvable != VERDICT_UNKNOWN;
            }
            work_free(&work, hints);
            puzzle.start = pegs_after(puzzle.start, puzzle.board->jumps[game.jumps[move]]);
        }
    }
    ck_assert_int_ge(10 * settled, 9 * verdicts);
}
END_TEST

START_TEST(a_review_names_the_first_move_after_which_the_game_was_lost) {
    uint64_t seed = 3;
    for (int i = 0; i < 300; i++) {
        struct pegs_puzzle puzzle = puzzle_random(&seed);
        struct pegs_game played = game_random(&puzzle, random_below(&seed, 9), &seed);
        int lost_by = -1;
        for (int moves = played.length; moves >= 0; moves--) {
            pegs_position position = pegs_game_position(puzzle.board, puzzle.start, &played, moves);
            lost_by = plain_verdict(&puzzle, position) == VERDICT_NO ? moves : lost_by;
        }
        struct pegs_review review =
            pegs_review(&puzzle, &played, &(struct work){.positions = WORK_QUICK_POSITIONS});
        ck_assert_int_eq(review.solvable, lost_by < 0 ? VERDICT_YES : VERDICT_NO);
        ck_assert_int_eq(review.lost_by, lost_by);
        ck_assert_int_eq(review.lost_at, lost_by);
    }
}
END_TEST

START_TEST(on_a_small_budget_a_review_says_only_what_is_true) {
    uint64_t seed = 5;
    int unknown = 0;
    for (int i = 0; i < 300; i++) {
        struct pegs_puzzle puzzle = puzzle_random(&seed);
        struct pegs_game played = game_random(&puzzle, random_below(&seed, 9), &seed);
        struct pegs_review exact =
            pegs_review(&puzzle, &played, &(struct work){.positions = WORK_QUICK_POSITIONS});
        struct work work = {.positions = (uint64_t)1 << i % 8};
        struct pegs_review poor =
            (i % 3 ? pegs_review_each_jump : pegs_review)(&puzzle, &played, &work);
        ck_assert(poor.lost_at == exact.lost_at || poor.lost_at == -1);
        for (int jumps = 0; jumps <= played.length; jumps++) {
            enum verdict verdict = pegs_review_verdict(&poor, jumps);
            unknown += verdict == VERDICT_UNKNOWN;
            ck_assert(verdict == VERDICT_UNKNOWN || verdict == pegs_review_verdict(&exact, jumps));
        }
    }
    ck_assert_int_gt(unknown, 0);
}
END_TEST

START_TEST(verdicts_alone_agree_with_the_plain_solver) {
    uint64_t seed = 6;
    for (int i = 0; i < 200; i++) {
        struct pegs_puzzle puzzle = puzzle_random(&seed);
        struct work work = {.positions = WORK_QUICK_POSITIONS};
        struct pegs_hints *hints = pegs_hints(&puzzle, PEGS_VERDICTS_ONLY, &work);
        ck_assert_int_eq(hints->solvable, plain_verdict(&puzzle, puzzle.start));
        for (const struct pegs_hint *hint = hints->hints; hint < hints->hints + hints->count;
             hint++) {
            struct pegs_tally tally =
                tally_plainly(&puzzle, puzzle.start ^ puzzle.board->flips[hint->jump]);
            ck_assert_int_eq(hint->solvable, tally.wins ? VERDICT_YES : VERDICT_NO);
            ck_assert(!hint->fewest_pegs || hint->fewest_pegs == tally_fewest_pegs(&tally));
            ck_assert(!hint->tally.known);
            ck_assert(hint->jump != hints->best || hint->solvable == hints->solvable);
        }
        work_free(&work, hints);
    }
}
END_TEST

START_TEST(a_game_that_its_class_rules_out_was_lost_from_the_start) {
    struct pegs_puzzle puzzle = puzzle_named("french", 19, 0);
    struct pegs_game played = game_random(&puzzle, 12, &(uint64_t){4});
    struct pegs_review review = pegs_review(&puzzle, &played, &(struct work){0});
    ck_assert(review.solvable == VERDICT_NO && review.lost_by == 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("pegs hints");
    TCase *tests = suite_case(suite, "hints");
    tcase_add_test(tests, hints_agree_with_the_plain_solver);
    tcase_add_test(tests, with_no_budget_there_is_still_a_best_jump_but_no_verdict);
    tcase_add_test(tests, following_the_best_jump_wins_the_english_centre_game);
    tcase_add_test(tests, hints_find_the_win_that_solving_the_position_finds);
    tcase_add_test(tests, a_review_names_the_first_move_after_which_the_game_was_lost);
    tcase_add_test(tests, a_game_that_its_class_rules_out_was_lost_from_the_start);
    tcase_add_test(tests, on_a_small_budget_a_review_says_only_what_is_true);
    tcase_add_test(tests, verdicts_alone_agree_with_the_plain_solver);
    TCase *long_tests = suite_long_case(suite, "long");
    int first_large = (int)(pegs_shape_named("triangle7") - pegs_shapes);
    tcase_add_loop_test(long_tests,
                        following_the_best_jump_wins_from_the_usual_hole_of_every_large_shape,
                        first_large, PEGS_SHAPE_COUNT);
    tcase_add_test(long_tests, nine_verdicts_in_ten_are_settled_along_random_english_games);
    return suite;
}

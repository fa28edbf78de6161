/* The peg solvers with the shared tables: never unknown, and the same before and after a build. */
#include "solver/pegs/hints.h"
#include "solver/pegs/review.h"
#include "solver/pegs/winnable/winnable.h"
#include "tests/support/pegs_cases.h"
#include "tests/support/suite.h"

static struct tables *new_tables(void) {
    static const struct table_family *const families[] = {&pegs_winnable_tables, NULL};
    return tables_new(
        &(struct tables_settings){.families = families, .most_bytes = 512 << 20, .threads = 1});
}

static struct work quick_work(struct tables *tables) {
    return (struct work){.positions = WORK_QUICK_POSITIONS, .tables = tables};
}

START_TEST(the_usual_questions_build_no_table) {
    struct tables *tables = new_tables();
    const char *shape = _i ? "english" : "triangle7";
    for (int hole = 1; hole <= board_named(shape)->layout.holes; hole++) {
        struct pegs_puzzle puzzle = puzzle_named(shape, hole, 0);
        struct work work = quick_work(tables);
        struct pegs_solution solution;
        pegs_solve(&puzzle, PEGS_FEWEST_PEGS, PEGS_VERDICTS_ONLY, &work, &solution);
        ck_assert_int_ne(solution.solvable, VERDICT_UNKNOWN);
        work_free(&work, pegs_hints(&puzzle, PEGS_VERDICTS_ONLY, &work));
    }
    ck_assert_uint_eq(tables_usage(tables).bytes, 0);
    tables_free(tables);
}
END_TEST

struct replies {
    struct pegs_solution solution;
    struct pegs_hints *hints;
    struct pegs_review review;
    uint64_t budgets_left;
};

/* For the position after the game. The hints are charged to `owner`. */
static struct replies replies_after(struct pegs_puzzle puzzle, const struct pegs_game *game,
                                    enum pegs_detail detail, struct work *owner) {
    struct replies replies;
    struct work work = quick_work(owner->tables);
    replies.review = pegs_review(&puzzle, game, &work);
    puzzle.start = pegs_game_position(puzzle.board, puzzle.start, game, game->length);
    work.positions = owner->positions = WORK_QUICK_POSITIONS / 16;
    pegs_solve(&puzzle, PEGS_FEWEST_PEGS, detail, &work, &replies.solution);
    replies.hints = pegs_hints(&puzzle, detail, owner);
    replies.budgets_left = work.positions + owner->positions;
    bool won = pegs_goal_is_met(puzzle.goal, replay_whole(&puzzle, &replies.solution.game));
    ck_assert_int_eq(replies.solution.solvable, won ? VERDICT_YES : VERDICT_NO);
    ck_assert_int_eq(replies.hints->solvable, replies.solution.solvable);
    ck_assert_int_eq(replies.review.solvable, replies.solution.solvable);
    ck_assert_int_eq(replies.review.lost_at, replies.review.lost_by);
    return replies;
}

static void assert_same_replies(const struct replies *a, const struct replies *b) {
    assert_same_game(&a->solution.game, &b->solution.game);
    assert_same_tally(&a->solution.tally, &b->solution.tally);
    ck_assert(a->solution.optimal == b->solution.optimal);
    ck_assert_int_eq(a->review.lost_at, b->review.lost_at);
    ck_assert_uint_eq(a->budgets_left, b->budgets_left);
    ck_assert_int_eq(a->hints->best, b->hints->best);
    for (int i = 0; i < a->hints->count; i++) {
        const struct pegs_hint *first = &a->hints->hints[i];
        const struct pegs_hint *second = &b->hints->hints[i];
        ck_assert(first->jump == second->jump && first->fewest_pegs == second->fewest_pegs);
        ck_assert(first->solvable == second->solvable && first->solvable != VERDICT_UNKNOWN);
        assert_same_tally(&first->tally, &second->tally);
    }
}

/* The cold side begins with no table each time, and mostly does without. */
START_TEST(replies_are_the_same_by_search_and_by_table) {
    uint64_t seed = 1;
    struct pegs_puzzle puzzle =
        _i ? puzzle_named("english", 17, 17) : puzzle_named("triangle7", 2, 0);
    struct work warm = quick_work(new_tables());
    struct pegs_winnable winnable;
    ck_assert(pegs_winnable_find(&puzzle, &warm, &winnable) &&
              pegs_winnable_build(&winnable, &warm));
    int searched = 0;
    int lost = 0;
    for (int i = 0; i < 12; i++) {
        struct pegs_game game = game_random(&puzzle, 6 + i, &seed);
        enum pegs_detail detail = i % 2 ? PEGS_VERDICTS_ONLY : PEGS_WITH_TALLIES;
        struct work cold = quick_work(new_tables());
        struct replies before = replies_after(puzzle, &game, detail, &cold);
        struct replies after = replies_after(puzzle, &game, detail, &warm);
        assert_same_replies(&before, &after);
        searched += tables_usage(cold.tables).bytes == 0;
        lost += after.solution.solvable == VERDICT_NO;
        work_free(&cold, before.hints);
        work_free(&warm, after.hints);
        tables_free(cold.tables);
    }
    ck_assert(searched > 0 && lost > 0 && lost < 12);
    tables_free(warm.tables);
}
END_TEST

/* Always takes the last jump that keeps the win, which leads to positions with few wins left. */
START_TEST(with_no_budget_at_all_every_verdict_is_known_and_a_win_is_found) {
    struct pegs_puzzle puzzle =
        _i ? puzzle_named("english", 1, 31) : puzzle_named("triangle7", 2, 16);
    struct work work = {.tables = new_tables()};
    while (!pegs_goal_is_met(puzzle.goal, puzzle.start)) {
        struct pegs_solution solution;
        pegs_solve(&puzzle, PEGS_FEWEST_PEGS, PEGS_VERDICTS_ONLY, &work, &solution);
        ck_assert(pegs_goal_is_met(puzzle.goal, replay_whole(&puzzle, &solution.game)));
        struct pegs_hints *hints = pegs_hints(&puzzle, PEGS_VERDICTS_ONLY, &work);
        int last_win = PEGS_NO_JUMP;
        for (int i = 0; i < hints->count; i++) {
            ck_assert_int_ne(hints->hints[i].solvable, VERDICT_UNKNOWN);
            last_win = hints->hints[i].solvable == VERDICT_YES ? hints->hints[i].jump : last_win;
        }
        ck_assert_int_ne(last_win, PEGS_NO_JUMP);
        puzzle.start ^= puzzle.board->flips[last_win];
        work_free(&work, hints);
    }
    ck_assert(pegs_hints_are_ready(&puzzle, PEGS_VERDICTS_ONLY, &work));
    tables_free(work.tables);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("pegs tables");
    TCase *tests = suite_unthreaded_case(suite, "tables");
    TCase *long_tests = suite_long_case(suite, "long");
    tcase_add_loop_test(tests, the_usual_questions_build_no_table, 0, 2);
    for (int english = 0; english < 2; english++) {
        TCase *each = english ? long_tests : tests;
        tcase_add_loop_test(each, replies_are_the_same_by_search_and_by_table, english,
                            english + 1);
        tcase_add_loop_test(each, with_no_budget_at_all_every_verdict_is_known_and_a_win_is_found,
                            english, english + 1);
    }
    return suite;
}

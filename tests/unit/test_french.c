/* The French board with the default 2G of tables: a last peg anywhere is always known, and the
 * tables, which take seconds to build, wait for a question that needs them. */
#include "server/api/table_families.h"
#include "solver/pegs/hints.h"
#include "solver/pegs/review.h"
#include "tests/support/ask.h"
#include "tests/support/pegs_cases.h"
#include "tests/support/suite.h"

#include <stdlib.h>

static struct tables *new_tables(uint64_t bytes) {
    return tables_new(&(struct tables_settings){table_families, .most_bytes = bytes, .threads = 2});
}

static struct tables *default_tables(void) {
    return new_tables((uint64_t)2 << 30);
}

static const char *const first_requests[] = {
    "/pegs?shape=french",
    "/pegs?shape=french&empty=12&odds=true",
    "/pegs?shape=french&start=0000000000111000111111101111110000000&odds=true",
    "/pegs/hints?shape=french&empty=6",
    "/pegs/starts?shape=french",
    "/pegs/puzzles?shape=french&pegs=15&winning_jumps=1-3&limit=2&solutions",
};

START_TEST(first_requests_build_no_table_and_get_the_reply_without_tables) {
    ask_service.tables = new_tables(0);
    char *without = ask_text(first_requests[_i]);
    tables_free(ask_service.tables);
    ask_service.tables = default_tables();
    ck_assert_str_eq(ask(first_requests[_i], NULL).text, without);
    ck_assert_uint_eq(tables_usage(ask_service.tables).bytes, 0);
    tables_free(ask_service.tables);
    free(without);
}
END_TEST

static struct work quick_work(struct tables *tables) {
    return (struct work){.positions = WORK_QUICK_POSITIONS, .tables = tables};
}

/* Plays at random, which loses early, where proofs are the hardest. */
static void check_a_game(struct pegs_puzzle puzzle, struct tables *tables, uint64_t *seed) {
    struct pegs_game game = game_random(&puzzle, PEGS_MAX_HOLES, seed);
    struct work work = quick_work(tables);
    struct pegs_review review = pegs_review(&puzzle, &game, &work);
    ck_assert(review.solvable == VERDICT_YES || review.lost_at >= 0);
    for (int jumps = 0; jumps < game.length;
         puzzle.start ^= puzzle.board->flips[game.jumps[jumps++]]) {
        enum verdict expected = pegs_review_verdict(&review, jumps);
        struct pegs_solution solution;
        work = quick_work(tables);
        pegs_solve(&puzzle, PEGS_FEWEST_PEGS, PEGS_VERDICTS_ONLY, &work, &solution);
        bool won = pegs_goal_is_met(puzzle.goal, replay_whole(&puzzle, &solution.game));
        ck_assert_int_eq(solution.solvable, expected);
        ck_assert_int_eq(expected, won ? VERDICT_YES : VERDICT_NO);
        struct pegs_hints *hints = pegs_hints(&puzzle, PEGS_VERDICTS_ONLY, &work);
        ck_assert_int_eq(hints->solvable, expected);
        for (int i = 0; i < hints->count; i++) {
            REQUIRE(hints->hints[i].solvable != VERDICT_UNKNOWN);
        }
        work_free(&work, hints);
    }
}

START_TEST(no_verdict_is_unknown_from_any_start) {
    struct tables *tables = default_tables();
    uint64_t seed = 1;
    for (int hole = 1; hole <= 37; hole++) {
        check_a_game(puzzle_named("french", hole, 0), tables, &seed);
    }
    /* Two empty holes reach the class of the centre, which one alone does not. */
    for (int hole = 1; hole < 37; hole++) {
        struct pegs_puzzle puzzle = puzzle_named("french", 1, 0);
        puzzle.start ^= pegs_bit(hole);
        check_a_game(puzzle, tables, &seed);
    }
    ck_assert_uint_eq(tables_usage(tables).ready, 3);
    tables_free(tables);
}
END_TEST

START_TEST(puzzles_that_no_search_can_judge_come_from_a_table) {
    const char *target = "/pegs/puzzles?shape=french&finish=19&pegs=30&winning_jumps=3-6&limit=2";
    ask_service.tables = new_tables(0);
    ck_assert_int_eq(ask(target, NULL).status, 422);
    tables_free(ask_service.tables);
    ask_service.tables = default_tables();
    free(ask_text(target));
    tables_free(ask_service.tables);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("french");
    tcase_add_loop_test(suite_case(suite, "quick"),
                        first_requests_build_no_table_and_get_the_reply_without_tables, 0,
                        LENGTH(first_requests));
    TCase *long_tests = suite_long_case(suite, "long");
    tcase_add_test(long_tests, no_verdict_is_unknown_from_any_start);
    tcase_add_test(long_tests, puzzles_that_no_search_can_judge_come_from_a_table);
    return suite;
}

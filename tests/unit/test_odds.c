/* The chance that random play wins, against playing every game. */
#include "solver/pegs/odds.h"
#include "tests/support/pegs_cases.h"
#include "tests/support/plain_odds.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

#include <math.h>

static void assert_as_plain(const struct pegs_puzzle *puzzle) {
    struct work work = {.positions = FULL_POSITIONS};
    struct pegs_odds odds = pegs_odds(puzzle, &work);
    struct plain_odds expected = plain_odds_of(puzzle);
    REQUIRE(odds.known && work.held == 0);
    REQUIRE(fabs(odds.win_chance - expected.win_chance) <= 6e-12 * expected.win_chance);
    REQUIRE(odds.winning_jumps == expected.winning_jumps);
}

START_TEST(random_puzzles_agree_with_playing_every_game) {
    uint64_t seed = 1;
    int winnable = 0;
    for (int i = 0; i < 300; i++) {
        struct pegs_puzzle puzzle = puzzle_random(&seed);
        assert_as_plain(&puzzle);
        struct pegs_game game = game_random(&puzzle, random_below(&seed, 6), &seed);
        puzzle.goal =
            pegs_goal_position(pegs_game_position(puzzle.board, puzzle.start, &game, game.length));
        assert_as_plain(&puzzle);
        winnable += game.length > 1;
    }
    ck_assert_int_gt(winnable, 50);
}
END_TEST

START_TEST(the_triangle_has_its_known_chances) {
    static const int one_in[][2] = {{1, 146}, {2, 291}, {4, 141}, {5, 579}};
    struct pegs_puzzle puzzle = puzzle_named("triangle5", one_in[_i][0], 0);
    struct work no_budget = {0};
    ck_assert_int_eq(lround(1 / pegs_odds(&puzzle, &no_budget).win_chance), one_in[_i][1]);
    assert_as_plain(&puzzle);
}
END_TEST

START_TEST(past_the_budget_it_is_unknown_unless_the_class_decides) {
    struct pegs_puzzle puzzle = puzzle_named("english", 17, 17);
    struct work work = {.positions = 10000};
    ck_assert(!pegs_odds(&puzzle, &work).known);
    ck_assert_uint_lt(work.positions, 10);
    ck_assert_uint_eq(work.held, 0);
    puzzle = puzzle_named("english", 17, 1);
    struct pegs_odds odds = pegs_odds(&puzzle, &work);
    ck_assert(odds.known && odds.win_chance == 0);
}
END_TEST

static struct work work_with_tables(void) {
    static const struct table_family *const families[] = {&pegs_winnable_tables, NULL};
    struct tables_settings settings = {.families = families, .most_bytes = 512 << 20};
    return (struct work){.positions = FULL_POSITIONS, .tables = tables_new(&settings)};
}

START_TEST(a_table_saves_positions_and_changes_no_digit) {
    const pegs_position pyramid = 0x7F7C710;
    struct pegs_puzzle puzzle = puzzle_named("english", 17, 17);
    puzzle.start = pyramid;
    struct work work = work_with_tables();
    struct pegs_odds with = pegs_odds(&puzzle, &work);
    struct pegs_odds without = pegs_odds(&puzzle, &(struct work){.positions = FULL_POSITIONS});
    ck_assert(with.win_chance > 0 && with.win_chance == without.win_chance);
    ck_assert_int_eq(with.winning_jumps, without.winning_jumps);
    ck_assert_uint_lt(with.positions, without.positions / 2);
    tables_free(work.tables);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("odds");
    TCase *quick = suite_unthreaded_case(suite, "quick");
    tcase_add_test(quick, random_puzzles_agree_with_playing_every_game);
    tcase_add_loop_test(quick, the_triangle_has_its_known_chances, 0, 4);
    tcase_add_test(quick, past_the_budget_it_is_unknown_unless_the_class_decides);
    tcase_add_test(quick, a_table_saves_positions_and_changes_no_digit);
    return suite;
}

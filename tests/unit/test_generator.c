/* Drawn peg puzzles: true to their criteria, even, varied, and the same with or without tables. */
#include "solver/pegs/board/derive.h"
#include "solver/pegs/board/symmetry.h"
#include "solver/pegs/generate/generator.h"
#include "solver/pegs/winnable/winnable.h"
#include "tests/support/pegs_cases.h"
#include "tests/support/plain_odds.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

#include <math.h>

static struct pegs_range range(double least, double most) {
    return (struct pegs_range){true, least, most};
}

static struct pegs_criteria criteria_of(int finish, int least_pegs, int most_pegs) {
    return (struct pegs_criteria){.finish = finish - 1, .pegs = range(least_pegs, most_pegs)};
}

static struct pegs_puzzle puzzle_of(const struct pegs_generator *generator, pegs_position start) {
    return (struct pegs_puzzle){.board = generator->board,
                                .start = start,
                                .goal = pegs_goal_finish(generator->criteria.finish)};
}

/* Draws a puzzle, and requires that its moves win and that it meets the criteria. */
static struct pegs_drawn draw(struct pegs_generator *generator, int item) {
    struct prng_key key = pegs_generator_key(generator);
    prng_key_add(&key, (uint64_t)item);
    struct pegs_drawn drawn;
    REQUIRE(pegs_generator_draw(generator, prng_from(key), true, &drawn) == PEGS_DRAWN);
    pegs_position position = drawn.start;
    for (int i = 0; i < drawn.win.length; i++) {
        struct pegs_jump jump = generator->board->jumps[drawn.win.jumps[i]];
        REQUIRE(pegs_can_jump(position, jump));
        position = pegs_after(position, jump);
    }
    const struct pegs_criteria *criteria = &generator->criteria;
    REQUIRE(pegs_goal_is_met(pegs_goal_finish(criteria->finish), position));
    REQUIRE(pegs_range_admits(criteria->pegs, pegs_count(drawn.start)));
    REQUIRE(pegs_range_admits(criteria->winning_jumps, drawn.winning_jumps));
    REQUIRE(pegs_range_admits(criteria->win_chance, drawn.win_chance));
    REQUIRE(!criteria->symmetric ||
            pegs_symmetries_keeping(generator->board, drawn.start, 0).count > 1);
    return drawn;
}

static void check_against_plain(const struct pegs_board *board, struct pegs_criteria criteria,
                                int count) {
    struct work work = {0};
    struct pegs_generator generator;
    REQUIRE(pegs_generator_open(&generator, board, &criteria, &work));
    for (int item = 0; item < count && generator.supply.peg_counts; item++) {
        struct pegs_drawn drawn = draw(&generator, item);
        struct pegs_puzzle puzzle = puzzle_of(&generator, drawn.start);
        struct plain_odds odds = plain_odds_of(&puzzle);
        REQUIRE(drawn.jumps == odds.jumps && drawn.winning_jumps == odds.winning_jumps);
        REQUIRE(fabs(drawn.win_chance - odds.win_chance) <= 6e-12 * odds.win_chance);
    }
    REQUIRE(generator.supply.peg_counts || board->jump_count == 0);
    pegs_generator_close(&generator);
    REQUIRE(work.held == 0);
}

START_TEST(puzzles_meet_their_criteria_by_the_plain_solver) {
    struct pegs_criteria criteria = criteria_of(_i & 1 ? 17 : 0, 5, 9);
    criteria.symmetric = _i & 2;
    criteria.winning_jumps = _i & 4 ? range(1, 2) : criteria.winning_jumps;
    criteria.win_chance = _i & 8 ? range(0.02, 0.2) : criteria.win_chance;
    check_against_plain(board_named("english"), criteria, 12);
}
END_TEST

START_TEST(any_layout_has_puzzles_if_it_has_a_jump) {
    uint64_t seed = 7;
    for (int i = 0; i < 40; i++) {
        check_against_plain(board_random(&seed), criteria_of(0, 2, 7), 5);
    }
}
END_TEST

static void draw_every_number_of_pegs(const struct pegs_shape *shape, int step) {
    const struct pegs_board *board = pegs_shape_board(shape);
    for (int pegs = board->layout.holes - 1; pegs >= 2; pegs -= step) {
        struct work work = {0};
        struct pegs_generator generator;
        struct pegs_criteria criteria = criteria_of(0, pegs, pegs);
        ck_assert(pegs_generator_open(&generator, board, &criteria, &work));
        if (board->layout.holes == 6 && pegs == 5) {
            ck_assert_uint_eq(generator.supply.peg_counts, 0);
        } else {
            draw(&generator, 0);
        }
        pegs_generator_close(&generator);
    }
}

START_TEST(every_shape_has_puzzles_with_one_empty_hole) {
    draw_every_number_of_pegs(&pegs_shapes[_i], PEGS_MAX_HOLES);
}
END_TEST

START_TEST(every_shape_has_puzzles_with_any_number_of_pegs) {
    draw_every_number_of_pegs(&pegs_shapes[_i], 1);
}
END_TEST

/* Pearson's statistic has a mean of n and a variance of 2n, with n + 1 equally likely outcomes. */
static void assert_even(const int *counts, int outcomes, int draws) {
    double expected = (double)draws / outcomes;
    double statistic = 0;
    for (int i = 0; i < outcomes; i++) {
        statistic += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
    ck_assert_double_lt(statistic, outcomes + 4 * sqrt(2.0 * outcomes));
}

/* Of the positions that can be won in the English centre, 296 have 5 pegs and 77,559 have 9.
 * The first lie within the census, and the second are scattered. */
START_TEST(starts_are_drawn_evenly) {
    enum { DRAWS = 3000, MOST_OUTCOMES = 77559 };
    static const int pegs[] = {5, 9};
    static const int outcomes[] = {296, MOST_OUTCOMES};
    static int counts[MOST_OUTCOMES];
    struct work work = {0};
    struct pegs_generator generator;
    struct pegs_criteria criteria = criteria_of(17, pegs[_i], pegs[_i]);
    struct pegs_set seen = {0};
    ck_assert(pegs_generator_open(&generator, board_named("english"), &criteria, &work));
    ck_assert(pegs_set_reserve(&seen, DRAWS, &work));
    ck_assert_int_eq(generator.supply.census.most_pegs, 8);
    for (int item = 0; item < DRAWS; item++) {
        counts[pegs_set_add(&seen, draw(&generator, item).start)]++;
    }
    ck_assert_int_le(seen.count, outcomes[_i]);
    assert_even(counts, outcomes[_i], DRAWS);
    pegs_set_free(&seen, &work);
    pegs_generator_close(&generator);
}
END_TEST

START_TEST(a_start_with_many_symmetries_is_drawn_no_more_often) {
    enum { DRAWS = 300 };
    int counts[DRAWS] = {0};
    struct work work = {0};
    struct pegs_generator generator;
    struct pegs_criteria criteria = criteria_of(17, 9 + 3 * _i, 9 + 3 * _i);
    struct pegs_set seen = {0};
    criteria.symmetric = true;
    ck_assert(pegs_generator_open(&generator, board_named("english"), &criteria, &work));
    ck_assert(pegs_set_reserve(&seen, DRAWS, &work));
    for (int item = 0; item < DRAWS; item++) {
        REQUIRE(++counts[pegs_set_add(&seen, draw(&generator, item).start)] <= 10);
    }
    pegs_set_free(&seen, &work);
    pegs_generator_close(&generator);
}
END_TEST

START_TEST(numbers_of_pegs_are_drawn_evenly_and_crowded_starts_vary) {
    enum { DRAWS = 300, LEAST = 23, MOST = 28 };
    int counts[MOST - LEAST + 1] = {0};
    struct work work = {0};
    struct pegs_generator generator;
    struct pegs_criteria criteria = criteria_of(0, LEAST, MOST);
    struct pegs_set seen = {0};
    ck_assert(pegs_generator_open(&generator, board_named("english"), &criteria, &work));
    ck_assert(pegs_set_reserve(&seen, DRAWS, &work));
    for (int item = 0; item < DRAWS; item++) {
        struct pegs_drawn drawn = draw(&generator, item);
        REQUIRE(drawn.winning_jumps == 0 && drawn.win_chance == 0);
        counts[pegs_count(drawn.start) - LEAST]++;
        pegs_set_add(&seen, drawn.start);
    }
    assert_even(counts, LENGTH(counts), DRAWS);
    ck_assert_int_ge(seen.count, DRAWS - 3);
    pegs_set_free(&seen, &work);
    pegs_generator_close(&generator);
}
END_TEST

START_TEST(tables_change_no_puzzle) {
    static const struct table_family *const families[] = {&pegs_winnable_tables, NULL};
    struct tables_settings settings = {.families = families, .most_bytes = 512 << 20};
    struct work works[2] = {{.tables = tables_new(&settings)}, {0}};
    for (int by_chance = 0; by_chance < 2; by_chance++) {
        struct pegs_criteria criteria = criteria_of(17, 15, 17);
        *(by_chance ? &criteria.win_chance : &criteria.winning_jumps) =
            by_chance ? range(1e-5, 1e-3) : range(2, 5);
        struct pegs_generator generators[2];
        for (int i = 0; i < 2; i++) {
            ck_assert(
                pegs_generator_open(&generators[i], board_named("english"), &criteria, &works[i]));
        }
        for (int item = 0; item < 4; item++) {
            struct pegs_drawn with = draw(&generators[0], item);
            struct pegs_drawn without = draw(&generators[1], item);
            ck_assert_uint_eq(with.start, without.start);
            ck_assert_int_eq(with.winning_jumps, without.winning_jumps);
            ck_assert(with.win_chance == without.win_chance);
            assert_same_game(&with.win, &without.win);
        }
        pegs_generator_close(&generators[0]);
        pegs_generator_close(&generators[1]);
    }
    ck_assert_uint_eq(tables_usage(works[0].tables).ready, 1);
    tables_free(works[0].tables);
}
END_TEST

START_TEST(a_search_that_runs_out_says_why) {
    struct work work = {0};
    struct pegs_generator generator;
    struct pegs_drawn drawn;
    struct pegs_criteria criteria = criteria_of(0, 9, 9);
    criteria.winning_jumps = range(30, 30);
    ck_assert(pegs_generator_open(&generator, board_named("english"), &criteria, &work));
    struct prng prng = prng_from(pegs_generator_key(&generator));
    generator.positions_left = 10000;
    ck_assert_int_eq(pegs_generator_draw(&generator, prng, false, &drawn), PEGS_DRAW_TOO_MANY);
    generator.positions_left = UINT64_MAX;
    work_fail(&work, WORK_CANCELLED);
    ck_assert_int_eq(pegs_generator_draw(&generator, prng, false, &drawn), PEGS_DRAW_NOT_FOUND);
    pegs_generator_close(&generator);
    ck_assert_uint_eq(work.held, 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("generator");
    TCase *quick = suite_unthreaded_case(suite, "quick");
    tcase_add_loop_test(quick, puzzles_meet_their_criteria_by_the_plain_solver, 0, 16);
    tcase_add_test(quick, any_layout_has_puzzles_if_it_has_a_jump);
    tcase_add_loop_test(quick, every_shape_has_puzzles_with_one_empty_hole, 0, PEGS_SHAPE_COUNT);
    tcase_add_loop_test(quick, starts_are_drawn_evenly, 0, 2);
    tcase_add_loop_test(quick, a_start_with_many_symmetries_is_drawn_no_more_often, 0, 2);
    tcase_add_test(quick, numbers_of_pegs_are_drawn_evenly_and_crowded_starts_vary);
    tcase_add_test(quick, a_search_that_runs_out_says_why);
    TCase *slow = suite_long_case(suite, "long");
    tcase_add_loop_test(slow, every_shape_has_puzzles_with_any_number_of_pegs, 0, PEGS_SHAPE_COUNT);
    tcase_add_test(slow, tables_change_no_puzzle);
    return suite;
}

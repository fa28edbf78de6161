/* Hanoi past the reach of tables and searches. A budget of 0 puts even small puzzles there, where a
 * plain search can judge them. */
#include "solver/hanoi/frame_stewart.h"
#include "solver/hanoi/hints.h"
#include "solver/hanoi/methods/parking.h"
#include "solver/hanoi/plan/cursor.h"
#include "tests/support/plain_hanoi.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

#include <stdlib.h>

enum { LONGEST_REPLAY = 20000 };

struct summary {
    uint64_t length, lower_bound;
    enum verdict optimal;
};

/* Requires that the solution is legal for as long as it is replayed, and that it ends at the goal.
 */
static struct summary solve(const struct hanoi_puzzle *puzzle, struct work *work) {
    struct hanoi_plan plan;
    struct hanoi_cursor cursor;
    REQUIRE(hanoi_solve(puzzle, HANOI_SHORTEST, work, &plan) && hanoi_cursor_open(&cursor, &plan));
    struct summary summary = {count_clamp(&plan.length), count_clamp(&plan.lower_bound),
                              plan.optimal};
    struct hanoi_position board = puzzle->start;
    struct hanoi_move move;
    uint64_t made = 0;
    for (; made < LONGEST_REPLAY && hanoi_cursor_read(&cursor, &move, 1); made++) {
        REQUIRE(plain_hanoi_play(HANOI_CLASSIC, &board, move));
    }
    REQUIRE(made == LONGEST_REPLAY || made == summary.length);
    hanoi_cursor_skip(&cursor, count_of(summary.length - made), &board);
    hanoi_cursor_close(&cursor);
    REQUIRE(hanoi_unsettled(&board, &puzzle->goal) == 0 && work->held == 0);
    return summary;
}

static struct hanoi_puzzle random_puzzle(int disks, int pegs, bool to_a_tower, uint64_t *seed) {
    struct hanoi_puzzle puzzle = {HANOI_CLASSIC, .start = plain_hanoi_random(disks, pegs, seed)};
    puzzle.goal = to_a_tower ? hanoi_tower(disks, pegs, random_below(seed, pegs))
                             : plain_hanoi_random(disks, pegs, seed);
    return puzzle;
}

static bool advance(struct hanoi_puzzle *puzzle, struct work *work) {
    struct hanoi_solver solver = {.puzzle = puzzle, .work = work};
    struct hanoi_move move;
    bool found = hanoi_first_move(&solver, &move);
    hanoi_solver_free(&solver);
    REQUIRE(found ? plain_hanoi_play(HANOI_CLASSIC, &puzzle->start, move)
                  : hanoi_unsettled(&puzzle->start, &puzzle->goal) == 0);
    return found;
}

static void check_bounds(const struct hanoi_puzzle *puzzle, uint64_t distance, struct work *work) {
    struct summary summary = solve(puzzle, work);
    REQUIRE(summary.lower_bound <= distance && distance <= summary.length);
    REQUIRE((summary.optimal == VERDICT_YES) == (summary.lower_bound == summary.length));

    struct hanoi_solver solver = {.puzzle = puzzle, .work = work};
    enum verdict optimal = VERDICT_NO;
    struct hanoi_distance best = hanoi_best_known(&solver, &optimal);
    REQUIRE(best.known && count_clamp(&best.moves) == summary.length && optimal == summary.optimal);
    REQUIRE(hanoi_fewest_moves(&solver, &puzzle->start).known == (optimal == VERDICT_YES));
    hanoi_solver_free(&solver);
}

/* From every start: the bounds hold, all functions agree, and first moves never go round. */
static void check_every_start(struct hanoi_puzzle puzzle, struct work *work) {
    int count = plain_hanoi_position_count(puzzle.goal.disks, puzzle.goal.pegs);
    int *distances = plain_hanoi_distances(HANOI_CLASSIC, &puzzle.goal);
    int *first_met_from = calloc((size_t)count, sizeof *first_met_from);
    for (int start = 0; start < count; start++) {
        puzzle.start = plain_hanoi_position(puzzle.goal.disks, puzzle.goal.pegs, start);
        check_bounds(&puzzle, (uint64_t)distances[start], work);
        int *met = NULL;
        do {
            met = &first_met_from[plain_hanoi_number(&puzzle.start)];
            REQUIRE(*met != 1 + start);
        } while (*met == 0 && (*met = 1 + start) && advance(&puzzle, work));
    }
    free(first_met_from);
    free(distances);
}

START_TEST(every_start_of_small_puzzles_is_bounded_and_led_home) {
    uint64_t seed = 7;
    for (int i = 0; i < 12; i++) {
        int pegs = 4 + i % 3;
        /* With the larger budget a search takes over for the last few disks. */
        struct work work = {.positions = i < 9 ? 0 : 100};
        check_every_start(random_puzzle(pegs == 4 ? 6 : 4, pegs, i < 3, &seed), &work);
    }
}
END_TEST

START_TEST(every_start_of_larger_puzzles_is_bounded_and_led_home) {
    static const int disks[] = {9, 7, 6};
    uint64_t seed = (uint64_t)_i;
    check_every_start(random_puzzle(disks[_i % 3], 4 + _i % 3, _i < 3, &seed), &(struct work){0});
}
END_TEST

START_TEST(following_first_moves_takes_about_as_long_as_the_plan) {
    uint64_t seed = 8;
    struct work work = {0};
    for (int i = 0; i < 24; i++) {
        struct hanoi_puzzle puzzle = random_puzzle(10 + i, 4 + i / 2 % 6, i % 2, &seed);
        uint64_t planned = solve(&puzzle, &work).length;
        for (uint64_t moves = 0; advance(&puzzle, &work); moves++) {
            REQUIRE(moves < planned * 5 / 4);
        }
    }
}
END_TEST

START_TEST(any_size_is_solved) {
    static const int pegs[] = {4, 5, 9, 20, 64};
    uint64_t seed = 9;
    for (int i = 0; i < 4 * LENGTH(pegs); i++) {
        struct hanoi_puzzle puzzle =
            random_puzzle(i % 4 < 2 ? 45 : 1000, pegs[i / 4], i % 2, &seed);
        struct summary summary = solve(&puzzle, &(struct work){0});
        ck_assert(0 < summary.lower_bound && summary.lower_bound <= summary.length);
    }
}
END_TEST

START_TEST(reaching_a_tower_averages_at_most_twice_carrying_one) {
    static const int disks[] = {14, 30, 100, 300, 1000};
    static const int pegs[] = {4, 5, 6, 8, 12, 20, 32, 64};
    enum { SAMPLES = 5 };
    uint64_t seed = 10;
    for (int i = 0; i < LENGTH(disks) * LENGTH(pegs); i++) {
        uint64_t moves = 0;
        struct hanoi_puzzle puzzle;
        for (int sample = 0; sample < SAMPLES; sample++) {
            puzzle = random_puzzle(disks[i / LENGTH(pegs)], pegs[i % LENGTH(pegs)], true, &seed);
            moves += hanoi_parking_path(&puzzle.start, &puzzle.goal, UINT64_MAX, NULL,
                                        &(struct work){0});
        }
        ck_assert_uint_le(moves / SAMPLES,
                          2 * frame_stewart_length(puzzle.goal.disks, puzzle.goal.pegs));
    }
}
END_TEST

/* Every peg must be cleared of a large disk, and the tower buries none when it is parked. */
START_TEST(a_tower_among_three_larger_disks_costs_at_most_twice_carrying_one) {
    struct hanoi_position start = hanoi_tower(1000, 4, 0);
    struct hanoi_position goal = hanoi_tower(1000, 4, 3);
    memcpy(start.peg_of + 997, (uint8_t[]){1, 2, 3}, 3);
    ck_assert_uint_le(hanoi_parking_path(&start, &goal, UINT64_MAX, NULL, &(struct work){0}),
                      2 * frame_stewart_length(1000, 4));
}
END_TEST

START_TEST(along_a_tower_the_plan_is_the_rest_of_frame_stewart) {
    struct hanoi_puzzle puzzle = {HANOI_CLASSIC, hanoi_tower(25, 4 + _i, 1),
                                  hanoi_tower(25, 4 + _i, 2)};
    struct work work = {0};
    uint64_t left = frame_stewart_length(25, 4 + _i);
    do {
        REQUIRE(solve(&puzzle, &work).length == left--);
    } while (advance(&puzzle, &work));
}
END_TEST

START_TEST(a_waypoint_stays_exact_with_other_spare_pegs_and_over_larger_disks) {
    static const int disks[] = {25, 10, 15, 21};
    int pegs = 4 + _i;
    struct hanoi_puzzle plain = {HANOI_CLASSIC, hanoi_tower(disks[_i], pegs, 0),
                                 hanoi_tower(disks[_i], pegs, 1)};
    struct hanoi_puzzle renamed = {HANOI_CLASSIC, hanoi_tower(40, pegs, 1),
                                   hanoi_tower(40, pegs, 1)};
    struct work work = {0};
    uint64_t left = frame_stewart_length(disks[_i], pegs);
    do {
        for (int disk = 0; disk < disks[_i]; disk++) {
            int peg = plain.start.peg_of[disk];
            renamed.start.peg_of[disk] = (uint8_t)(peg < 2 ? peg : pegs + 1 - peg);
        }
        struct summary summary = solve(&renamed, &work);
        REQUIRE(summary.length == left-- && summary.optimal == VERDICT_YES);
    } while (advance(&plain, &work));
}
END_TEST

START_TEST(the_small_table_raises_the_lower_bound_and_keeps_it_true) {
    static const struct table_family *const families[] = {&hanoi_table_family, NULL};
    struct tables *small_only =
        tables_new(&(struct tables_settings){families, 200000, .threads = 1});
    struct work with_table = {.tables = small_only};
    struct work exact = {.positions = 4 << 20};
    struct hanoi_puzzle puzzle = {HANOI_CLASSIC, .goal = hanoi_tower(11, 4, 0)};
    struct hanoi_solver solver = {.puzzle = &puzzle, .work = &exact};
    uint64_t seed = 11;
    int raised = 0;
    for (int i = 0; i < 200; i++) {
        puzzle.start = plain_hanoi_random(11, 4, &seed);
        struct hanoi_distance distance = hanoi_fewest_moves(&solver, &puzzle.start);
        check_bounds(&puzzle, count_clamp(&distance.moves), &with_table);
        raised +=
            solve(&puzzle, &with_table).lower_bound > solve(&puzzle, &(struct work){0}).lower_bound;
    }
    ck_assert_int_gt(raised, 150);
    hanoi_solver_free(&solver);
    tables_free(small_only);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("hanoi past the search");
    TCase *tests = suite_unthreaded_case(suite, "quick");
    tcase_add_test(tests, every_start_of_small_puzzles_is_bounded_and_led_home);
    tcase_add_test(tests, following_first_moves_takes_about_as_long_as_the_plan);
    tcase_add_test(tests, any_size_is_solved);
    tcase_add_test(tests, reaching_a_tower_averages_at_most_twice_carrying_one);
    tcase_add_test(tests, a_tower_among_three_larger_disks_costs_at_most_twice_carrying_one);
    tcase_add_loop_test(tests, along_a_tower_the_plan_is_the_rest_of_frame_stewart, 0, 5);
    tcase_add_loop_test(tests, a_waypoint_stays_exact_with_other_spare_pegs_and_over_larger_disks,
                        0, 4);
    tcase_add_test(tests, the_small_table_raises_the_lower_bound_and_keeps_it_true);
    tests = suite_long_case(suite, "long");
    tcase_add_loop_test(tests, every_start_of_larger_puzzles_is_bounded_and_led_home, 0, 6);
    return suite;
}

#include "solver/hanoi/hints.h"
#include "solver/hanoi/methods/three_pegs.h"
#include "solver/hanoi/plan/cursor.h"
#include "tests/support/plain_hanoi.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

#include <stdlib.h>

/* Plays the solution out, requires that it is legal and reaches the goal, and counts it. */
static int replay(const struct hanoi_puzzle *puzzle, enum hanoi_method method, uint64_t budget) {
    struct work work = {.positions = budget};
    struct hanoi_plan plan;
    struct hanoi_cursor cursor;
    REQUIRE(hanoi_solve(puzzle, method, &work, &plan) && hanoi_cursor_open(&cursor, &plan));
    struct hanoi_position board = puzzle->start;
    struct hanoi_move moves[100];
    size_t length = 0;
    for (size_t count = 0; (count = hanoi_cursor_read(&cursor, moves, 100)); length += count) {
        for (size_t i = 0; i < count; i++) {
            REQUIRE(plain_hanoi_play(puzzle->rules, &board, moves[i]));
        }
    }
    hanoi_cursor_close(&cursor);
    REQUIRE(memcmp(board.peg_of, puzzle->goal.peg_of, (size_t)board.disks) == 0);
    REQUIRE(length == count_clamp(&plan.length) && work.held == 0);
    if (puzzle->start.pegs == 3) {
        struct count fewest =
            hanoi_three_peg_distance(puzzle->rules, &puzzle->start, &puzzle->goal);
        REQUIRE(count_compare(&fewest, &plan.lower_bound) == 0);
    }
    return (int)length;
}

static int shortest(const struct hanoi_puzzle *puzzle) {
    return replay(puzzle, HANOI_SHORTEST, WORK_QUICK_POSITIONS);
}

static struct hanoi_puzzle towers(enum hanoi_rules rules, int disks, int pegs, int from, int to) {
    return (struct hanoi_puzzle){rules, hanoi_tower(disks, pegs, from),
                                 hanoi_tower(disks, pegs, to)};
}

static struct hanoi_plan summary_of(struct hanoi_puzzle puzzle, enum hanoi_method method) {
    struct work work = {0};
    struct hanoi_plan plan;
    ck_assert(hanoi_solve(&puzzle, method, &work, &plan));
    struct hanoi_plan summary = {.length = plan.length, .optimal = plan.optimal};
    hanoi_plan_clear(&plan);
    return summary;
}

/* From every `step`th start to every goal. */
static void check_pairs(enum hanoi_rules rules, int disks, int pegs, int step) {
    int count = plain_hanoi_position_count(disks, pegs);
    for (int start = 0; start < count; start += step) {
        struct hanoi_puzzle puzzle = {rules, .start = plain_hanoi_position(disks, pegs, start)};
        int *distances = plain_hanoi_distances(rules, &puzzle.start);
        for (int goal = 0; goal < count; goal++) {
            puzzle.goal = plain_hanoi_position(disks, pegs, goal);
            REQUIRE(shortest(&puzzle) == distances[goal]);
        }
        free(distances);
    }
}

START_TEST(all_pairs_of_small_positions_match_a_plain_search) {
    for (int disks = 0; disks <= 5; disks++) {
        check_pairs((enum hanoi_rules)_i, disks, 3, 1);
    }
    check_pairs((enum hanoi_rules)_i, 3, 4, 1);
    check_pairs((enum hanoi_rules)_i, 2, 5, 1);
}
END_TEST

START_TEST(pairs_of_four_and_five_disks_on_four_pegs_match_a_plain_search) {
    check_pairs((enum hanoi_rules)_i, 4, 4, 1);
    check_pairs((enum hanoi_rules)_i, 5, 4, 11);
}
END_TEST

START_TEST(random_larger_pairs_match_a_plain_search) {
    static const struct {
        int disks, pegs;
    } sizes[] = {{9, 3}, {7, 4}, {6, 4}, {5, 5}, {4, 7}, {2, 64}};
    uint64_t seed = 1;
    for (int size = 0; size < LENGTH(sizes); size++) {
        int disks = sizes[size].disks;
        int pegs = sizes[size].pegs;
        struct hanoi_puzzle puzzle = {(enum hanoi_rules)_i,
                                      .start = plain_hanoi_random(disks, pegs, &seed)};
        int *distances = plain_hanoi_distances(puzzle.rules, &puzzle.start);
        for (int i = 0; i < 20; i++) {
            puzzle.goal = plain_hanoi_random(disks, pegs, &seed);
            ck_assert_int_eq(shortest(&puzzle), distances[plain_hanoi_number(&puzzle.goal)]);
        }
        free(distances);
    }
}
END_TEST

/* OEIS A005665 and A005666 for the cyclic rules; (3^n - 1) / 2 and 3^n - 1 for the adjacent. */
START_TEST(cyclic_and_adjacent_towers_have_the_known_lengths) {
    static const int one_step[] = {1, 5, 15, 43, 119, 327, 895, 2447};
    static const int two_steps[] = {2, 7, 21, 59, 163, 447, 1223, 3343};
    static const int to_a_neighbour[] = {1, 4, 13, 40, 121, 364, 1093, 3280};
    for (int i = 0; i < 8 * 6; i++) {
        int disks = i / 6 + 1;
        int from = i % 3;
        int to = (from + 1 + i % 6 / 3) % 3;
        struct hanoi_puzzle puzzle = towers(HANOI_CYCLIC, disks, 3, from, to);
        ck_assert_int_eq(shortest(&puzzle),
                         to == (from + 1) % 3 ? one_step[disks - 1] : two_steps[disks - 1]);
        puzzle.rules = HANOI_ADJACENT;
        ck_assert_int_eq(shortest(&puzzle), abs(to - from) * to_a_neighbour[disks - 1]);
    }
}
END_TEST

/* OEIS A007664, A007665 and A182058. */
START_TEST(frame_stewart_has_the_known_lengths) {
    static const int disks[] = {0, 1, 2, 3, 10, 15, 20, 64, 100, 1000};
    static const uint64_t lengths[][LENGTH(disks)] = {
        {0, 1, 3, 5, 49, 129, 289, 18433, 172033, 932385860354049},
        {0, 1, 3, 5, 31, 71, 111, 1535, 4863, 22020095},
        {0, 1, 3, 5, 29, 49, 89, 673, 1729, 470017},
    };
    for (int pegs = 4; pegs <= 6; pegs++) {
        for (int i = 0; i < LENGTH(disks); i++) {
            struct hanoi_plan plan =
                summary_of(towers(HANOI_CLASSIC, disks[i], pegs, 0, 1), HANOI_SHORTEST);
            ck_assert_uint_eq(count_clamp(&plan.length), lengths[pegs - 4][i]);
            ck_assert_int_eq(plan.optimal, pegs == 4 || disks[i] <= (pegs == 5 ? 10 : 15)
                                               ? VERDICT_YES
                                               : VERDICT_UNKNOWN);
        }
    }
}
END_TEST

START_TEST(frame_stewart_is_legal_on_any_pegs) {
    uint64_t seed = 2;
    for (int pegs = 4; pegs <= HANOI_MAX_PEGS; pegs++) {
        int disks = pegs < 8 ? 60 : 1 + random_below(&seed, HANOI_MAX_DISKS);
        int from = random_below(&seed, pegs);
        struct hanoi_puzzle puzzle = towers(HANOI_CLASSIC, disks, pegs, from, (from + 2) % pegs);
        ck_assert_int_ge(shortest(&puzzle), 2 * disks - 1);
    }
}
END_TEST

START_TEST(rightward_takes_two_passes_for_an_odd_tower) {
    for (int disks = 1; disks <= 9; disks++) {
        struct hanoi_puzzle puzzle = towers(HANOI_CLASSIC, disks, 3, 0, 2);
        ck_assert_int_eq(replay(&puzzle, HANOI_RIGHTWARD, 0), (1 + disks % 2) * ((1 << disks) - 1));
        ck_assert_int_eq(summary_of(puzzle, HANOI_RIGHTWARD).optimal,
                         disks % 2 ? VERDICT_NO : VERDICT_YES);
    }
}
END_TEST

START_TEST(a_search_fits_while_pegs_to_the_disks_plus_two_is_within_16_budgets) {
    ck_assert_int_eq(hanoi_search_capacity(4, WORK_QUICK_POSITIONS), 10);
    ck_assert_int_eq(hanoi_search_capacity(4, WORK_QUICK_POSITIONS - 1), 9);
    ck_assert_int_eq(hanoi_search_capacity(4, 64 << 20), 13);
    ck_assert_int_eq(hanoi_search_capacity(64, 64 << 20), 3);
    ck_assert_int_eq(hanoi_search_capacity(4, UINT64_MAX), 15);
    struct hanoi_puzzle puzzle = towers(HANOI_CYCLIC, 11, 4, 0, 3);
    ck_assert(!hanoi_fits(&puzzle, WORK_QUICK_POSITIONS));
    puzzle.start.peg_of[10] = 3;
    ck_assert(hanoi_fits(&puzzle, WORK_QUICK_POSITIONS));
}
END_TEST

/* A tower takes 97 moves, and the last is the smallest disk's. Stopping short needs the search. */
START_TEST(the_search_settles_thirteen_disks_on_four_pegs) {
    struct hanoi_puzzle puzzle = towers(HANOI_CLASSIC, 13, 4, 0, 3);
    puzzle.goal.peg_of[0] = 1;
    ck_assert(!hanoi_has_formula(&puzzle, &(struct work){.positions = 64 << 20}));
    ck_assert_int_eq(replay(&puzzle, HANOI_SHORTEST, 64 << 20), 97 - 1);
}
END_TEST

static struct hanoi_move first_move_of(const struct hanoi_puzzle *puzzle) {
    struct work work = {.positions = WORK_QUICK_POSITIONS};
    struct hanoi_plan plan;
    struct hanoi_cursor cursor;
    struct hanoi_move move = {0};
    REQUIRE(hanoi_solve(puzzle, HANOI_SHORTEST, &work, &plan) && hanoi_cursor_open(&cursor, &plan));
    hanoi_cursor_read(&cursor, &move, 1);
    hanoi_cursor_close(&cursor);
    return move;
}

static uint64_t follow_best(struct hanoi_puzzle puzzle) {
    for (uint64_t moves = 0;; moves++) {
        struct work work = {.positions = WORK_QUICK_POSITIONS};
        struct hanoi_hints *hints = hanoi_hints(&puzzle, &work);
        bool at_goal = !hints->best;
        struct hanoi_move first = first_move_of(&puzzle);
        REQUIRE(hints->best == hints->suggested &&
                (at_goal || memcmp(hints->best, &first, sizeof first) == 0));
        REQUIRE(at_goal ? hanoi_unsettled(&puzzle.start, &puzzle.goal) == 0
                        : plain_hanoi_play(puzzle.rules, &puzzle.start, *hints->best));
        work_free(&work, hints);
        if (at_goal) {
            return moves;
        }
    }
}

START_TEST(following_best_is_a_shortest_path) {
    uint64_t seed = 3;
    for (int i = 0; i < 12; i++) {
        int pegs = 3 + i % 3;
        struct hanoi_puzzle puzzle = {(enum hanoi_rules)_i, plain_hanoi_random(5, pegs, &seed),
                                      plain_hanoi_random(5, pegs, &seed)};
        int *distances = plain_hanoi_distances(puzzle.rules, &puzzle.start);
        ck_assert_int_eq((int)follow_best(puzzle), distances[plain_hanoi_number(&puzzle.goal)]);
        free(distances);
    }
}
END_TEST

START_TEST(best_leads_a_four_peg_tower_home_beyond_the_reach_of_search) {
    ck_assert_uint_eq(follow_best(towers(HANOI_CLASSIC, 15, 4, 1, 2)), 129);
}
END_TEST

START_TEST(an_unproved_distance_is_not_given) {
    struct hanoi_puzzle puzzle = towers(HANOI_CLASSIC, 30, 5, 0, 4);
    struct work work = {.positions = WORK_QUICK_POSITIONS};
    struct hanoi_hints *hints = hanoi_hints(&puzzle, &work);
    ck_assert(!hints->distance.known && !hints->best);
    ck_assert(hints->suggested && hints->count == 4);
    work_free(&work, hints);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("hanoi solutions");
    TCase *tests = suite_case(suite, "quick");
    tcase_add_loop_test(tests, all_pairs_of_small_positions_match_a_plain_search, 0,
                        HANOI_RULE_COUNT);
    tcase_add_loop_test(tests, random_larger_pairs_match_a_plain_search, 0, HANOI_RULE_COUNT);
    tcase_add_test(tests, cyclic_and_adjacent_towers_have_the_known_lengths);
    tcase_add_test(tests, frame_stewart_has_the_known_lengths);
    tcase_add_test(tests, frame_stewart_is_legal_on_any_pegs);
    tcase_add_test(tests, rightward_takes_two_passes_for_an_odd_tower);
    tcase_add_test(tests, a_search_fits_while_pegs_to_the_disks_plus_two_is_within_16_budgets);
    tcase_add_loop_test(tests, following_best_is_a_shortest_path, 0, HANOI_RULE_COUNT);
    tcase_add_test(tests, best_leads_a_four_peg_tower_home_beyond_the_reach_of_search);
    tcase_add_test(tests, an_unproved_distance_is_not_given);
    tests = suite_long_case(suite, "long");
    tcase_add_loop_test(tests, pairs_of_four_and_five_disks_on_four_pegs_match_a_plain_search, 0,
                        HANOI_RULE_COUNT);
    tcase_add_test(tests, the_search_settles_thirteen_disks_on_four_pegs);
    return suite;
}

#include "solver/hanoi/solve.h"
#include "solver/hanoi/table/build.h"
#include "tests/support/plain_hanoi.h"
#include "tests/support/suite.h"

#include <stdlib.h>

static struct hanoi_table *built(int disks, int pegs, int threads) {
    struct work work = {.threads = threads};
    struct hanoi_table *table = calloc(1, hanoi_table_bytes(disks, pegs));
    hanoi_table_build(table, disks, pegs, &work);
    REQUIRE(!work_failed(&work) && work.held == 0);
    return table;
}

static struct tables *shared_tables(uint64_t most_bytes) {
    static const struct table_family *const families[] = {&hanoi_table_family, NULL};
    return tables_new(&(struct tables_settings){families, most_bytes, .threads = 2});
}

static void check_against_plain(const struct hanoi_table *table, int disks, int pegs,
                                int goal_peg) {
    struct hanoi_position goal = hanoi_tower(disks, pegs, goal_peg);
    int *distances = plain_hanoi_distances(HANOI_CLASSIC, &goal);
    for (int number = 0; number < plain_hanoi_position_count(disks, pegs); number++) {
        struct hanoi_position position = plain_hanoi_position(disks, pegs, number);
        REQUIRE(hanoi_table_distance(table, position.peg_of, disks, goal_peg) == distances[number]);
    }
    free(distances);
}

START_TEST(two_disks_are_the_example_in_the_headers) {
    static const uint8_t entries[] = {1 + 0, 1 + 1, 1 + 3, 1 + 3, 1 + 2};
    struct hanoi_table *table = built(2, 4, 1);
    ck_assert_uint_eq(hanoi_numbers_for(&table->numbering, 2), sizeof entries);
    ck_assert_mem_eq(table->entries, entries, sizeof entries);
    free(table);
}
END_TEST

START_TEST(a_table_serves_every_goal_peg_and_fewer_disks) {
    static const struct {
        int disks, pegs;
    } sizes[] = {{1, 4}, {3, 4}, {7, 4}, {6, 5}, {5, 6}, {4, 9}, {2, 64}};
    for (int i = 0; i < LENGTH(sizes); i++) {
        struct hanoi_table *table = built(sizes[i].disks, sizes[i].pegs, 1);
        for (int disks = 1; disks <= sizes[i].disks; disks++) {
            check_against_plain(table, disks, sizes[i].pegs, (i + disks) % sizes[i].pegs);
        }
        free(table);
    }
}
END_TEST

START_TEST(threads_change_no_byte) {
    struct hanoi_table *alone = built(11, 4, 1);
    struct hanoi_table *together = built(11, 4, 2);
    ck_assert(memcmp(alone, together, hanoi_table_bytes(11, 4)) == 0);
    free(alone);
    free(together);
}
END_TEST

START_TEST(a_cancelled_build_stops_at_the_tower) {
    struct work work = {.failure = WORK_CANCELLED};
    struct hanoi_table *table = calloc(1, hanoi_table_bytes(8, 4));
    hanoi_table_build(table, 8, 4, &work);
    ck_assert(table->entries[1] == 0 && work.held == 0);
    free(table);
}
END_TEST

static struct hanoi_plan solved(const struct hanoi_puzzle *puzzle, struct work *work) {
    struct hanoi_plan plan;
    REQUIRE(hanoi_solve(puzzle, HANOI_SHORTEST, work, &plan) && plan.optimal == VERDICT_YES);
    return plan;
}

START_TEST(easy_puzzles_build_no_large_table_and_have_the_same_moves_without_any) {
    struct work alone = {.positions = WORK_QUICK_POSITIONS};
    struct work sharing = {.positions = WORK_QUICK_POSITIONS, .tables = shared_tables(1 << 30)};
    uint64_t seed = 6;
    for (int i = 0; i < 21; i++) {
        int disks = 1 + i / 3;
        int pegs = 4 + i % 3;
        struct hanoi_puzzle puzzle = {HANOI_CLASSIC, plain_hanoi_random(disks, pegs, &seed),
                                      hanoi_tower(disks, pegs, i % pegs)};
        struct hanoi_plan own = solved(&puzzle, &alone);
        struct hanoi_plan shared = solved(&puzzle, &sharing);
        ck_assert_uint_eq(own.step_count, shared.step_count);
        for (size_t step = 0; step < own.step_count; step++) {
            REQUIRE(own.steps[step].task.from == shared.steps[step].task.from &&
                    own.steps[step].task.to == shared.steps[step].task.to);
        }
        hanoi_plan_clear(&own);
        hanoi_plan_clear(&shared);
        ck_assert_uint_le(tables_usage(sharing.tables).bytes, disks <= 5 ? 0 : 1 << 20);
    }
    ck_assert_uint_gt(tables_usage(sharing.tables).ready, 0);
    tables_free(sharing.tables);
}
END_TEST

START_TEST(the_capacity_follows_the_room_for_tables) {
    static const int pegs[] = {4, 5, 6, 7, 64};
    static const struct {
        uint64_t room;
        int disks[LENGTH(pegs)];
    } cases[] = {
        {16 << 20, {13, 11, 10, 9, 9}}, {1 << 20, {10, 9, 9, 9, 9}}, {0, {10, 8, 7, 6, 2}}};
    for (int i = 0; i < LENGTH(cases); i++) {
        struct work work = {WORK_QUICK_POSITIONS, .tables = shared_tables(cases[i].room)};
        for (int j = 0; j < LENGTH(pegs); j++) {
            ck_assert_int_eq(hanoi_table_capacity(pegs[j], &work), cases[i].disks[j]);
        }
        tables_free(work.tables);
    }
}
END_TEST

/* Only the true distances have these three properties: the goal has 0, no move changes a distance
 * by more than 1, and every other position has a move that lowers it. */
static void check_locally(const struct hanoi_table *table, struct hanoi_position position) {
    int distance = hanoi_table_distance(table, position.peg_of, position.disks, 0);
    bool nearer = hanoi_is_tower(&position) && position.peg_of[0] == 0 && distance == 0;
    for (int i = 0; i < position.disks * position.pegs; i++) {
        int disk = i / position.pegs;
        struct hanoi_move move = {(uint16_t)disk, position.peg_of[disk],
                                  (uint8_t)(i % position.pegs)};
        if (plain_hanoi_play(HANOI_CLASSIC, &position, move)) {
            int after = hanoi_table_distance(table, position.peg_of, position.disks, 0);
            REQUIRE(abs(after - distance) <= 1);
            nearer |= after < distance;
            position.peg_of[disk] = move.from;
        }
    }
    REQUIRE(nearer);
}

/* The towers' lengths are in OEIS A007664, A007665 and A182058. */
START_TEST(the_largest_tables_are_right_at_every_position) {
    static const struct {
        int disks, pegs, tower;
    } sizes[] = {{13, 4, 97}, {11, 5, 39}, {10, 6, 29}, {9, 10, 17}};
    struct hanoi_table *table = built(sizes[_i].disks, sizes[_i].pegs, 2);
    struct hanoi_position position = hanoi_tower(sizes[_i].disks, sizes[_i].pegs, 1);
    ck_assert_int_eq(hanoi_table_distance(table, position.peg_of, position.disks, 0),
                     sizes[_i].tower);
    for (uint32_t number = 0; number < hanoi_numbers_for(&table->numbering, position.disks);
         number++) {
        hanoi_labels_of(&table->numbering, number, position.peg_of);
        check_locally(table, position);
    }
    free(table);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("hanoi distance tables");
    TCase *tests = suite_case(suite, "quick");
    tcase_add_test(tests, two_disks_are_the_example_in_the_headers);
    tcase_add_test(tests, threads_change_no_byte);
    tcase_add_test(tests, a_cancelled_build_stops_at_the_tower);
    tcase_add_test(tests, easy_puzzles_build_no_large_table_and_have_the_same_moves_without_any);
    tcase_add_test(tests, the_capacity_follows_the_room_for_tables);
    tests = suite_unthreaded_case(suite, "against a plain search");
    tcase_add_test(tests, a_table_serves_every_goal_peg_and_fewer_disks);
    tests = suite_long_case(suite, "long");
    tcase_add_loop_test(tests, the_largest_tables_are_right_at_every_position, 0, 4);
    return suite;
}

#include "solver/hanoi/generate/generator.h"
#include "tests/support/plain_hanoi.h"
#include "tests/support/suite.h"

#include <stdlib.h>

enum { RANDOM_GOAL = -1, MOST_POSITIONS = 256, MOST_DISTANCE = 256 };

/* A whole small puzzle, by the plain search. */
static struct {
    int disks, pegs, positions;
    int distance[MOST_POSITIONS][MOST_POSITIONS]; /* by start, then goal */
} plain;

static void measure_plainly(enum hanoi_rules rules, int disks, int pegs) {
    plain.disks = disks;
    plain.pegs = pegs;
    plain.positions = plain_hanoi_position_count(disks, pegs);
    REQUIRE(plain.positions <= MOST_POSITIONS);
    for (int start = 0; start < plain.positions; start++) {
        struct hanoi_position position = plain_hanoi_position(disks, pegs, start);
        int *distances = plain_hanoi_distances(rules, &position);
        memcpy(plain.distance[start], distances, (size_t)plain.positions * sizeof *distances);
        free(distances);
    }
}

static int starts_at(int goal, int distance) {
    int count = 0;
    for (int start = 0; start < plain.positions; start++) {
        count += plain.distance[start][goal] == distance;
    }
    return count;
}

static int tower_number(int peg) {
    struct hanoi_position tower = hanoi_tower(plain.disks, plain.pegs, peg);
    return plain_hanoi_number(&tower);
}

/* Whether the generator's documented rule lets this goal be drawn with this distance. */
static bool may_be_goal(int wanted_goal, int goal, int distance) {
    if (wanted_goal != RANDOM_GOAL || plain.pegs == 3) {
        return (wanted_goal == RANDOM_GOAL || goal == wanted_goal) && starts_at(goal, distance) > 0;
    }
    bool far_from_a_tower = false;
    for (int peg = 0; peg < plain.pegs; peg++) {
        far_from_a_tower |= plain.distance[tower_number(peg)][goal] >= distance;
    }
    return far_from_a_tower;
}

static double chances[MOST_POSITIONS][MOST_POSITIONS];

/* Fills `chances` for the range of all distances, and returns the farthest. */
static int find_chances(int wanted_goal) {
    memset(chances, 0, sizeof chances);
    for (int distance = 1;; distance++) {
        int goals = 0;
        for (int goal = 0; goal < plain.positions; goal++) {
            goals += may_be_goal(wanted_goal, goal, distance);
        }
        if (goals == 0) {
            return distance - 1;
        }
        for (int goal = 0; goal < plain.positions; goal++) {
            int starts = may_be_goal(wanted_goal, goal, distance) ? starts_at(goal, distance) : 0;
            for (int start = 0; starts && start < plain.positions; start++) {
                chances[start][goal] +=
                    (plain.distance[start][goal] == distance) / (double)(goals * starts);
            }
        }
    }
}

static struct hanoi_recipe recipe_for(enum hanoi_rules rules, int goal) {
    return (struct hanoi_recipe){
        rules, plain_hanoi_position(plain.disks, plain.pegs, goal == RANDOM_GOAL ? 0 : goal),
        goal == RANDOM_GOAL, .has_range = true, .most = count_of(MOST_DISTANCE)};
}

/* Requires that the puzzles' distances are true, and that their numbers pass Pearson's test, at
 * five standard deviations, against `chances` divided by `total`. */
static void check_draws(struct hanoi_generator *generator, double total, int draws_for_each) {
    static int drawn[MOST_POSITIONS][MOST_POSITIONS];
    memset(drawn, 0, sizeof drawn);
    int cells = 0;
    for (int i = 0; i < plain.positions * plain.positions; i++) {
        cells += chances[i / plain.positions][i % plain.positions] > 0;
    }
    struct prng prng = prng_from(hanoi_recipe_key(generator->recipe));
    for (int i = 0; i < cells * draws_for_each; i++) {
        REQUIRE(hanoi_generator_draw(generator, &prng));
        int start = plain_hanoi_number(&generator->puzzle.start);
        int goal = plain_hanoi_number(&generator->puzzle.goal);
        REQUIRE(count_clamp(&generator->distance) == (uint64_t)plain.distance[start][goal]);
        REQUIRE(chances[start][goal] > 0);
        drawn[start][goal]++;
    }
    double excess = 1 - cells;
    for (int i = 0; i < plain.positions * plain.positions; i++) {
        int start = i / plain.positions;
        int goal = i % plain.positions;
        double expected = chances[start][goal] / total * cells * draws_for_each;
        double off = drawn[start][goal] - expected;
        excess += expected > 0 ? off * off / expected : 0;
    }
    REQUIRE(excess < 0 || excess * excess < 5 * 5 * 2 * (cells + 4));
}

static void check_every_distance(enum hanoi_rules rules, int goal, int draws_for_each) {
    struct work work = {.positions = WORK_QUICK_POSITIONS};
    struct hanoi_recipe recipe = recipe_for(rules, goal);
    struct hanoi_generator generator;
    int farthest = find_chances(goal);
    REQUIRE(hanoi_generator_open(&generator, &recipe, &work));
    REQUIRE(count_clamp(&generator.least) == 1 &&
            count_clamp(&generator.most) == (uint64_t)farthest);
    struct count sure = hanoi_recipe_sure_distance(&recipe, &work);
    REQUIRE(count_compare(&sure, &generator.most) <= 0);
    check_draws(&generator, farthest, draws_for_each);
    hanoi_generator_close(&generator);
    REQUIRE(work.held == 0);
}

static void check_size(enum hanoi_rules rules, int disks, int pegs, int goal_step,
                       int draws_for_each) {
    measure_plainly(rules, disks, pegs);
    for (int peg = 0; peg < pegs; peg++) {
        check_every_distance(rules, tower_number(peg), draws_for_each);
    }
    for (int goal = 1; goal < plain.positions; goal += goal_step) {
        check_every_distance(rules, goal, draws_for_each);
    }
    check_every_distance(rules, RANDOM_GOAL, draws_for_each);
}

START_TEST(distances_goals_and_starts_are_drawn_evenly) {
    check_size((enum hanoi_rules)_i, 1, 3, 1, 20);
    check_size((enum hanoi_rules)_i, 3, 3, 1, 20);
    check_size((enum hanoi_rules)_i, 2, 4, 3, 20);
    check_size((enum hanoi_rules)_i, 2, 5, 7, 10);
}
END_TEST

START_TEST(larger_puzzles_are_drawn_evenly) {
    check_size((enum hanoi_rules)_i, 4, 3, 1, 20);
    check_size((enum hanoi_rules)_i, 5, 3, 29, 2);
    check_size((enum hanoi_rules)_i, 3, 4, 5, 15);
    check_size((enum hanoi_rules)_i, 3, 5, 31, 1);
}
END_TEST

START_TEST(without_a_range_any_start_but_the_goal_is_drawn_evenly) {
    for (int i = 0; i < 4; i++) {
        int wanted_goal = i % 2 ? RANDOM_GOAL : 5;
        measure_plainly((enum hanoi_rules)_i, 2, 3 + i / 2);
        int pairs = 0;
        for (int start = 0; start < plain.positions; start++) {
            for (int goal = 0; goal < plain.positions; goal++) {
                bool possible =
                    start != goal && (wanted_goal == RANDOM_GOAL || goal == wanted_goal);
                chances[start][goal] = possible;
                pairs += possible;
            }
        }
        struct work work = {.positions = WORK_QUICK_POSITIONS};
        struct hanoi_recipe recipe = recipe_for((enum hanoi_rules)_i, wanted_goal);
        struct hanoi_generator generator;
        recipe.has_range = false;
        REQUIRE(hanoi_generator_open(&generator, &recipe, &work));
        check_draws(&generator, pairs, 20);
        hanoi_generator_close(&generator);
    }
}
END_TEST

/* Eight disks on five pegs fill several chunks of a table, whose entries differ in weight. */
START_TEST(every_start_comes_evenly_from_a_table_of_several_chunks) {
    enum { DISKS = 8, PEGS = 5, DISTANCE = 14, DRAWS_FOR_EACH = 6 };
    struct hanoi_recipe recipe = {HANOI_CLASSIC, hanoi_tower(DISKS, PEGS, 2), .has_range = true,
                                  count_of(DISTANCE), count_of(DISTANCE)};
    int positions = plain_hanoi_position_count(DISKS, PEGS);
    int *distances = plain_hanoi_distances(HANOI_CLASSIC, &recipe.goal);
    int *drawn = calloc((size_t)positions, sizeof *drawn);
    int starts = 0;
    for (int i = 0; i < positions; i++) {
        starts += distances[i] == DISTANCE;
    }
    struct work work = {.positions = WORK_QUICK_POSITIONS};
    struct hanoi_generator generator;
    struct prng prng = prng_from(hanoi_recipe_key(&recipe));
    REQUIRE(hanoi_generator_open(&generator, &recipe, &work));
    double squares = 0;
    for (int i = 0; i < starts * DRAWS_FOR_EACH; i++) {
        REQUIRE(hanoi_generator_draw(&generator, &prng));
        int start = plain_hanoi_number(&generator.puzzle.start);
        REQUIRE(distances[start] == DISTANCE);
        squares += 2 * drawn[start]++ + 1;
    }
    double excess = squares / DRAWS_FOR_EACH - starts * DRAWS_FOR_EACH - (starts - 1);
    ck_assert(excess * excess < 5 * 5 * 2 * starts);
    hanoi_generator_close(&generator);
    free(distances);
    free(drawn);
}
END_TEST

START_TEST(a_thousand_disks_have_the_distance_that_was_drawn) {
    enum hanoi_rules rules = (enum hanoi_rules)_i;
    struct hanoi_recipe recipe = {rules, hanoi_tower(1000, 3, 0), .random_goal = true,
                                  .has_range = true};
    struct work work = {0};
    const struct count ends[] = {count_of(20), count_of(UINT64_MAX),
                                 hanoi_recipe_sure_distance(&recipe, &work)};
    for (int i = 0; i < 2 * LENGTH(ends); i++) {
        recipe.most = ends[i / 2];
        recipe.least = i % 2 ? recipe.most : count_of(1);
        struct hanoi_generator generator;
        struct prng prng = prng_from(hanoi_recipe_key(&recipe));
        REQUIRE(hanoi_generator_open(&generator, &recipe, &work) &&
                hanoi_generator_draw(&generator, &prng));
        struct hanoi_plan plan = hanoi_solver_plan(&generator.solver);
        ck_assert_int_eq(count_compare(&plan.length, &generator.distance), 0);
        ck_assert_int_ge(count_compare(&plan.length, &recipe.least), 0);
        hanoi_plan_clear(&plan);
        hanoi_generator_close(&generator);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("hanoi generator");
    TCase *tests = suite_case(suite, "quick");
    tcase_add_loop_test(tests, distances_goals_and_starts_are_drawn_evenly, 0, HANOI_RULE_COUNT);
    tcase_add_loop_test(tests, without_a_range_any_start_but_the_goal_is_drawn_evenly, 0,
                        HANOI_RULE_COUNT);
    tcase_add_loop_test(tests, a_thousand_disks_have_the_distance_that_was_drawn, 0,
                        HANOI_RULE_COUNT);
    tests = suite_long_case(suite, "long");
    tcase_add_loop_test(tests, larger_puzzles_are_drawn_evenly, 0, HANOI_RULE_COUNT);
    tcase_add_test(tests, every_start_comes_evenly_from_a_table_of_several_chunks);
    return suite;
}

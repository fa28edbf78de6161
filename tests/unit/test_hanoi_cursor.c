#include "solver/hanoi/plan/cursor.h"
#include "solver/hanoi/solve.h"
#include "tests/support/plain_hanoi.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

static struct work work = {.positions = WORK_QUICK_POSITIONS};

/* Stands after `offset` moves, with `board` the position there. */
static struct hanoi_cursor cursor_at(const struct hanoi_puzzle *puzzle, struct count offset,
                                     struct hanoi_position *board) {
    struct hanoi_plan plan;
    struct hanoi_cursor cursor;
    REQUIRE(hanoi_solve(puzzle, HANOI_SHORTEST, &work, &plan) && hanoi_cursor_open(&cursor, &plan));
    *board = puzzle->start;
    hanoi_cursor_skip(&cursor, offset, board);
    return cursor;
}

static struct hanoi_puzzle tower(enum hanoi_rules rules, int disks, int pegs) {
    return (struct hanoi_puzzle){rules, hanoi_tower(disks, pegs, 0),
                                 hanoi_tower(disks, pegs, pegs - 1)};
}

/* Steps from the offset, and requires that each board is the one that a seek gives. */
static void check_steps_from(const struct hanoi_puzzle *puzzle, struct count offset, int steps) {
    const struct count one = count_of(1);
    struct hanoi_position stepped;
    struct hanoi_position sought;
    struct hanoi_cursor cursor = cursor_at(puzzle, offset, &stepped);
    struct hanoi_move move;
    for (; steps > 0 && hanoi_cursor_read(&cursor, &move, 1); steps--) {
        REQUIRE(plain_hanoi_play(puzzle->rules, &stepped, move));
        count_add(&offset, &one);
        struct hanoi_cursor other = cursor_at(puzzle, offset, &sought);
        hanoi_cursor_close(&other);
        REQUIRE(hanoi_unsettled(&stepped, &sought) == 0);
    }
    REQUIRE(steps == 0 || hanoi_unsettled(&stepped, &puzzle->goal) == 0);
    hanoi_cursor_close(&cursor);
}

START_TEST(the_classic_tower_is_the_textbook_solution_in_batches_of_any_size) {
    enum { DISKS = 12, MOVES = (1 << DISKS) - 1 };
    static struct hanoi_move expected[MOVES];
    static struct hanoi_move moves[MOVES + 200];
    uint64_t seed = (uint64_t)_i;
    int from = _i % 3;
    int to = (from + 1 + _i / 3) % 3;
    plain_hanoi_tower(expected, DISKS, from, to);
    struct hanoi_puzzle puzzle = {HANOI_CLASSIC, hanoi_tower(DISKS, 3, from),
                                  hanoi_tower(DISKS, 3, to)};
    struct hanoi_position board;
    struct hanoi_cursor cursor = cursor_at(&puzzle, count_of(0), &board);
    size_t made = 0;
    for (size_t count = 1; count; made += count) {
        count = hanoi_cursor_read(&cursor, moves + made, 1 + (size_t)random_below(&seed, 200));
    }
    hanoi_cursor_close(&cursor);
    ck_assert_uint_eq(made, MOVES);
    ck_assert(memcmp(moves, expected, sizeof expected) == 0);
}
END_TEST

START_TEST(seeking_equals_stepping_for_every_method) {
    uint64_t seed = 4;
    for (int pegs = 3; pegs <= 5; pegs++) {
        struct hanoi_puzzle puzzle = tower((enum hanoi_rules)_i, pegs > 3 && !_i ? 20 : 4, pegs);
        check_steps_from(&puzzle, count_of(0), 1000);
        puzzle.start = plain_hanoi_random(5, pegs, &seed);
        puzzle.goal = plain_hanoi_random(5, pegs, &seed);
        check_steps_from(&puzzle, count_of(0), 1000);
    }
}
END_TEST

START_TEST(steps_cross_2_to_the_64_and_2_to_the_999) {
    uint64_t seed = 5;
    struct hanoi_puzzle puzzles[] = {tower((enum hanoi_rules)_i, 1000, 3),
                                     {(enum hanoi_rules)_i, plain_hanoi_random(1000, 3, &seed),
                                      plain_hanoi_random(1000, 3, &seed)}};
    static const int powers[] = {64, 999};
    for (int i = 0; i < 4; i++) {
        struct count offset = {{0}};
        struct count four = count_of(4);
        offset.limbs[powers[i % 2] / 64] = (mp_limb_t)1 << powers[i % 2] % 64;
        count_take(&offset, &four);
        check_steps_from(&puzzles[i / 2], offset, 8);
    }
}
END_TEST

START_TEST(a_solution_resumed_midway_on_four_pegs_is_the_rest_of_it) {
    struct hanoi_puzzle puzzle = tower(HANOI_CLASSIC, 1000, 4);
    struct hanoi_position midway;
    struct hanoi_cursor cursor = cursor_at(&puzzle, count_of(932385860354049 - 12345), &midway);
    hanoi_cursor_close(&cursor);
    puzzle.start = midway;
    cursor = cursor_at(&puzzle, count_of(0), &midway);
    ck_assert_uint_eq(count_clamp(&cursor.plan.length), 12345);
    hanoi_cursor_close(&cursor);
    check_steps_from(&puzzle, count_of(12340), 10);
}
END_TEST

START_TEST(far_moves_are_the_known_ones) {
    static const struct {
        int disks;
        const char *number;
        int disk, from, to, on_first_peg;
    } known[] = {
        {20, "1000000", 7, 1, 2, 3},
        {64, "9007199254740993", 1, 2, 3, 10},
        {64, "1000000000000000000", 19, 1, 2, 17},
        {64, "9223372036854775808", 64, 1, 3, 0},
        {64, "18446744073709551615", 1, 2, 3, 0},
        {65, "18446744073709551616", 65, 1, 3, 0},
        {100, "100000000000000000000000000000", 30, 2, 1, 27},
    };
    for (int i = 0; i < LENGTH(known); i++) {
        struct hanoi_puzzle puzzle = tower(HANOI_CLASSIC, known[i].disks, 3);
        struct count offset = count_from_digits(known[i].number, strlen(known[i].number));
        struct count one = count_of(1);
        ck_assert_str_eq(count_digits(&offset).text, known[i].number);
        count_take(&offset, &one);
        struct hanoi_position board;
        struct hanoi_move move;
        struct hanoi_cursor cursor = cursor_at(&puzzle, offset, &board);
        ck_assert_uint_eq(hanoi_cursor_read(&cursor, &move, 1), 1);
        hanoi_cursor_close(&cursor);
        ck_assert(move.disk + 1 == known[i].disk && move.from + 1 == known[i].from &&
                  move.to + 1 == known[i].to && plain_hanoi_play(HANOI_CLASSIC, &board, move));
        int on_first_peg = 0;
        for (int disk = 0; disk < board.disks; disk++) {
            on_first_peg += board.peg_of[disk] == 0;
        }
        ck_assert_int_eq(on_first_peg, known[i].on_first_peg);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("hanoi cursor");
    TCase *tests = suite_case(suite, "cursor");
    tcase_add_loop_test(tests, the_classic_tower_is_the_textbook_solution_in_batches_of_any_size, 0,
                        6);
    tcase_add_loop_test(tests, seeking_equals_stepping_for_every_method, 0, HANOI_RULE_COUNT);
    tcase_add_loop_test(tests, steps_cross_2_to_the_64_and_2_to_the_999, 0, HANOI_RULE_COUNT);
    tcase_add_test(tests, a_solution_resumed_midway_on_four_pegs_is_the_rest_of_it);
    tcase_add_test(tests, far_moves_are_the_known_ones);
    return suite;
}

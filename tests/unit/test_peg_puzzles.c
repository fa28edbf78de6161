/* GET /pegs/puzzles, in-process. */
#include "tests/support/ask.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>

static struct answer ask_puzzles(const char *query, const char *more) {
    char target[512];
    snprintf(target, sizeof target, "/pegs/puzzles?%s%s", query, more);
    return ask(target, NULL);
}

static const cJSON *item_of(struct answer answer, int index) {
    ck_assert_int_eq(answer.status, 200);
    return cJSON_GetArrayItem(cJSON_GetObjectItem(answer.json, "puzzles"), index);
}

/* The second puzzle of each query. Users rely on these from release to release: a change that
 * makes one fail is wrong, and the rows must never be edited. */
static const struct {
    const char *query, *start, *win_chance;
    int middle_move_from;
} PINNED[] = {
    {"seed=0", "001111111001110", "0.0703878110424", 14},
    {"shape=triangle5&pegs=6-12&winning_jumps=1&seed=2026-12-25", "111111011110100",
     "0.00014442622287", 1},
    {"shape=english&seed=2026-12-25", "010110000000100000100101100001001", "0.0416666666667", 24},
    {"shape=english&pegs=6&finish=17&offset=1000000000000000000000",
     "000010010000000000001110000100000", "0.0416666666667", 23},
    {"shape=english&pegs=12&winning_jumps=1&finish=17&seed=%C3%A9",
     "010101000101000011000110101010000", "5.72675540123e-06", 3},
    {"shape=english&pegs=11&symmetric=true", "000000001110011010110001000101000",
     "0.000131148781529", 28},
    {"shape=english&pegs=12&win_chance=0.1-1", "000011010000110010010100010101010", "0.125", 31},
    {"shape=english&pegs=15&winning_jumps=2&finish=17", "001010000111011100010101101010100",
     "2.81929582835e-09", 16},
    {"shape=english&pegs=16&win_chance=0.001-0.01&finish=17", "100101010101010010110100011101010",
     "0.00105835637263", 13},
    {"shape=english&pegs=24", "111111110101111111000001100111111", "null", 5},
    {"shape=english&pegs=27&symmetric=true", "111111110111011101101111111111001", "null", 11},
    {"shape=french&pegs=34", "1111111111111111001111111011111111111", "null", 37},
    {"shape=triangle8&pegs=20-33&symmetric=true", "010111110101111111101111111011101110", "null",
     25},
    {"shape=triangle10&pegs=52", "1111111111111111111111101111111001111111111111111111111", "null",
     51},
    {"shape=diamond&pegs=39", "11111111101111111111111111101111111111111", "null", 36},
    {"layout=ooooo/oooooo/ooooooo/oooo&grid=triangle&pegs=9", "0010000101001111101000",
     "0.0057824441505", 2},
};

START_TEST(a_seed_keeps_its_puzzles) {
    struct answer answer = ask_puzzles(PINNED[_i].query, "&limit=2&solutions=true");
    const cJSON *item = item_of(answer, 1);
    ck_assert_str_eq(cJSON_GetObjectItem(item, "start")->valuestring, PINNED[_i].start);
    ck_assert_str_eq(member(answer, "puzzles.1.win_chance"), PINNED[_i].win_chance);
    const cJSON *moves = cJSON_GetObjectItem(item, "moves");
    const cJSON *middle = cJSON_GetArrayItem(moves, cJSON_GetArraySize(moves) / 2);
    ck_assert_int_eq(cJSON_GetObjectItem(middle, "from")->valueint, PINNED[_i].middle_move_from);
}
END_TEST

START_TEST(a_puzzle_is_the_same_on_any_page_and_under_any_budget) {
    const char *query = "shape=english&pegs=5-20&seed=a";
    char *expected = cJSON_PrintUnformatted(item_of(ask_puzzles(query, "&limit=8"), 6));
    ask_service.max_positions = 1;
    struct answer answer = ask_puzzles(query, "&offset=6&limit=1");
    ck_assert_str_eq(member(answer, "puzzles.0"), expected);
    ASSERT_MEMBER(answer, "puzzles.0.id", "'7'");
    ASSERT_MEMBER(answer, "next",
                  "'/pegs/puzzles?shape=english&pegs=5-20&seed=a&offset=7&limit=1'");
    answer = ask_puzzles(query, "&offset=6&limit=1&format=ndjson");
    ck_assert_uint_eq(answer.length, strlen(expected) + 1);
    ASSERT_CONTAINS(answer.text, expected);
    ck_assert_str_ne(member(ask_puzzles(query, "b&offset=6&limit=1"), "puzzles.0"), expected);
    free(expected);
}
END_TEST

static const char *const SAME_MEANING[][2] = {
    {"", "shape=triangle&pegs=10&symmetric=false&seed=0"},
    {"win_chance=0.01-0.5", "win_chance=1e-2+-+.50"},
    {"pegs=4&win_chance=0.5", "pegs=4-4&win_chance=5e-1-0.5"},
    {"shape=english&finish=17", "shape=english&finish=d4"},
};

START_TEST(requests_that_mean_the_same_get_the_same_bytes) {
    struct answer answer = ask_puzzles(SAME_MEANING[_i][0], "");
    ck_assert_int_eq(answer.status, 200);
    char *expected = strdup(answer.text);
    ck_assert_str_eq(ask_puzzles(SAME_MEANING[_i][1], "").text, expected);
    free(expected);
}
END_TEST

static const char *const BOARDS[] = {"shape=triangle3", "shape=triangle4&finish=2",
                                     "shape=wiegleb&finish=1&pegs=18", "layout=-oo/oooo/oooo/-oo",
                                     "layout=ooo/oooo/ooooo&grid=triangle&finish=1"};

START_TEST(the_check_route_takes_a_puzzle_and_its_moves) {
    struct answer answer = ask_puzzles(BOARDS[_i], "&limit=1&solutions=true");
    const cJSON *item = item_of(answer, 0);
    char target[256];
    snprintf(target, sizeof target, "/pegs/check?%s",
             cJSON_GetObjectItem(item, "puzzle")->valuestring);
    char *moves = cJSON_PrintUnformatted(cJSON_GetObjectItem(item, "moves"));
    ASSERT_MEMBER(ask(target, moves), "solved", "true");
    free(moves);
}
END_TEST

START_TEST(text_draws_each_puzzle_with_its_facts) {
    struct answer answer =
        ask_puzzles("layout=ooo&finish=3", "&limit=1&format=text&solutions=true");
    ASSERT_CONTAINS(answer.text, "Puzzle 1: layout=ooo&grid=square&start=110&finish=3\n\nx x .\n\n"
                                 "2 pegs and 1 legal jump, of which 1 keeps the win. Random play "
                                 "wins with a chance of 1.\n1. 1 over 2 to 3\n");
}
END_TEST

static const struct {
    const char *query, *parameter, *detail;
} REFUSALS[] = {
    {"pegs=15", "'pegs'", "at least 2 pegs and at most 14"},
    {"pegs=0-1", "'pegs'", "at least 2 pegs and at most 14"},
    {"pegs=99999999999999999999999", "'pegs'", "at most 14"},
    {"pegs=9-5", "'pegs'", "is reversed"},
    {"pegs=many", "'pegs'", "fewer than the board's 15 holes"},
    {"shape=triangle3&pegs=5", "'pegs'", "at most 4"},
    {"shape=french&finish=19&pegs=36", "'pegs'",
     "with this finish has at least 2 pegs and at most 35"},
    {"winning_jumps=0", "'winning_jumps'", "1 winning jump or more"},
    {"pegs=3&winning_jumps=4", "'winning_jumps'", "The most that can be had is 2."},
    {"pegs=14&win_chance=0.005-0.006", "'win_chance'",
     "are 0.00343087794384 and 0.00686175588768."},
    {"pegs=2&win_chance=0-0.1", "'win_chance'", "The least that can be had is"},
    {"win_chance=0", "'win_chance'", "above 0 and at most 1"},
    {"win_chance=1-10", "'win_chance'", "above 0 and at most 1"},
    {"win_chance=0.1-0.01", "'win_chance'", "is reversed"},
    {"win_chance=nan", "'win_chance'", "is not a range"},
    {"win_chance=0x0.8", "'win_chance'", "is not a range"},
    {"win_chance=-0.5", "'win_chance'", "is not a range"},
    {"win_chance=0.1-", "'win_chance'", "is not a range"},
    {"win_chance=0,5", "'win_chance'", "is not a range"},
    {"win_chance=0.5%00", "'win_chance'", ""},
    {"layout=oo", "'layout'", "three holes in a line"},
    {"layout=ooo&finish=2", "'finish'", "no jump lands there"},
    {"layout=oooo/o&symmetric=true", "'symmetric'", "no reflection or rotation"},
    {"layout=ooo&symmetric=true", "'symmetric'", "no such start can be won"},
    {"limit=1001", "'limit'", "1000"},
};

START_TEST(a_refusal_says_what_can_be_had) {
    struct answer answer = ask_puzzles(REFUSALS[_i].query, "");
    ck_assert_int_eq(answer.status, 400);
    ASSERT_MEMBER(answer, "parameter", REFUSALS[_i].parameter);
    ASSERT_CONTAINS(member(answer, "detail"), REFUSALS[_i].detail);
}
END_TEST

START_TEST(a_search_that_runs_out_gives_no_list) {
    struct answer answer = ask_puzzles("shape=english&winning_jumps=40", "");
    ck_assert_int_eq(answer.status, 422);
    ASSERT_CONTAINS(member(answer, "detail"), "very rare, or too hard to judge");
    answer = ask_puzzles("shape=wiegleb&pegs=30&win_chance=0-1", "");
    ck_assert_int_eq(answer.status, 422);
    ASSERT_CONTAINS(member(answer, "detail"), "too many positions ahead");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("peg puzzles");
    TCase *quick = suite_unthreaded_case(suite, "quick");
    tcase_add_loop_test(quick, a_seed_keeps_its_puzzles, 0, LENGTH(PINNED));
    tcase_add_test(quick, a_puzzle_is_the_same_on_any_page_and_under_any_budget);
    tcase_add_loop_test(quick, requests_that_mean_the_same_get_the_same_bytes, 0,
                        LENGTH(SAME_MEANING));
    tcase_add_loop_test(quick, the_check_route_takes_a_puzzle_and_its_moves, 0, LENGTH(BOARDS));
    tcase_add_test(quick, text_draws_each_puzzle_with_its_facts);
    tcase_add_loop_test(quick, a_refusal_says_what_can_be_had, 0, LENGTH(REFUSALS));
    tcase_add_test(suite_long_case(suite, "long"), a_search_that_runs_out_gives_no_list);
    return suite;
}

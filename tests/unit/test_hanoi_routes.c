/* /hanoi/puzzles, and what the Hanoi routes must agree on. */
#include "solver/tables.h"
#include "tests/support/ask.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>

#define PUZZLES "/hanoi/puzzles?"

static struct answer ask_with(const char *before, const char *query, const char *body) {
    char target[512];
    snprintf(target, sizeof target, "%s%s", before, query);
    return ask(target, body);
}

/* Users rely on these from release to release, so they must never be changed to suit the code.
 * There is one for each way of drawing. */
static const struct {
    const char *query, *puzzle, *distance;
} pinned[] = {
    {"n=7&distance=20-90", "'start=5,3,2,1//7,6,4&goal=//7,6,5,4,3,2,1&rules=classic'", "'24'"},
    {"n=7&goal=random", "'start=6,2,1/3/7,5,4&goal=6,5,4,3/7,2/1&rules=classic'", "'34'"},
    {"n=7&goal=random&distance=20-90", "'start=4,2,1/7,5/6,3&goal=5,2/7,6,4,3,1/&rules=classic'",
     "'42'"},
    {"n=6&rules=cyclic&goal=random&distance=100-400",
     "'start=3,1/2/6,5,4&goal=5,4,3/6,2,1/&rules=cyclic'", "'386'"},
    {"goal=4,1/3/2&rules=adjacent&distance=5-60", "'start=/3/4,2,1&goal=4,1/3/2&rules=adjacent'",
     "'52'"},
    {"n=7&pegs=5&to=2&distance=8-15", "'start=3/4/6,2,1/5/7&goal=/7,6,5,4,3,2,1///&rules=classic'",
     "'12'"},
    {"n=6&pegs=4", "'start=/5,4,3/6,1/2&goal=///6,5,4,3,2,1&rules=classic'", "'12'"},
    {"n=5&pegs=4&goal=random&distance=6-13", "'start=/3,2/5/4,1&goal=/4,3,1/5,2/&rules=classic'",
     "'6'"},
    {"n=4&pegs=4&rules=cyclic&distance=1-99", "'start=4,1//2/3&goal=///4,3,2,1&rules=cyclic'",
     "'27'"},
};

START_TEST(a_seed_keeps_its_puzzles_whatever_the_page_the_effort_and_the_tables) {
    static const struct table_family *const no_families[] = {NULL};
    struct answer answer =
        ask_with(PUZZLES "seed=2026-12-25&offset=41&limit=1&", pinned[_i].query, NULL);
    ASSERT_MEMBER(answer, "puzzles.0.id", "'42'");
    ASSERT_MEMBER(answer, "puzzles.0.puzzle", pinned[_i].puzzle);
    ASSERT_MEMBER(answer, "puzzles.0.distance", pinned[_i].distance);

    struct tables *usual = ask_service.tables;
    ask_service.tables = tables_new(&(struct tables_settings){.families = no_families});
    answer = ask_with(PUZZLES "seed=2026-12-25&offset=39&effort=full&solutions&", pinned[_i].query,
                      NULL);
    ASSERT_MEMBER(answer, "puzzles.2.puzzle", pinned[_i].puzzle);
    tables_free(ask_service.tables);
    ask_service.tables = usual;
}
END_TEST

START_TEST(a_distance_past_64_bits_keeps_its_puzzle) {
    ASSERT_MEMBER(
        ask(PUZZLES "seed=2026-12-25&offset=41&n=70&distance=1000000000000000000000", NULL),
        "puzzles.0.start.0", "[70,68,66,59,57,52,46,44,43,38,37,36,31,29,28,23]");
}
END_TEST

START_TEST(a_seed_keeps_its_solutions) {
    static const struct {
        const char *query, *pegs;
    } solutions[] = {
        {"n=4&distance=5&goal=random", "12 32 31 21 23 "},
        {"n=5&pegs=4&distance=7", "23 41 24 14 31 34 14 "},
        {"n=4&pegs=4&goal=random&distance=7", "24 14 13 12 42 41 31 "},
    };
    struct answer answer =
        ask_with(PUZZLES "solutions&limit=1&format=ndjson&", solutions[_i].query, NULL);
    char pegs[64] = "";
    const cJSON *move = NULL;
    cJSON_ArrayForEach(move, cJSON_GetObjectItem(answer.json, "moves")) {
        snprintf(pegs + strlen(pegs), sizeof pegs - strlen(pegs), "%d%d ",
                 cJSON_GetObjectItem(move, "from")->valueint,
                 cJSON_GetObjectItem(move, "to")->valueint);
    }
    ck_assert_str_eq(pegs, solutions[_i].pegs);
}
END_TEST

START_TEST(check_calls_a_drawn_solution_optimal) {
    struct answer item =
        ask_with(PUZZLES "solutions&limit=1&format=ndjson&", pinned[_i].query, NULL);
    char *query = strdup(cJSON_GetStringValue(cJSON_GetObjectItem(item.json, "puzzle")));
    char *moves = cJSON_PrintUnformatted(cJSON_GetObjectItem(item.json, "moves"));
    char *distance = strdup(member(item, "distance"));
    struct answer grade = ask_with("/hanoi/check?", query, moves);
    ASSERT_MEMBER(grade, "optimal", "true");
    ASSERT_MEMBER(grade, "best_known", distance);
    free(query);
    cJSON_free(moves);
    free(distance);
}
END_TEST

START_TEST(a_page_has_its_summary_its_link_and_a_text_form) {
    ck_assert_str_eq(
        ask(PUZZLES "seed=1&distance=4-7&n=3&limit=2", NULL).text,
        double_quoted(
            "{'n':3,'pegs':3,'rules':'classic','seed':'1','offset':'0',"
            "'next':'/hanoi/puzzles?n=3&distance=4-7&seed=1&offset=2&limit=2','puzzles':[\n"
            "{'id':'1','puzzle':'start=3//2,1&goal=//3,2,1&rules=classic',"
            "'start':[[3],[],[2,1]],'goal':[[],[],[3,2,1]],'distance':'7'},\n"
            "{'id':'2','puzzle':'start=1/3,2/&goal=//3,2,1&rules=classic',"
            "'start':[[1],[3,2],[]],'goal':[[],[],[3,2,1]],'distance':'7'}\n]}\n"));
    ASSERT_MEMBER(ask(PUZZLES "goal=RANDOM&n=2", NULL), "next",
                  "'/hanoi/puzzles?n=2&goal=random&offset=10&limit=10'");
    const char *text =
        ask(PUZZLES "n=3&distance=3&limit=1&solutions&format=text&goal=random", NULL).text;
    ASSERT_CONTAINS(
        text, "Seed: 0\n\nPuzzle 1: 3 moves\nstart=/3/2,1&goal=3,2/1/&rules=classic\nStart\n");
    ASSERT_CONTAINS(text, "Solution\nMove disk 3 from peg 2 to peg 1\n");
}
END_TEST

START_TEST(a_taller_tower_is_served_up_to_the_distance_that_uncovers_an_unknown_disk) {
    ask_service.max_positions = 4 << 8; /* five disks on four pegs; a sixth can leave at move 9 */
    ASSERT_MEMBER(ask(PUZZLES "n=30&pegs=4&rules=cyclic&distance=8", NULL), "puzzles.9.distance",
                  "'8'");
    ASSERT_CONTAINS(ask(PUZZLES "n=30&pegs=4&rules=cyclic&distance=9", NULL).text,
                    "a distance of up to 8");
    ask_service.max_positions = 64 << 20;
}
END_TEST

static const struct {
    const char *query;
    int status;
    const char *says;
} refusals[] = {
    {"n=5&distance=32", 400, "run from 1 to 31."},
    {"n=5&distance=0", 400, "run from 1 to 31."},
    {"n=5&distance=9-3", 400, "run from 1 to 31."},
    {"n=5&distance=far", 400, "run from 1 to 31."},
    {"n=3&to=2&rules=adjacent&distance=14-20", 400, "run from 1 to 13."},
    {"n=1000&rules=adjacent&distance=0", 400, "run from 1 to just over 1.32207e477."},
    {"n=5&pegs=4&distance=14-99999999999999999999999", 400, "run from 1 to 13."},
    {"n=5&pegs=4&goal=random&distance=14", 400, "run from 1 to 13."},
    {"n=5&pegs=4&distance=3-1", 400, "run from 1 to 13 at least."},
    {"n=20&pegs=4", 400, "up to 13 disks, not 20. Use fewer disks, or a distance of up to 56."},
    {"n=11&pegs=4&goal=random", 400, "up to 10 disks, not 11. Use fewer disks, or effort=full."},
    {"n=0", 400, "from 1 to 1000"},
    {"goal=//", 400, "has no disks"},
    {"goal=random", 400, "n is missing"},
    {"n=3&to=2&goal=random", 400, "only one of them"},
    {"n=3&limit=10001", 400, "from 0 to 10000"},
    {"n=64&distance=1000000000000&solutions", 422, "too long for one reply"},
};

START_TEST(a_refusal_says_what_can_be_had) {
    struct answer answer = ask_with(PUZZLES, refusals[_i].query, NULL);
    ck_assert_int_eq(answer.status, refusals[_i].status);
    ASSERT_CONTAINS(answer.text, refusals[_i].says);
}
END_TEST

/* `distance` is null where it is not proved. */
static const struct {
    const char *query, *distance;
} agreed[] = {
    {"n=6&pegs=5", "'15'"},
    {"n=1000&pegs=64", "'3873'"},
    {"n=12&pegs=5", "null"},
    {"start=5,3,2,1//7,6,4", "'24'"},
    {"start=3/4/6,2,1/5/7&to=2", "'12'"},
    {"start=4,1//2/3&rules=cyclic", "'27'"},
    {"start=14,9,8,1/13,12,5,2/11,7,4/10,6,3", "null"},
    {"start=11/10,9,8,7,6,5,4,3,2,1//&goal=/10,9,8,7,6,5,4,3,2,1/11/", "'1'"},
};

START_TEST(the_three_routes_agree_on_what_is_proved) {
    bool proved = strcmp(agreed[_i].distance, "null") != 0;
    struct answer answer = ask_with("/hanoi?boards=false&limit=1&", agreed[_i].query, NULL);
    char *total = strdup(member(answer, "total_moves"));
    char *first_move = strdup(member(answer, "moves.0"));
    ASSERT_MEMBER(answer, "optimal", proved ? "true" : "null");
    ck_assert((strcmp(member(answer, "lower_bound"), total) == 0) == proved);

    answer = ask_with("/hanoi/hints?", agreed[_i].query, NULL);
    ASSERT_MEMBER(answer, "distance", agreed[_i].distance);
    ASSERT_MEMBER(answer, "suggested", first_move);
    ASSERT_MEMBER(answer, "best", proved ? first_move : "null");

    answer = ask_with("/hanoi/check?", agreed[_i].query, "[]");
    ASSERT_MEMBER(answer, "best_known", total);
    ASSERT_MEMBER(answer, "remaining", agreed[_i].distance);
    free(total);
    free(first_move);
}
END_TEST

START_TEST(random_goals_are_charged_for_the_searches_that_they_need) {
    ask_service.max_positions = 1 << 16;
    struct answer refusal = ask("/hanoi/puzzles?n=6&pegs=4&goal=random&limit=100", NULL);
    ck_assert_int_eq(refusal.status, 422);
    ASSERT_CONTAINS(refusal.text, "allows 16 such puzzles");
    ck_assert_int_eq(ask("/hanoi/puzzles?n=6&pegs=4&goal=random&limit=16", NULL).status, 200);
    ck_assert_int_eq(ask("/hanoi/puzzles?n=6&pegs=4&goal=random&distance=3&limit=100", NULL).status,
                     200);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("hanoi routes");
    TCase *tests = suite_unthreaded_case(suite, "quick");
    tcase_add_loop_test(tests, a_seed_keeps_its_puzzles_whatever_the_page_the_effort_and_the_tables,
                        0, LENGTH(pinned));
    tcase_add_test(tests, a_distance_past_64_bits_keeps_its_puzzle);
    tcase_add_loop_test(tests, a_seed_keeps_its_solutions, 0, 3);
    tcase_add_loop_test(tests, check_calls_a_drawn_solution_optimal, 0, LENGTH(pinned));
    tcase_add_test(tests, a_page_has_its_summary_its_link_and_a_text_form);
    tcase_add_test(tests,
                   a_taller_tower_is_served_up_to_the_distance_that_uncovers_an_unknown_disk);
    tcase_add_loop_test(tests, a_refusal_says_what_can_be_had, 0, LENGTH(refusals));
    tcase_add_loop_test(tests, the_three_routes_agree_on_what_is_proved, 0, LENGTH(agreed));
    tcase_add_test(tests, random_goals_are_charged_for_the_searches_that_they_need);
    return suite;
}

#include "tests/support/ask.h"
#include "tests/support/suite.h"

#include <stdlib.h>

static const struct {
    const char *clean, *typed;
} spellings[] = {
    {"/hanoi?n=3&to=2&boards=false&limit=2", "/HANOI/?Limit=02&N=3&To=B&boards=NO"},
    {"/hanoi?n=3&to=2", "/hanoi?n=%203+&&to=b&_=17&_x&n=3&"},
    {"/hanoi?n=3&boards=true", "http://example.org:80/hanoi?n=3&boards"},
    {"/hanoi?start=3,2//1&limit=1", "/hanoi?start=[ [3, 2], [], [1] ]&limit=1"},
    {"/hanoi?n=0", "/hanoi?start=//"},
    {"/pegs?empty=1,4", "/pegs?empty=4&empty=1"},
    {"/pegs?empty=1,4", "/pegs?empty=[1, 4]"},
    {"/pegs?empty=1,15", "/pegs?start=.%0Ax x/X X X%0D%0A* * 1 1/●●●●○"},
    {"/pegs/shapes?shape=french", "/pegs/shapes?shape=European&grid=square"},
    {"/pegs?layout=-oo/ooo", "/pegs?layout=-OO%0D%0Aooo"},
    {"/pegs?layout=-oo/ooo", "/pegs?layout=-oo%0A/ooo"},
    {"/pegs?boards=true", "/pegs?boards&boards=1"},
    {"/pegs/games?empty=unique&limit=1", "/pegs/games?empty=UNIQUE&empty=unique&limit=1"},
};

START_TEST(a_request_as_typed_gets_the_bytes_of_the_clean_one) {
    char *clean = ask_text(spellings[_i].clean);
    ck_assert_str_eq(ask(spellings[_i].typed, NULL).text, clean);
    free(clean);
}
END_TEST

#define EIGHT_ROWS(row) row "/" row "/" row "/" row "/" row "/" row "/" row "/" row

static const struct {
    const char *target, *parameter, *detail;
} refusals[] = {
    {"/hanoi", "n", "n is missing"},
    {"/hanoi?n", "n", "has no value"},
    {"/hanoi?n=3&boards=", "boards", "has no value"},
    {"/hanoi?n=-1", "n", "from 0 to 1000"},
    {"/hanoi?n=18446744073709551619", "n", "from 0 to 1000"},
    {"/hanoi?n=3%00x", "n", "n=3\\x00x"},
    {"/hanoi?n=%ff%0a1", "n", "n=\\xFF\\x0A1"},
    {"/hanoi?n=3&n=4", "n", "give it once"},
    {"/hanoi?n=3&limt=1", "limt", "offset and limit"},
    {"/hanoi?n=3&=1", "", "not a parameter"},
    {"/hanoi?n=3&to=D", "to", "1 to 3"},
    {"/hanoi?n=3&offset=1e3", "offset", "digits alone"},
    {"/hanoi?n=3&rules=odd", "rules", "classic, cyclic or adjacent"},
    {"/hanoi?n=3&pegs=4&method=rightward", "method", "three pegs"},
    {"/hanoi?from=1&start=1//", "start", "say the same thing"},
    {"/hanoi?n=4&start=3,2//1", "start", "has 3 disks, but n says 4"},
    {"/hanoi?start=1//&goal=///1", "goal", "has 4 stacks, but start says 3"},
    {"/hanoi?start=4/1,2,3/", "start", "stack 2 has disk 2 on top of the smaller disk 1"},
    {"/hanoi?start=4/1,2,3/", "start", "not top to bottom: 3,2,1."},
    {"/hanoi?start=2,2,3", "start", "bare list"},
    {"/hanoi?start=[2,2,3]", "start", "bare list"},
    {"/hanoi?start=3,1//", "start", "disk 2 is missing"},
    {"/hanoi?start=2,1/1/", "start", "disk 1 appears twice"},
    {"/hanoi?start=2,1,//", "start", "in stack 1 is not a disk"},
    {"/hanoi?start=2/1", "start", "fewer than 3 stacks"},
    {"/hanoi?start=" EIGHT_ROWS("///////") "/", "start", "more than 64 stacks"},
    {"/hanoi?goal=[[3,2],[1]", "goal", "brackets"},
    {"/hanoi?goal=[[1],[],[]]x", "goal", "brackets"},
    {"/pegs?empty=0", "empty", "empty=0 is not a hole: triangle5 has holes 1 to 15."},
    {"/pegs?empty=1,16", "empty", "empty=16 is not a hole"},
    {"/pegs?empty=unique", "empty", "means several starts"},
    {"/pegs?shape=triangle3&empty=1,2,3,4,5,6", "empty", "at least one peg"},
    {"/pegs?start=0111", "start", "describes 4 holes, and the board has 15"},
    {"/pegs?start=ooooooooooooooo", "start", "no peg"},
    {"/pegs?start=01111111111111é", "start", "\"é\""},
    {"/pegs?format=ndjson", "format", "json or text"},
    {"/pegs?shape=english%00", "shape", "not a board"},
    {"/pegs?shape=english&layout=ooo", "layout", "say the same thing"},
    {"/pegs?shape=english&grid=triangle", "grid", "not the grid of english"},
    {"/pegs?layout=" EIGHT_ROWS("ooooooooo"), "layout", "more than 64 holes"},
    {"/pegs?layout=" EIGHT_ROWS("///o") "/o", "layout", "larger than 32 rows"},
    {"/pegs?layout=--/-", "layout", "no hole"},
    {"/pegs?layout=o%0Aooooo%0A  o", "layout", "- for none"},
    {"/pegs?layout=o", "layout", "no peg"},
    {"/pegs/starts?layout=o", "layout", "no peg"},
    {"/pegs/starts?empty=1", "empty", "not a parameter"},
    {"/pegs/games?empty=unique&finish=1", "finish", "empty=all"},
    {"/pegs/games?empty=unique&empty=1", "empty", "unique or all by itself"},
    {"/pegs/games?effort=full", "effort", "not a parameter"},
};

START_TEST(a_bad_parameter_is_named_with_its_mend) {
    struct answer answer = ask(refusals[_i].target, NULL);
    ck_assert_int_eq(answer.status, 400);
    ck_assert_str_eq(member(answer, "code"), "\"bad_parameter\"");
    ck_assert_str_eq(cJSON_GetObjectItem(answer.json, "parameter")->valuestring,
                     refusals[_i].parameter);
    ASSERT_CONTAINS(cJSON_GetObjectItem(answer.json, "detail")->valuestring, refusals[_i].detail);
}
END_TEST

START_TEST(a_path_is_matched_whole) {
    ck_assert_int_eq(ask("/hanoi%00junk?n=3", NULL).status, 404);
    ck_assert_int_eq(ask("/web/../openapi.yaml", NULL).status, 404);
    ck_assert_int_eq(ask("/web/{file}", NULL).status, 404);
    ck_assert_int_eq(ask("/healthz?any=thing", NULL).status, 200);
    ck_assert_int_eq(ask("/hanoi/check?n=3", NULL).status, 405);
    ck_assert_int_eq(ask("/hanoi?n=3", "").status, 405);
}
END_TEST

START_TEST(a_long_excerpt_is_cut_between_characters) {
    struct excerpt excerpt = text_excerpt(text_of(EIGHT_ROWS("●●●●●●")));
    struct text rest = text_of(excerpt.text);
    uint32_t last = 0;
    while (rest.length) {
        size_t length = text_character(rest, &last);
        ck_assert_uint_gt(length, 0);
        rest = text_after(rest, length);
    }
    ck_assert_uint_eq(last, 0x2026);
    ck_assert_str_eq(text_excerpt(text_of("\xC0\x80\xED\xA0\x80\x1B")).text,
                     "\\xC0\\x80\\xED\\xA0\\x80\\x1B");
}
END_TEST

static const struct {
    const char *target;
    enum cost cost;
} costs[] = {
    {"/hanoi?n=1000&limit=1&effort=full", COST_SMALL},
    {"/hanoi?n=1000&pegs=4&limit=1", COST_LIGHT},
    {"/hanoi?n=3&pegs=4&rules=cyclic", COST_QUICK},
    {"/hanoi/hints?n=3&pegs=4&effort=full", COST_FULL},
    {"/pegs?minimize=turns", COST_SMALL},
    {"/pegs?shape=triangle6&effort=full", COST_QUICK},
    {"/pegs?shape=triangle7&start=1100000000000000000000000000&minimize=turns", COST_FULL},
    {"/pegs/games?shape=triangle7&start=1111111111110000000000000000&limit=0", COST_QUICK},
    {"/pegs/games?shape=triangle7&start=1111111111111000000000000000&limit=0", COST_FULL},
};

START_TEST(only_searches_are_sent_to_workers) {
    ck_assert_int_eq(ask(costs[_i].target, NULL).cost, costs[_i].cost);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("parameters");
    TCase *tests = suite_case(suite, "parameters");
    tcase_add_loop_test(tests, a_request_as_typed_gets_the_bytes_of_the_clean_one, 0,
                        LENGTH(spellings));
    tcase_add_loop_test(tests, a_bad_parameter_is_named_with_its_mend, 0, LENGTH(refusals));
    tcase_add_test(tests, a_path_is_matched_whole);
    tcase_add_test(tests, a_long_excerpt_is_cut_between_characters);
    tcase_add_loop_test(tests, only_searches_are_sent_to_workers, 0, LENGTH(costs));
    return suite;
}

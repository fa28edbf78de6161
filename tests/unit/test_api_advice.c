/* The refusals that a newcomer meets first: each gives advice, and following it succeeds. */
#include "tests/support/ask.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>

/* `followed` is the request with the advice taken. Without it, the advice is that request. */
static const struct {
    const char *refused, *advice, *followed;
} mistakes[] = {
    {"/hanoi", "n=3", "/hanoi?n=3"},
    {"/hanoi/hints", "start=3,2//1", "/hanoi/hints?start=3,2//1"},
    {"/hanoi/puzzles", "goal=3,2//1", "/hanoi/puzzles?goal=3,2//1"},
    {"/hanoi?n=", "give it one, as in n=3.", "/hanoi?n=3"},
    {"/hanoi?start=", "give it one, as in start=3,2//1.", "/hanoi?start=3,2//1"},
    {"/hanoi/puzzles?goal", "give it one, as in goal=3,2//1.", "/hanoi/puzzles?goal=3,2//1"},
    {"/hanoi?n=3&format=", "leave it out", "/hanoi?n=3"},
    {"/hanoi?n=3?format=text", "with &", "/hanoi?n=3&format=text"},
    {"/hanoi?disks=3", "takes n, pegs", "/hanoi?n=3"},
    {"/hanoi?n=3&format=txt", "use json, text", "/hanoi?n=3&format=text"},
    {"/hanoi?n=3&from=0", "1 to 3, or a letter", "/hanoi?n=3&from=B"},
    {"/hanoi?start=3,2,1", "[[3,2],[],[1]]", "/hanoi?start=[[3,2],[],[1]]"},
    {"/hanoi?start=1,2,3//", ": 3,2,1.", "/hanoi?start=3,2,1//"},
    {"/hanoi?n=64", "/hanoi?n=64&offset=0&limit=100", NULL},
    {"/hanoi?n=3&pegs=4&method=rightward", "method=shortest", "/hanoi?n=3&pegs=4&method=shortest"},
    {"/hanoi?n=3&pegs=64&rules=cyclic", "Add effort=full",
     "/hanoi?n=3&pegs=64&rules=cyclic&effort=full"},
    {"/hanoi/puzzles?n=3&distance=100", "from 1 to 7.", "/hanoi/puzzles?n=3&distance=7"},
    {"/hanoi/puzzles?n=30&pegs=7", "a distance of up to 13",
     "/hanoi/puzzles?n=30&pegs=7&distance=13"},
    {"/hanoi/3", "/hanoi?n=3", NULL},
    {"/peg", "/pegs", NULL},
    {"/docs", "/openapi.yaml", NULL},
    {"/pegs?empty=", "leave it out", "/pegs"},
    {"/pegs?empty=0", "holes 1 to 15", "/pegs?empty=15"},
    {"/pegs?empty=all", "empty=1", "/pegs?empty=1"},
    {"/pegs?empty=all", "/pegs/starts", NULL},
    {"/pegs?empty=all", "/pegs/games?empty=all&limit=10", NULL},
    {"/pegs/hints?empty=UNIQUE&shape=triangle4",
     "/pegs/games?shape=triangle4&empty=unique&limit=10", NULL},
    {"/pegs?layout=o/oo/ooo&grid=triangle&empty=all", "/pegs/starts?layout=o/oo/ooo&grid=triangle",
     NULL},
    {"/pegs?shape=english&empty=unique",
     "/pegs/starts?shape=english for the verdict and the tally of each.",
     "/pegs/starts?shape=english"},
    {"/pegs?start=5", "empty=5", "/pegs?empty=5"},
    {"/pegs?goal=a1", "finish=1", "/pegs?finish=1"},
    {"/pegs?start=cross", "shape=english", "/pegs?shape=english&start=cross"},
    {"/pegs?board=english", "takes shape", "/pegs?shape=english"},
    {"/pegs?shape=square", "layout=ooo/ooo/ooo", "/pegs?layout=ooo/ooo/ooo"},
    {"/pegs?layout=3x3", "-o/ooo/-o", "/pegs?layout=-o/ooo/-o"},
    {"/pegs?grid=square", "leave it out", "/pegs"},
    {"/pegs/games?empty=every", "unique or all", "/pegs/games?empty=all&limit=10"},
    {"/pegs/games?empty=unique&finish=1", "use empty=all",
     "/pegs/games?empty=all&finish=1&limit=10"},
    {"/pegs/games?shape=english&empty=all", "ask /pegs/starts", "/pegs/starts?shape=english"},
    {"/pegs/puzzles?pegs=15", "at most 14", "/pegs/puzzles?pegs=14"},
};

START_TEST(following_the_advice_succeeds) {
    struct answer answer = ask(mistakes[_i].refused, NULL);
    ck_assert_int_ge(answer.status, 400);
    ASSERT_CONTAINS(answer.text, mistakes[_i].advice);
    free(ask_text(mistakes[_i].followed ? mistakes[_i].followed : mistakes[_i].advice));
}
END_TEST

START_TEST(a_drawn_puzzle_has_few_enough_pegs_to_list_its_games) {
    ASSERT_CONTAINS(ask("/pegs/games?shape=english", NULL).text, "such as /pegs/puzzles draws");
    const char *quoted = member(ask("/pegs/puzzles?shape=english", NULL), "puzzles.0.puzzle");
    char target[200];
    snprintf(target, sizeof target, "/pegs/games?%.*s", (int)strlen(quoted) - 2, quoted + 1);
    free(ask_text(target));
}
END_TEST

START_TEST(the_wrong_method_is_told_the_right_one_and_its_body) {
    ASSERT_CONTAINS(ask("/hanoi?n=1", "A->C").text, "use GET");
    ASSERT_CONTAINS(ask("/hanoi?n=1", "A->C").text, "goes to /hanoi/check");
    ASSERT_CONTAINS(ask("/hanoi/check?n=1", NULL).text, "POST, with the answer as the body");
    ASSERT_MEMBER(ask("/hanoi/check?n=1", "A->C"), "solved", "true");
    ASSERT_CONTAINS(ask("/hanoi/grade", NULL).text, "a line of JSON for each answer");
    ASSERT_MEMBER(ask("/hanoi/grade", "{\"puzzle\":\"n=1\",\"answer\":\"A->C\"}"), "solved",
                  "true");
}
END_TEST

START_TEST(the_paths_to_try_have_the_prefix_of_links) {
    ask_service.prefix = "/games";
    ASSERT_CONTAINS(ask("/peg", NULL).text, "Try /games/hanoi?n=3 or /games/pegs; /games/openapi");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("advice");
    TCase *tests = suite_case(suite, "advice");
    tcase_add_loop_test(tests, following_the_advice_succeeds, 0, LENGTH(mistakes));
    tcase_add_test(tests, a_drawn_puzzle_has_few_enough_pegs_to_list_its_games);
    tcase_add_test(tests, the_wrong_method_is_told_the_right_one_and_its_body);
    tcase_add_test(tests, the_paths_to_try_have_the_prefix_of_links);
    return suite;
}

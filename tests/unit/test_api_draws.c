/* What the two routes that draw puzzles share: pages without repeats, prompts, seeds and prices. */
#include "server/api/route.h"
#include "tests/support/ask.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>

static struct answer ask_with(const char *target, const char *more) {
    char whole[300];
    snprintf(whole, sizeof whole, "%s&%s", target, more);
    return ask(whole, NULL);
}

static const char *string_at(const cJSON *item, const char *name) {
    return cJSON_GetObjectItem(item, name)->valuestring;
}

static const char *const lists[] = {
    "/hanoi/puzzles?n=5&distance=10-30",
    "/hanoi/puzzles?n=2&pegs=4&rules=cyclic&goal=random",
    "/hanoi/puzzles?n=3&pegs=12&to=11&distance=1-3",
    "/hanoi/puzzles?n=4&rules=adjacent&seed=b",
    "/pegs/puzzles?pegs=4",
    "/pegs/puzzles?shape=english&pegs=2-5&finish=17",
    "/pegs/puzzles?layout=oooo/o-oo/oooo/oooo&pegs=3-6",
};

START_TEST(distinct_is_the_same_list_without_its_repeats) {
    enum { OFFSET = 20, LIMIT = 40 };
    cJSON *plain = cJSON_Duplicate(ask_with(lists[_i], "solutions&limit=400").json, true);
    const cJSON *page = ask_with(lists[_i], "solutions&distinct&offset=20&limit=40").json;
    const cJSON *next = cJSON_GetObjectItem(page, "puzzles")->child;
    const cJSON *first = cJSON_GetObjectItem(plain, "puzzles")->child;
    int found = 0;
    int repeats = 0;
    for (const cJSON *item = first; found < OFFSET + LIMIT; item = item->next) {
        const cJSON *twin = first;
        while (strcmp(string_at(twin, "puzzle"), string_at(item, "puzzle")) != 0) {
            twin = twin->next;
        }
        repeats += twin != item;
        if (twin == item && found++ >= OFFSET) {
            REQUIRE(cJSON_Compare(item, next, true));
            next = next->next;
        }
    }
    ck_assert(repeats > 0 && !next);
    ASSERT_CONTAINS(string_at(page, "next"), "distinct=true&solutions=true&offset=60&limit=40");
    cJSON_Delete(plain);
}
END_TEST

START_TEST(too_few_puzzles_are_refused_with_their_number) {
    const char *target = "/hanoi/puzzles?n=5&distance=8-12&distinct";
    ck_assert_int_eq(ask_with(target, "limit=22").status, 200);
    ck_assert_int_eq(ask_with(target, "offset=100000&limit=0").status, 200);
    struct answer answer = ask_with(target, "offset=20&limit=3");
    ck_assert_int_eq(answer.status, 422);
    ASSERT_CONTAINS(answer.text, "Only 22 different puzzles");
    ASSERT_CONTAINS(ask("/hanoi/puzzles?n=5&distinct&limit=243", NULL).text, "Only 242 ");
    ASSERT_CONTAINS(ask("/pegs/puzzles?layout=ooo&distinct", NULL).text, "Only 2 ");
}
END_TEST

START_TEST(the_offset_without_repeats_has_a_limit) {
    const char *target = "/hanoi/puzzles?n=14&distinct&limit=1";
    ASSERT_CONTAINS(member(ask_with(target, "offset=99999"), "next"), "offset=100000&");
    ASSERT_MEMBER(ask_with(target, "offset=100000"), "next", "null");
    ASSERT_MEMBER(ask_with(target, "offset=100001"), "parameter", "'offset'");
    ASSERT_CONTAINS(ask("/hanoi/puzzles?n=1000&distance=9&distinct&offset=99999", NULL).text,
                    "16777 at most");
}
END_TEST

#define HOW_TO_ANSWER                                                                              \
    "End your reply with all of your moves, in order, between the tags <answer> and </answer>, "   \
    "and put nothing else between them. Write each move on a line of its own as FROM -> TO, "      \
    "where FROM is the number of "

/* Users' scores depend on these words: a change needs a line in the changelog. */
static const struct {
    const char *target, *words;
} prompts[] = {
    {"/hanoi/puzzles?goal=3,1//2&distance=6",
     "Solve this Tower of Hanoi puzzle. It has 3 pegs and 3 disks. Both are numbered from 1, and "
     "a disk with a higher number is larger.\n\n"
     "Rules:\n"
     "- A move takes the top disk off one peg and puts it on top of another peg.\n"
     "- A disk may be put only on an empty peg or on a larger disk.\n"
     "- A disk may move between any two pegs.\n\n"
     "Start, with each peg's disks listed from bottom to top:\n"
     "Peg 1: 2\nPeg 2: 1\nPeg 3: 3\n\n"
     "Goal, with each peg's disks listed from bottom to top:\n"
     "Peg 1: 3, 1\nPeg 2: empty\nPeg 3: 2\n\n"
     "Get from the start to the goal in as few moves as you can.\n\n" HOW_TO_ANSWER
     "the peg that the disk leaves and TO is the number of the peg that it goes to.\n"},
    {"/pegs/puzzles?shape=triangle3&pegs=3&finish=1",
     "Solve this peg solitaire puzzle. The board has 6 holes, numbered like this:\n\n"
     "     1\n   2   3\n 4   5   6\n\n"
     "Rules:\n"
     "- A move is one jump. A peg jumps in a straight line over a peg in the next hole, and lands "
     "in the hole just beyond, which must be empty.\n"
     "- The peg that was jumped over is removed.\n"
     "- Each move may use any peg.\n"
     "- A jump goes from either end of one of these lines of three holes to its other end, and "
     "nowhere else: (1 2 4) (1 3 6) (4 5 6)\n\n"
     "Start, with x for a peg and . for an empty hole:\n\n"
     "  .\n . x\nx x .\n\n"
     "The pegs are in holes 3, 4, 5. Every other hole is empty.\n\n"
     "Goal: leave exactly one peg on the board, in hole 1.\n\n" HOW_TO_ANSWER
     "the hole that the jumping peg leaves and TO is the number of the hole that it lands in.\n"},
    {"/hanoi/puzzles?n=1&pegs=4&rules=cyclic",
     "\n- A disk may move only from a peg to the next in number, or from peg 4 to peg 1.\n"},
    {"/hanoi/puzzles?n=1&rules=adjacent",
     "\n- A disk may move only between pegs whose numbers differ by 1.\n"},
    {"/pegs/puzzles?pegs=3", "\nGoal: leave exactly one peg on the board, in any hole.\n"},
};

START_TEST(a_prompt_keeps_its_wording) {
    const char *words = prompts[_i].words;
    const cJSON *page = ask_with(prompts[_i].target, "prompt&limit=1").json;
    const char *prompt = string_at(cJSON_GetObjectItem(page, "puzzles")->child, "prompt");
    ck_assert_msg(words[0] == '\n' ? !!strstr(prompt, words) : !strcmp(prompt, words), "%s",
                  prompt);
    const char *text = ask_with(prompts[_i].target, "prompt&limit=1&format=text").text;
    ASSERT_CONTAINS(text, words);
    ck_assert(!strstr(text, "6 moves") && !strstr(text, "legal jump"));
}
END_TEST

START_TEST(an_answer_written_as_the_prompt_asks_is_solved_and_the_prompt_itself_is_not) {
    cJSON *page = cJSON_Duplicate(ask_with(lists[_i], "prompt&solutions").json, true);
    for (const cJSON *item = cJSON_GetObjectItem(page, "puzzles")->child; item; item = item->next) {
        char target[300];
        char reply[3000];
        snprintf(target, sizeof target, "%s/check?read=lenient&%s",
                 strstr(lists[_i], "hanoi") ? "/hanoi" : "/pegs", string_at(item, "puzzle"));
        ASSERT_MEMBER(ask(target, string_at(item, "prompt")), "solved", "false");
        char *end = stpcpy(stpcpy(reply, string_at(item, "prompt")), "<answer>\n");
        for (const cJSON *move = cJSON_GetObjectItem(item, "moves")->child; move;
             move = move->next) {
            end += sprintf(end, "%d -> %d\n", cJSON_GetObjectItem(move, "from")->valueint,
                           cJSON_GetObjectItem(move, "to")->valueint);
        }
        stpcpy(end, "</answer>");
        ASSERT_MEMBER(ask(target, reply), "solved", "true");
    }
    cJSON_Delete(page);
}
END_TEST

START_TEST(a_puzzle_asks_for_the_effort_that_grading_it_needs) {
    const char *target = "/hanoi/puzzles?pegs=4&goal=random&effort=full&limit=1&format=ndjson";
    ck_assert(!strstr(ask_with(target, "n=5").text, "effort"));
    char *query = strdup(string_at(ask_with(target, "n=11").json, "puzzle"));
    ASSERT_MEMBER(ask_with("/hanoi/hints?_", query), "distance", "'35'");
    free(query);
}
END_TEST

START_TEST(a_seed_is_exact_and_printable) {
    const char *target = "/hanoi/puzzles?n=2";
    ASSERT_MEMBER(ask_with(target, "seed=a&seed=a&rules=cyclic&rules=CYCLIC"), "seed", "'a'");
    ASSERT_MEMBER(ask_with(target, "seed=%C2%A1~"), "seed", "'¡~'");
    static const char *const refused[] = {"seed=a&seed=A", "seed=a%7F", "seed=%C2%80",
                                          "seed=%C2%9F",   "seed=a%00", "seed=%FF"};
    for (int i = 0; i < LENGTH(refused); i++) {
        ASSERT_MEMBER(ask_with(target, refused[i]), "parameter", "'seed'");
    }
}
END_TEST

/* These refusals come after the query is read, so they are cached. */
static const char *const spellings[][2] = {
    {"/hanoi/puzzles?n=3&distance=100", "/hanoi/puzzles?n=3&distance=0100-100"},
    {"/pegs/puzzles?pegs=40", "/pegs/puzzles?pegs=040"},
    {"/pegs/puzzles?winning_jumps=40", "/pegs/puzzles?winning_jumps=40+-+40"},
    {"/pegs/puzzles?pegs=3&win_chance=0.001", "/pegs/puzzles?pegs=3&win_chance=1e-3"},
    {"/pegs/puzzles?layout=ooo&finish=2", "/pegs/puzzles?layout=ooo&finish=B1"},
    {"/pegs/puzzles?layout=oo", "/pegs/puzzles?layout=OO"},
};

START_TEST(a_refusal_is_the_same_for_every_spelling) {
    char *refusal = strdup(ask(spellings[_i][0], NULL).text);
    ASSERT_CONTAINS(refusal, "bad_parameter");
    ck_assert_str_eq(ask(spellings[_i][1], NULL).text, refusal);
    free(refusal);
}
END_TEST

static const struct {
    const char *target;
    enum cost cost;
} prices[] = {
    {"/hanoi/puzzles?n=10&limit=10000", COST_QUICK},
    {"/hanoi/puzzles?n=8&distinct&limit=100&solutions", COST_QUICK},
    {"/hanoi/puzzles?n=40&distance=1-99&solutions", COST_QUICK},
    {"/hanoi/puzzles?n=1000&limit=100", COST_FULL},
    {"/hanoi/puzzles?n=22&solutions", COST_FULL},
    {"/hanoi/puzzles?n=12&distinct&offset=50000&limit=1", COST_FULL},
    {"/pegs/puzzles?shape=english&offset=50000&limit=1", COST_QUICK},
    {"/pegs/puzzles?shape=english&distinct&offset=50000&limit=1", COST_FULL},
};

START_TEST(a_page_is_priced_by_all_that_it_draws_and_writes) {
    struct call call;
    call_begin(&call, &ask_service);
    call_read(&call, "GET", text_of(prices[_i].target));
    ck_assert_int_eq(call.reply.status, 0);
    ck_assert_int_eq(call.cost, prices[_i].cost);
    call_end(&call);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("draws");
    TCase *tests = suite_unthreaded_case(suite, "draws");
    tcase_add_loop_test(tests, distinct_is_the_same_list_without_its_repeats, 0, LENGTH(lists));
    tcase_add_test(tests, too_few_puzzles_are_refused_with_their_number);
    tcase_add_test(tests, the_offset_without_repeats_has_a_limit);
    tcase_add_loop_test(tests, a_prompt_keeps_its_wording, 0, LENGTH(prompts));
    tcase_add_loop_test(tests,
                        an_answer_written_as_the_prompt_asks_is_solved_and_the_prompt_itself_is_not,
                        0, LENGTH(lists));
    tcase_add_test(tests, a_puzzle_asks_for_the_effort_that_grading_it_needs);
    tcase_add_test(tests, a_seed_is_exact_and_printable);
    tcase_add_loop_test(tests, a_refusal_is_the_same_for_every_spelling, 0, LENGTH(spellings));
    tcase_add_loop_test(tests, a_page_is_priced_by_all_that_it_draws_and_writes, 0, LENGTH(prices));
    return suite;
}

#include "tests/support/ask.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const lists[] = {
    "/hanoi?n=9",
    "/hanoi?n=11&boards=false",
    "/hanoi?n=9&format=ndjson&rules=cyclic&limit=900",
    "/hanoi?n=16&pegs=8&format=text",
    "/hanoi?n=17&format=text&offset=95&limit=999",
    "/hanoi?n=1000&pegs=64&offset=2000&limit=40",
    "/hanoi?n=1000&pegs=64&limit=40&format=text",
    "/hanoi?n=40&offset=999999&limit=500",
    "/pegs/games?empty=unique&offset=568600&limit=300",
    "/pegs/games?boards=true&limit=60&format=ndjson&pegs_left=1",
    "/pegs/games?boards=true&limit=60&format=text",
    "/pegs/games?format=text&limit=999",
    "/pegs/games?shape=triangle4&empty=all",
};

START_TEST(reads_of_any_size_give_the_same_bytes) {
    uint64_t seed = (uint64_t)_i;
    char *whole = ask_text(lists[_i]);
    for (int round = 0; round < 12; round++) {
        ask_read_bytes = 1 + (size_t)random_below(&seed, 1 << round);
        ck_assert(strcmp(ask(lists[_i], NULL).text, whole) == 0);
    }
    free(whole);
}
END_TEST

/* The bound on an item's length is also what keeps a stream inside its buffer. */
START_TEST(items_that_would_pass_the_size_limit_are_refused) {
    struct answer answer = ask(lists[_i], NULL);
    const char *items = answer.text;
    if (answer.json) {
        items = strchr(items, '\n') + strlen("\n]}\n");
    } else if (strstr(lists[_i], "/hanoi") && strstr(lists[_i], "text")) {
        items = strstr(items, ". Move disk");
    }
    ask_service.max_response = strlen(items) - 1;
    ck_assert_int_eq(ask(lists[_i], NULL).status, 422);
}
END_TEST

START_TEST(each_item_has_its_own_line) {
    ck_assert_str_eq(
        ask("/hanoi?n=2", NULL).text,
        "{\"n\":2,\"pegs\":3,\"rules\":\"classic\",\"method\":\"shortest\",\"start\":[[2,1],[],[]],"
        "\"goal\":[[],[],[2,1]],\"total_moves\":\"3\",\"optimal\":true,\"lower_bound\":\"3\","
        "\"offset\":\"0\","
        "\"board\":[[2,1],[],[]],\"next\":null,\"moves\":[\n"
        "{\"disk\":1,\"from\":1,\"to\":2,\"board\":[[2],[1],[]]},\n"
        "{\"disk\":2,\"from\":1,\"to\":3,\"board\":[[],[1],[2]]},\n"
        "{\"disk\":1,\"from\":2,\"to\":3,\"board\":[[],[],[2,1]]}\n]}\n");
    ck_assert_str_eq(ask("/hanoi?n=1&method=rightward&format=ndjson&boards=0", NULL).text,
                     "{\"disk\":1,\"from\":1,\"to\":2}\n{\"disk\":1,\"from\":2,\"to\":3}\n");
    ck_assert_str_eq(
        ask("/pegs/games?shape=triangle3&empty=2", NULL).text,
        "{\"shape\":\"triangle3\",\"total_games\":\"1\",\"offset\":\"0\",\"next\":null,"
        "\"games\":[\n{\"empty\":[2],\"pegs_left\":5,\"moves\":[]}\n]}\n");
}
END_TEST

START_TEST(rightward_has_the_known_sequence) {
    static const char known[] = "112 213 123 312 131 232 112 123 221 131 323 112 213 123 ";
    char moves[sizeof known + 4] = "";
    const cJSON *move = NULL;
    const cJSON *list = cJSON_GetObjectItem(ask("/hanoi?n=3&method=rightward", NULL).json, "moves");
    cJSON_ArrayForEach(move, list) {
        const cJSON *disk = move->child;
        snprintf(moves + strlen(moves), sizeof moves - strlen(moves), "%d%d%d ", disk->valueint,
                 disk->next->valueint, disk->next->next->valueint);
    }
    ck_assert_str_eq(moves, known);
}
END_TEST

/* Items are copied from pieces, and documents built by cJSON. */
START_TEST(items_and_documents_agree) {
    char *board = strdup(member(ask("/hanoi?n=120&pegs=5&limit=777", NULL), "moves.776.board"));
    ck_assert_str_eq(member(ask("/hanoi?n=120&pegs=5&limit=0&offset=777", NULL), "board"), board);
    free(board);
    char *moves = strdup(member(ask("/pegs?layout=oooo&start=1101", NULL), "moves"));
    ck_assert_str_eq(
        member(ask("/pegs/games?layout=oooo&start=1101&boards", NULL), "games.0.moves"), moves);
    ck_assert_str_eq(moves, "[{\"from\":1,\"over\":2,\"to\":3,\"board\":\"0011\"},"
                            "{\"from\":4,\"over\":3,\"to\":2,\"board\":\"0100\"}]");
    free(moves);
}
END_TEST

static const char *const block_puzzles[] = {
    "n=11",
    "n=11&to=2&offset=300&format=ndjson",
    "n=9&method=rightward",
    "n=8&rules=cyclic&from=2",
    "n=7&rules=adjacent&offset=5",
    "start=10,7,2/9,4,3/8,6,5,1&to=2&format=ndjson",
};

/* Without boards the text comes from ready blocks; with them, a move at a time. */
START_TEST(moves_are_the_same_with_and_without_boards) {
    char target[100];
    snprintf(target, sizeof target, "/hanoi?%s", block_puzzles[_i]);
    char *expected = ask_text(target);
    char *item = strstr(expected, "{\"disk\"");
    ck_assert_ptr_nonnull(item);
    for (char *board = item; (board = strstr(board, ",\"board\""));) {
        const char *end = strchr(board, '}');
        memmove(board, end, strlen(end) + 1);
    }
    snprintf(target, sizeof target, "/hanoi?%s&boards=false", block_puzzles[_i]);
    ck_assert(strcmp(ask(target, NULL).text, expected) == 0);
    free(expected);
}
END_TEST

START_TEST(following_next_gives_the_whole_list) {
    char *whole = ask_text("/hanoi?start=5,1/4,2/3&rules=adjacent&format=ndjson");
    const char *rest = whole;
    for (const char *url = "/hanoi?start=5,1/4,2/3&rules=adjacent&limit=7"; url;) {
        struct answer page = ask(url, NULL);
        const cJSON *move = NULL;
        cJSON_ArrayForEach(move, cJSON_GetObjectItem(page.json, "moves")) {
            char line[200];
            ck_assert(cJSON_PrintPreallocated((cJSON *)move, line, sizeof line, false));
            ck_assert(strncmp(rest, line, strlen(line)) == 0);
            rest += strlen(line) + 1;
        }
        url = cJSON_GetObjectItem(page.json, "next")->valuestring;
    }
    ck_assert(rest > whole && *rest == '\0');
    free(whole);
}
END_TEST

START_TEST(the_ends_of_a_list_have_no_next_page) {
    ck_assert_str_eq(member(ask("/hanoi?n=3&limit=6", NULL), "next"),
                     "\"/hanoi?n=3&offset=6&limit=6\"");
    ck_assert_str_eq(member(ask("/pegs/games?limit=1", NULL), "next"),
                     "\"/pegs/games?offset=1&limit=1\"");
    ck_assert_str_eq(member(ask("/hanoi?n=3&limit=7", NULL), "next"), "null");
    ck_assert_str_eq(member(ask("/hanoi?n=3&limit=0", NULL), "next"), "null");
}
END_TEST

START_TEST(an_offset_of_any_size_is_echoed_and_gives_no_items) {
    char target[1000] = "/hanoi?n=1000&rules=adjacent&offset=00";
    memset(target + strlen(target), '7', 900);
    struct answer answer = ask(target, NULL);
    ck_assert_str_eq(member(answer, "moves"), "[]");
    ck_assert_uint_eq(strlen(member(answer, "offset")), 900 + 2);
    ck_assert(cJSON_Compare(cJSON_GetObjectItem(answer.json, "board"),
                            cJSON_GetObjectItem(answer.json, "goal"), true));
    /* 2^128, which would wrap to 0. */
    answer = ask("/pegs/games?offset=340282366920938463463374607431768211456", NULL);
    ck_assert_str_eq(member(answer, "games"), "[]");
}
END_TEST

START_TEST(an_oversize_list_is_refused_with_a_page_that_fits) {
    ask_service.max_response = _i ? 3000 : ask_service.max_response;
    struct answer refusal = ask("/hanoi?n=64&to=2", NULL);
    ck_assert_int_eq(refusal.status, 422);
    ck_assert_str_eq(member(refusal, "total"), "\"18446744073709551615\"");
    ASSERT_CONTAINS(refusal.text, "--max-response");
    struct answer page = ask(cJSON_GetObjectItem(refusal.json, "try")->valuestring, NULL);
    ck_assert_str_eq(member(page, "moves.0.to"), "3");
}
END_TEST

START_TEST(a_limit_too_small_for_one_item_does_not_advise_pages) {
    ask_service.max_response = 100;
    ASSERT_CONTAINS(ask("/pegs/games?limit=1", NULL).text, "Even one of these games");
}
END_TEST

START_TEST(text_numbers_the_moves_and_draws_the_towers) {
    ASSERT_CONTAINS(ask("/hanoi?n=2&format=text", NULL).text,
                    "\n2. Move disk 2 from peg 1 to peg 3\n"
                    "  |     |     |\n"
                    "  |     |     |\n"
                    "  |    =|=  ==|==\n"
                    "--1-- --2-- --3--\n");
    ASSERT_CONTAINS(ask("/hanoi?n=17&offset=998&limit=2&format=text", NULL).text,
                    "\n1000. Move disk 4 from peg 3 to peg 1\n"
                    "1: 17 16 15 14 13 12 11 4\n2: 10 9 8 7 6 3 2 1\n3: 5\n");
    ck_assert_str_eq(ask("/pegs/games?layout=oooo&start=1101&format=text", NULL).text,
                     "1\t1-3 4-2\n");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("lists");
    TCase *tests = suite_case(suite, "lists");
    tcase_add_loop_test(tests, reads_of_any_size_give_the_same_bytes, 0, LENGTH(lists));
    tcase_add_loop_test(tests, items_that_would_pass_the_size_limit_are_refused, 0, LENGTH(lists));
    tcase_add_test(tests, each_item_has_its_own_line);
    tcase_add_test(tests, rightward_has_the_known_sequence);
    tcase_add_test(tests, items_and_documents_agree);
    tcase_add_loop_test(tests, moves_are_the_same_with_and_without_boards, 0,
                        LENGTH(block_puzzles));
    tcase_add_test(tests, following_next_gives_the_whole_list);
    tcase_add_test(tests, the_ends_of_a_list_have_no_next_page);
    tcase_add_test(tests, an_offset_of_any_size_is_echoed_and_gives_no_items);
    tcase_add_loop_test(tests, an_oversize_list_is_refused_with_a_page_that_fits, 0, 2);
    tcase_add_test(tests, a_limit_too_small_for_one_item_does_not_advise_pages);
    tcase_add_test(tests, text_numbers_the_moves_and_draws_the_towers);
    return suite;
}

/* The move reader on huge and strange bodies, and when memory or patience runs out. */
#include "tests/unit/moves_transcript.h"

#include <cJSON.h>
#include <errno.h>

/* Enough that quadratic time would run into the suite's time-out. */
enum { REPEATS = 200000, REFUSED = -1 };

static const struct {
    const char *before, *repeated, *after;
    int moves;
} long_bodies[] = {
    {"", "1-3 ", "", REPEATS},
    {"[", "[1,3],", "]", REPEATS},
    {"", "{\"from\":1,\"to\":3}", "", REPEATS},
    {"\"", "A->C\\n", "\"", REPEATS},
    {"", "moves = [", "]", 0},
    {"", "moves = [[1,3]] ", "", 1},
    {"{\"boards\":[", "[[1],[],[]],", "[]],\"moves\":[[1,3]]}", 1},
    {"", "words and more words\n", "A->C", 1},
    {"A->C (", "(so)", ")", 1},
    {"1-", "9999999999", "", 1},
    {"", "\n", "", 0},
    {"", "- ", "", 0},
    {"", "[", "", REFUSED},
    {"", "{\"answer\":", "", REFUSED},
    {"[[", "1,", "1]]", REFUSED},
    {"", "{ /*\n", "", REFUSED},
    {"", "<aaaaaaaa", "", REFUSED},
    {"", "move the ", "", REFUSED},
    {"", "{\"from\":1,\"to\":3};", "", REFUSED},
    {"from to\n", "x\" \"\n", "", REFUSED},
    {"from  to  note\n", "1 3 \"a  \"b\n", "", REPEATS},
    {"from,to\n", "x\",\"\n", "", REFUSED},
    {"from,to\n,\"", "\",\"\n", "\"", REFUSED},
};

static char *repeat(const char *before, const char *repeated, const char *after) {
    char *body = malloc(strlen(before) + REPEATS * strlen(repeated) + strlen(after) + 1);
    char *end = stpcpy(body, before);
    for (int i = 0; i < REPEATS; i++) {
        end = stpcpy(end, repeated);
    }
    stpcpy(end, after);
    return body;
}

START_TEST(a_long_body_needs_no_more_memory_than_its_length) {
    char *body = repeat(long_bodies[_i].before, long_bodies[_i].repeated, long_bodies[_i].after);
    struct memory_pool pool = {.limit = strlen(body) + 1024};
    struct work work = {.pool = &pool};
    struct transcript transcript = transcribe_with(&work, NULL, 1, text_of(body));
    free(body);
    ck_assert(!work_failed(&work));
    ck_assert_int_eq(transcript.read ? (int)transcript.moves : REFUSED, long_bodies[_i].moves);
    ck_assert_int_le(transcript.report.skipped_count, MOVES_MAX_SKIPPED_LINES);
}
END_TEST

START_TEST(text_and_tuples_need_no_memory_at_all) {
    struct memory_pool pool = {.limit = 0};
    struct work work = {.pool = &pool};
    const char *body = _i ? "Well:\nA->C" : "[[1, 3]]";
    assert_moves(transcribe_with(&work, NULL, 1, text_of(body)), "1>3", body);
}
END_TEST

START_TEST(a_full_pool_fails_the_work_and_does_not_blame_the_body) {
    struct memory_pool pool = {.limit = 10};
    struct work work = {.pool = &pool};
    struct text body = text_of(_i ? "\xFF\xFE\x92\x21" : "[\"A->C\"]");
    struct transcript transcript = transcribe_with(&work, NULL, 1, body);
    ck_assert(!transcript.read);
    ck_assert_int_eq(work.failure, WORK_TOO_LARGE);
    ck_assert_uint_eq(transcript.report.error_line, 0);
}
END_TEST

static int allocations_left;

static void *scarce_malloc(size_t bytes) {
    if (allocations_left-- > 0) {
        return malloc(bytes);
    }
    errno = ENOMEM;
    return NULL;
}

START_TEST(each_allocation_of_cjson_may_fail) {
    const char *body = "{\"n\":[2],\"moves\":[{\"from\":\"A\",\"to\":3},\"A->B\"]}";
    cJSON_InitHooks(&(cJSON_Hooks){scarce_malloc, free});
    struct transcript transcript = {0};
    int allowed = 0;
    for (; !transcript.read; allowed++) {
        struct work work = {0};
        allocations_left = allowed;
        transcript = transcribe_with(&work, NULL, 1, text_of(body));
        ck_assert_int_eq(work.failure, transcript.read ? WORK_OK : WORK_BUSY);
    }
    cJSON_InitHooks(NULL);
    ck_assert_int_gt(allowed, 10);
    assert_moves(transcript, "1>3 1>2", body);
}
END_TEST

static void cancel(void *work, const struct written_move *move) {
    ck_assert_int_eq(move->to.number, 3);
    work_fail(work, WORK_CANCELLED);
}

START_TEST(no_move_is_taken_after_the_work_is_cancelled) {
    struct work work = {0};
    struct text body = text_of(_i ? "1-3 1-2" : "[[1,3],[1,2]]");
    struct moves_request request = {body, 1, NULL, cancel, &work};
    struct moves_report report;
    ck_assert(!moves_read(&request, &work, &report));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("move limits");
    TCase *tests = suite_case(suite, "limits");
    tcase_add_loop_test(tests, a_long_body_needs_no_more_memory_than_its_length, 0,
                        LENGTH(long_bodies));
    tcase_add_loop_test(tests, text_and_tuples_need_no_memory_at_all, 0, 2);
    tcase_add_loop_test(tests, a_full_pool_fails_the_work_and_does_not_blame_the_body, 0, 2);
    tcase_add_test(tests, each_allocation_of_cjson_may_fail);
    tcase_add_loop_test(tests, no_move_is_taken_after_the_work_is_cancelled, 0, 2);
    return suite;
}

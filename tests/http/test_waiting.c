/* Requests that wait: for an identical request, a table, their route or an event thread. */
#include "tests/http/stand_ins.h"

START_TEST(many_requests_wait_for_one_build_and_hold_no_thread) {
    int links[60];
    for (int i = 0; i < LENGTH(links); i++) {
        links[i] = send_search(FROM_TABLE, i % 3, i);
    }
    await_metric("puzzled_tables_waiting_requests 60");
    await_metric("puzzled_jobs_running{queue=\"quick\"} 0");
    reset_connection(links[0]);
    await_metric("puzzled_tables_waiting_requests 59");
    gate_is_open = true;
    for (int i = 1; i < LENGTH(links); i++) {
        assert_reply(links[i], "\r\n\r\n<7 left, 42>");
    }
    await_metric("puzzled_tables_built 1");
    ck_assert_int_eq(builds, 1);
}
END_TEST

START_TEST(a_failed_build_is_a_503_that_a_later_request_retries) {
    build_must_fail = gate_is_open = true;
    assert_reply(send_search(FROM_TABLE, _i, 0), "HTTP/1.1 503 ");
    await_metric("puzzled_tables_failed_builds_total 1");
    build_must_fail = false;
    assert_reply(send_search(FROM_TABLE, _i, 0), "<7 left, 42>");
}
END_TEST

START_TEST(a_build_runs_at_a_low_priority_whoever_starts_it) {
    gate_is_open = true;
    assert_reply(send_search(FROM_TABLE, _i, 0), "<7 left, 42>");
    ck_assert_int_eq(build_niceness, nice_value(NICENESS_LONG));
}
END_TEST

START_TEST(stopping_ends_every_kind_of_wait) {
    int links[] = {
        send_search(FROM_TABLE, COST_SMALL, 0),
        send_search(FROM_TABLE, COST_QUICK, 0),
        send_search(FROM_TABLE, COST_QUICK, 0),
        send_search(AT_GATE, COST_FULL, 0),
        send_raw("POST /upload HTTP/1.1\r\nHost: a\r\nContent-Length: 1\r\n\r\n."),
    };
    await_metric("puzzled_tables_waiting_requests 2");
    await_metric("puzzled_coalesced_total 1");
    await_metric("puzzled_jobs_running{queue=\"full\"} 1");
    begin_stopping();
    for (int i = 0; i < LENGTH(links); i++) {
        assert_reply(links[i], "HTTP/1.1 503 ");
    }
}
END_TEST

START_TEST(identical_requests_share_a_computation_that_outlives_the_first_client) {
    int first = send_search(AT_GATE, COST_FULL, 0);
    await_metric("puzzled_jobs_running{queue=\"full\"} 1");
    int links[30];
    for (int i = 0; i < LENGTH(links); i++) {
        links[i] = send_search(AT_GATE, COST_FULL, 0);
    }
    await_metric("puzzled_coalesced_total 30");
    reset_connection(first);
    usleep(100000);
    gate_is_open = true;
    for (int i = 0; i < LENGTH(links); i++) {
        assert_reply(links[i], "\r\n\r\n<7 left, 0>");
    }
    await_metric("puzzled_cache_misses_total 1");
    ck_assert_int_eq(searches_finished, 1);
}
END_TEST

START_TEST(a_route_takes_a_body_beyond_the_usual_limit_at_its_own_pace) {
    char *body = calloc(CALL_MAX_BODY + 2, 1);
    memset(body, '.', CALL_MAX_BODY + 1);
    gate_is_open = true;
    struct received reply = fetch((struct question){
        NULL, "/upload", STRINGS(_i ? "Transfer-Encoding: chunked" : "Expect:"), .body = body});
    ck_assert_str_eq(reply.body, "<16777217 bytes>");
    free(body);
    assert_reply(send_raw("POST /upload HTTP/1.1\r\nHost: a\r\nContent-Length: 21000000\r\n\r\n"),
                 "over 20 MiB");
}
END_TEST

START_TEST(a_paused_upload_is_not_read_and_ends_at_a_reset) {
    int link = send_raw("POST /upload HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n.");
    while (!uploaded_bytes) {
        usleep(1000);
    }
    ck_assert_int_eq(send(link, "...", 3, 0), 3);
    reset_connection(link);
    await_metric("puzzled_connections 1");
    ck_assert_uint_eq(uploaded_bytes, 1);
    ck_assert_int_eq(uploads_closed, 1);
}
END_TEST

static void send_text(int link, const char *text) {
    ck_assert_int_eq(send(link, text, strlen(text), 0), (long)strlen(text));
}

START_TEST(a_small_request_passes_most_of_the_long_replies_that_came_before_it) {
    int links[40];
    for (int i = 0; i < LENGTH(links); i++) {
        links[i] = send_raw("");
    }
    await_metric("puzzled_connections 41");
    /* A small search at the gate stops the event thread, until all the others have been sent. */
    send_text(links[0], "GET /search?n=1&pegs=0 HTTP/1.0\r\n\r\n");
    await_count(&gate_was_reached, 1);
    for (int i = 1; i < LENGTH(links) - 1; i++) {
        send_text(links[i], _i ? "GET /hanoi?n=20 HTTP/1.0\r\n\r\n"
                               : "GET /hanoi?n=20 HTTP/1.1\r\nHost: a\r\n\r\n");
    }
    send_text(links[LENGTH(links) - 1], "GET /metrics HTTP/1.0\r\n\r\n");
    gate_is_open = true;
    const char *gauge = strstr(read_to_end(links[LENGTH(links) - 1]), "\npuzzled_streams ");
    ck_assert_int_lt(strtol(strchr(gauge, ' '), NULL, 10), LENGTH(links) / 2);
    await_metric("puzzled_streams 38");
    for (int i = 0; i < LENGTH(links) - 1; i++) {
        close(links[i]);
    }
}
END_TEST

static void start_with_one_thread(void) {
    settings.threads = 1;
    start_daemon_here();
}

Suite *test_suite(void) {
    Suite *suite = suite_create("http waiting");
    TCase *tests = suite_case(suite, "waiting");
    tcase_add_checked_fixture(tests, start_daemon_here, stop);
    tcase_add_test(tests, many_requests_wait_for_one_build_and_hold_no_thread);
    tcase_add_loop_test(tests, a_failed_build_is_a_503_that_a_later_request_retries, COST_SMALL,
                        COST_FULL + 1);
    tcase_add_loop_test(tests, a_build_runs_at_a_low_priority_whoever_starts_it, COST_SMALL,
                        COST_FULL + 1);
    tcase_add_test(tests, stopping_ends_every_kind_of_wait);
    tcase_add_test(tests, identical_requests_share_a_computation_that_outlives_the_first_client);
    tcase_add_loop_test(tests, a_route_takes_a_body_beyond_the_usual_limit_at_its_own_pace, 0, 2);
    tcase_add_test(tests, a_paused_upload_is_not_read_and_ends_at_a_reset);

    tests = suite_case(suite, "one event thread");
    tcase_add_checked_fixture(tests, start_with_one_thread, stop);
    tcase_add_loop_test(tests, a_small_request_passes_most_of_the_long_replies_that_came_before_it,
                        0, 2);
    return suite;
}

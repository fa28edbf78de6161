#include "tests/support/client.h"
#include "tests/support/suite.h"

#include <cJSON.h>
#include <fcntl.h>
#include <unistd.h>

static char output[4096];

static void assert_one_line(const char *part) {
    ASSERT_CONTAINS(output, part);
    ck_assert_str_eq(strchr(output, '\n'), "\n");
}

START_TEST(help_and_version_succeed_and_a_bad_flag_is_one_line) {
    ck_assert_int_eq(run_program(STRINGS("--help"), output, sizeof output), 0);
    ASSERT_CONTAINS(output, "--max-memory SIZE");
    ck_assert_int_eq(run_program(STRINGS("--version"), output, sizeof output), 0);
    assert_one_line("puzzled ");
    ck_assert_int_eq(run_program(STRINGS("--threads", "many"), output, sizeof output), 2);
    assert_one_line("--threads is \"many\"");
}
END_TEST

START_TEST(a_running_daemon_is_healthy_and_keeps_its_port) {
    char port[8];
    start_daemon(NULL);
    snprintf(port, sizeof port, "%d", running.port);
    ck_assert_int_eq(run_program(STRINGS("--health", "--port", port), output, sizeof output), 0);
    ck_assert_int_eq(run_program(STRINGS("--port", port), output, sizeof output), 1);
    assert_one_line("Address already in use");
    stop_daemon();
    ck_assert_int_eq(run_program(STRINGS("--health", "--port", port), output, sizeof output), 1);
    assert_one_line("Cannot reach");
}
END_TEST

START_TEST(the_log_is_json_whatever_users_send) {
    start_daemon(NULL);
    read_to_end(send_get("/hanoi?n=\"\\\x1b[2J\xff"));
    stop_daemon();
    ck_assert_ptr_nonnull(fgets(output, sizeof output, running.log));
    cJSON *line = cJSON_Parse(output);
    ck_assert_str_eq(cJSON_GetStringValue(cJSON_GetObjectItem(line, "target")),
                     "/hanoi?n=%22%5C%1B[2J%FF");
    ck_assert_int_eq(cJSON_GetObjectItem(line, "status")->valueint, 400);
    cJSON_Delete(line);
}
END_TEST

START_TEST(settings_silence_the_log_and_narrow_cors) {
    start_daemon(STRINGS("--quiet", "--cors-origin", _i ? "https://example.org/" : ""));
    get("/pegs");
    ck_assert_str_eq(header("Access-Control-Allow-Origin"), _i ? "https://example.org" : "");
    stop_daemon();
    ck_assert_int_eq(fgetc(running.log), EOF);
}
END_TEST

START_TEST(metrics_count_by_route_and_never_by_what_users_send) {
    start_daemon(NULL);
    get("/pegs?empty=0");
    get("/secret");
    await_metric("puzzled_requests_total{route=\"/pegs\",status=\"400\"} 1");
    await_metric("puzzled_requests_total{route=\"other\",status=\"404\"} 1");
    ck_assert_ptr_null(strstr(get("/metrics").body, "secret"));
    stop_daemon();
}
END_TEST

START_TEST(a_log_that_nobody_reads_drops_lines_and_holds_nothing_up) {
    int ends[2];
    ck_assert_int_eq(pipe2(ends, O_CLOEXEC | (_i ? O_NONBLOCK : 0)), 0);
    start_daemon_with_log(NULL, fdopen(ends[1], "w"));
    char target[1000] = "/healthz?";
    memset(strchr(target, '\0'), 'x', 900);
    for (int i = 0; i < 1200; i++) {
        REQUIRE(get(target).status == 200);
    }
    ck_assert_int_gt(metric("puzzled_log_dropped_lines_total"), 0);
    stop_daemon();
    fclose(running.log);
    FILE *log = fdopen(ends[0], "r");
    int lines = 0;
    for (; fgets(output, sizeof output, log); lines++) {
        REQUIRE(output[0] == '{' && strstr(output, "}\n"));
    }
    ck_assert_int_gt(lines, 0);
    fclose(log);
}
END_TEST

START_TEST(a_prefix_stands_before_every_link) {
    start_daemon(STRINGS("--prefix", "/puzzles/"));
    const char *body = get("/hanoi?n=3&limit=1").body;
    ASSERT_CONTAINS(body, "\"next\":\"/puzzles/hanoi?n=3&offset=1&limit=1\"");
    ck_assert_str_eq(header("Link"), "</puzzles/hanoi?n=3&offset=1&limit=1>; rel=\"next\"");
    body = get("/hanoi?n=64").body;
    ASSERT_CONTAINS(body, "\"try\":\"/puzzles/hanoi?n=64&");
    stop_daemon();
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("the program");
    TCase *tests = suite_case(suite, "program");
    tcase_add_test(tests, help_and_version_succeed_and_a_bad_flag_is_one_line);
    tcase_add_test(tests, a_running_daemon_is_healthy_and_keeps_its_port);
    tcase_add_test(tests, the_log_is_json_whatever_users_send);
    tcase_add_loop_test(tests, settings_silence_the_log_and_narrow_cors, 0, 2);
    tcase_add_test(tests, metrics_count_by_route_and_never_by_what_users_send);
    tcase_add_loop_test(tests, a_log_that_nobody_reads_drops_lines_and_holds_nothing_up, 0, 2);
    tcase_add_test(tests, a_prefix_stands_before_every_link);
    return suite;
}

/* Requests that wait: for a worker, an identical request, a table, their route or an event thread.
 *
 * The daemon runs inside this program. The linker takes the table and the routes that are defined
 * here in place of the library's, so the tests decide how long each piece of work lasts. */
#include "server/api/priority.h"
#include "server/api/route.h"
#include "server/api/table_families.h"
#include "server/http/daemon.h"
#include "tests/support/client.h"
#include "tests/support/suite.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static atomic_bool gate_is_open, gate_was_reached, build_must_fail;
static atomic_int builds, build_niceness, searches_finished, uploads_closed;

static void wait_at_gate(const struct work *work) {
    gate_was_reached = true;
    while (!gate_is_open && !work_failed(work)) {
        usleep(1000);
    }
}

static size_t table_bytes(int index) {
    return sizeof index;
}

static void build_table(int index, void *table, struct work *work) {
    builds++;
    build_niceness = getpriority(PRIO_PROCESS, (id_t)gettid());
    wait_at_gate(work);
    *(int *)table = 42 + index;
    if (build_must_fail) {
        work_fail(work, WORK_BUSY);
    }
}

static const struct table_family family = {"stand-in", 1, table_bytes, build_table};
const struct table_family *const table_families[] = {&family, NULL};

/* GET /search?n=&pegs=&limit=: `n` is a kind, `pegs` a cost, and `limit` only changes the key. */
enum kind { AT_ONCE, AT_GATE, FROM_TABLE };

static bool read_search(struct call *call, void *kind) {
    int cost = COST_SMALL;
    int unused = 0;
    bool sound = params_number(&call->params, PARAM_N, 0, FROM_TABLE, kind) &&
                 params_number(&call->params, PARAM_PEGS, 0, COST_FULL, &cost) &&
                 params_number(&call->params, PARAM_LIMIT, 0, 1000, &unused);
    call->cost = (enum cost)cost;
    call->work.positions = 10;
    return sound;
}

static void answer_search(struct call *call, const void *query) {
    int kind = *(const int *)query;
    work_spend(&call->work, 3);
    buffer_printf(&call->out, "<%d left", (int)call->work.positions);
    if (kind == AT_GATE) {
        wait_at_gate(&call->work);
    }
    const int *table = kind == FROM_TABLE ? tables_get(&call->work, &family, 0) : NULL;
    buffer_printf(&call->out, ", %d>", table ? *table : 0);
    searches_finished += !work_failed(&call->work);
}

const struct route page_route = {
    .path = "/search",
    .lifetime = LIFETIME_FOREVER,
    .parameters = TAKES(N) | TAKES(PEGS) | TAKES(LIMIT),
    .query_size = sizeof(int),
    .read = read_search,
    .answer = answer_search,
};

/* POST /upload counts its body. It asks for a pause after every piece, and never_blocks its answer;
 * a thread of its own wakes it again and again, once the gate is open. */
struct upload {
    pthread_t waker;
    uint64_t bytes;
    atomic_int wakes_to_go;
};

static _Atomic uint64_t uploaded_bytes;

static void *wake_until_cancelled(void *context) {
    struct call *call = context;
    for (wait_at_gate(&call->work); !work_failed(&call->work); usleep(50)) {
        ((struct upload *)call->query)->wakes_to_go--;
        call_wake(call);
    }
    return NULL;
}

static bool read_upload(struct call *call, void *query) {
    struct upload *upload = query;
    call->cost = COST_LIGHT;
    upload->wakes_to_go = 20;
    return pthread_create(&upload->waker, NULL, wake_until_cancelled, call) == 0;
}

static bool receive_upload(struct call *call, void *query, struct text piece) {
    (void)call;
    uploaded_bytes = ((struct upload *)query)->bytes += piece.length;
    return false;
}

static void answer_upload(struct call *call, const void *query) {
    const struct upload *upload = query;
    if (upload->wakes_to_go > 0) {
        call_defer(call);
    } else {
        buffer_printf(&call->out, "<%d bytes>", (int)upload->bytes);
    }
}

static void close_upload(struct call *call, void *query) {
    (void)call;
    pthread_join(((struct upload *)query)->waker, NULL);
    uploads_closed++;
}

const struct route contract_route = {
    .path = "/upload",
    .takes_body = true,
    .query_size = sizeof(struct upload),
    .read = read_upload,
    .answer = answer_upload,
    .max_body = 20 << 20,
    .receive = receive_upload,
    .close = close_upload,
};

const struct route page_files_route = {.path = "/unused"};

/* No cache, so that whatever is shared is shared without one. */
static struct settings settings = {
    "127.0.0.1",       .threads = 2, .max_connections = 500, .max_memory = 64 << 20,
    .tables = 1 << 10, .quiet = true};
static struct daemon served;
static pthread_t acceptor;
static int stop_pipe[2];

static void *serve(void *unused) {
    daemon_serve(&served, stop_pipe[0]);
    daemon_stop(&served);
    return unused;
}

static void start(void) {
    struct complaint why;
    signal(SIGPIPE, SIG_IGN);
    REQUIRE(pipe(stop_pipe) == 0 && daemon_start(&served, &settings, &why));
    running = (struct running){.port = (int)strtol(strchr(served.address, ':') + 1, NULL, 10),
                               .curl = curl_easy_init()};
    REQUIRE(pthread_create(&acceptor, NULL, serve, NULL) == 0);
}

static void start_with_one_thread(void) {
    settings.threads = 1;
    start();
}

static void begin_stopping(void) {
    REQUIRE(write(stop_pipe[1], "", 1) == 1);
}

static void stop(void) {
    curl_easy_cleanup(running.curl);
    begin_stopping();
    pthread_join(acceptor, NULL);
    ck_assert_uint_eq(served.server.pool.used, 0);
}

static int send_search(enum kind kind, int cost, int number) {
    char target[100];
    snprintf(target, sizeof target, "/search?n=%d&pegs=%d&limit=%d", kind, cost, number);
    return send_get(target);
}

static void assert_reply(int link, const char *part) {
    const char *reply = read_to_end(link);
    ASSERT_CONTAINS(reply, part);
}

START_TEST(many_requests_wait_for_one_build_and_hold_no_worker) {
    int links[60];
    for (int i = 0; i < LENGTH(links); i++) {
        links[i] = send_search(FROM_TABLE, i % 3, i);
    }
    await_metric("puzzled_tables_waiting_requests 60");
    await_metric("puzzled_jobs_running{queue=\"quick\"} 0");
    close(links[0]);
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

START_TEST(a_build_runs_at_the_lowest_priority_whoever_starts_it) {
    enum { MOST_NICE = 19 };
    int expected = getpriority(PRIO_PROCESS, (id_t)getpid()) + NICENESS_LONG;
    gate_is_open = true;
    assert_reply(send_search(FROM_TABLE, _i, 0), "<7 left, 42>");
    ck_assert_int_eq(build_niceness, expected < MOST_NICE ? expected : MOST_NICE);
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
    setsockopt(first, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    close(first);
    usleep(100000);
    gate_is_open = true;
    for (int i = 0; i < LENGTH(links); i++) {
        assert_reply(links[i], "\r\n\r\n<7 left, 0>");
    }
    await_metric("puzzled_cache_misses_total 1");
    ck_assert_int_eq(searches_finished, 1);
}
END_TEST

START_TEST(short_work_passes_long_work_of_the_same_cost) {
    int links[5];
    for (int i = 0; i < LENGTH(links); i++) {
        links[i] = send_search(AT_GATE, _i, i);
    }
    await_metric(_i == COST_FULL ? "puzzled_jobs_waiting{queue=\"full\"} 4"
                                 : "puzzled_jobs_waiting{queue=\"quick\"} 3");
    assert_reply(send_search(AT_ONCE, _i, 0), "\r\n\r\n<7 left, 0>");
    gate_is_open = true;
    for (int i = 0; i < LENGTH(links); i++) {
        assert_reply(links[i], "\r\n\r\n<7 left, 0>");
    }
}
END_TEST

START_TEST(a_client_that_has_only_finished_sending_gets_one_plain_reply) {
    /* The library treats the oldest connection of each thread differently. */
    int older[] = {send_raw(""), send_raw(""), send_raw(""), send_raw("")};
    await_metric("puzzled_connections 5");
    int link = send_raw(_i ? "GET /search?n=1&pegs=3 HTTP/1.0\r\n\r\n"
                           : "GET /search?n=1&pegs=3 HTTP/1.1\r\nHost: a\r\n\r\n");
    shutdown(link, SHUT_WR);
    ck_assert_int_eq(poll(&(struct pollfd){link, POLLIN, 0}, 1, 30000), 1);
    gate_is_open = true;
    const char *reply = read_to_end(link);
    ck_assert(strstr(reply, "HTTP/1.1 200 OK\r\nX-Status-Line: HTTP/1.1 200 OK\r\n") == reply);
    ck_assert_str_eq(strstr(reply, "\r\n\r\n"), "\r\n\r\n<7 left, 0>");
    for (int i = 0; i < LENGTH(older); i++) {
        close(older[i]);
    }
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

START_TEST(a_paused_upload_is_not_read_and_ends_when_its_client_leaves) {
    int link = send_raw("POST /upload HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n.");
    while (!uploaded_bytes) {
        usleep(1000);
    }
    ck_assert_int_eq(send(link, "...", 3, 0), 3);
    close(link);
    await_metric("puzzled_connections 1");
    ck_assert_uint_eq(uploaded_bytes, 1);
    ck_assert_int_eq(uploads_closed, 1);
}
END_TEST

/* A small search at the gate stops its event thread, as a long backlog would. */
static const char blocking_request[] = "GET /search?n=1&pegs=0 HTTP/1.0\r\n\r\n";

static void await_blocked_thread(void) {
    while (!gate_was_reached) {
        usleep(1000);
    }
}

/* A client that is slow to send counts as silent, so it may take more than one try. */
static void assert_a_new_client_is_served(void) {
    for (int tries = 0; tries < 3; tries++) {
        struct pollfd link = {send_get("/healthz"), POLLIN, 0};
        if (poll(&link, 1, 5000) == 1) {
            assert_reply(link.fd, "\"status\":\"ok\"");
            return;
        }
        close(link.fd);
    }
    ck_abort_msg("No new client was answered.");
}

enum { SILENT_COUNT = 40 };

/* They all go to the overflow group. */
static void open_silent_connections(int links[SILENT_COUNT]) {
    for (int i = 0; i < SILENT_COUNT; i++) {
        links[i] = send_raw("");
    }
    await_metric("puzzled_connections 41");
}

static void send_text(int link, const char *text) {
    ck_assert_int_eq(send(link, text, strlen(text), 0), (long)strlen(text));
}

START_TEST(connections_that_were_silent_and_then_all_send_hold_up_no_new_client) {
    int links[SILENT_COUNT];
    open_silent_connections(links);
    for (int i = 0; i < LENGTH(links); i++) {
        send_text(links[i], blocking_request);
    }
    await_blocked_thread();
    assert_a_new_client_is_served();
    gate_is_open = true;
    for (int i = 0; i < LENGTH(links); i++) {
        assert_reply(links[i], "\r\n\r\n<7 left, 0>");
    }
}
END_TEST

START_TEST(clients_beyond_the_backlog_of_a_busy_thread_are_served_by_another) {
    int link = send_raw(blocking_request);
    await_blocked_thread();
    struct pollfd others[3 * BACKLOG_MOST];
    for (int i = 0; i < LENGTH(others); i++) {
        others[i] = (struct pollfd){send_get("/healthz"), POLLIN, 0};
    }
    ck_assert_int_gt(poll(others, LENGTH(others), 30000), 0);
    gate_is_open = true;
    for (int i = 0; i < LENGTH(others); i++) {
        assert_reply(others[i].fd, "\"status\":\"ok\"");
    }
    assert_reply(link, "\r\n\r\n<7 left, 0>");
    ck_assert_uint_ge(served.event_threads.backlog.heard, BACKLOG_MOST / 2);
}
END_TEST

START_TEST(a_small_request_passes_most_of_the_long_replies_that_came_before_it) {
    int links[SILENT_COUNT];
    open_silent_connections(links);
    send_text(links[0], blocking_request);
    await_blocked_thread();
    for (int i = 1; i < SILENT_COUNT - 1; i++) {
        send_text(links[i], _i ? "GET /hanoi?n=20 HTTP/1.0\r\n\r\n"
                               : "GET /hanoi?n=20 HTTP/1.1\r\nHost: a\r\n\r\n");
    }
    send_text(links[SILENT_COUNT - 1], "GET /metrics HTTP/1.0\r\n\r\n");
    gate_is_open = true;
    const char *gauge = strstr(read_to_end(links[SILENT_COUNT - 1]), "\npuzzled_streams ");
    ck_assert_int_lt(strtol(strchr(gauge, ' '), NULL, 10), SILENT_COUNT / 2);
    await_metric("puzzled_streams 38");
    for (int i = 0; i < SILENT_COUNT - 1; i++) {
        close(links[i]);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("http waiting");
    TCase *tests = suite_case(suite, "waiting");
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, many_requests_wait_for_one_build_and_hold_no_worker);
    tcase_add_loop_test(tests, a_failed_build_is_a_503_that_a_later_request_retries, COST_SMALL,
                        COST_FULL + 1);
    tcase_add_loop_test(tests, a_build_runs_at_the_lowest_priority_whoever_starts_it, COST_SMALL,
                        COST_FULL + 1);
    tcase_add_test(tests, stopping_ends_every_kind_of_wait);
    tcase_add_test(tests, identical_requests_share_a_computation_that_outlives_the_first_client);
    tcase_add_loop_test(tests, short_work_passes_long_work_of_the_same_cost, COST_QUICK,
                        COST_FULL + 1);
    tcase_add_loop_test(tests, a_client_that_has_only_finished_sending_gets_one_plain_reply, 0, 2);
    tcase_add_loop_test(tests, a_route_takes_a_body_beyond_the_usual_limit_at_its_own_pace, 0, 2);
    tcase_add_test(tests, a_paused_upload_is_not_read_and_ends_when_its_client_leaves);

    tests = suite_case(suite, "floods");
    tcase_add_checked_fixture(tests, start_with_one_thread, stop);
    tcase_add_test(tests, connections_that_were_silent_and_then_all_send_hold_up_no_new_client);
    tcase_add_test(tests, clients_beyond_the_backlog_of_a_busy_thread_are_served_by_another);
    tcase_add_loop_test(tests, a_small_request_passes_most_of_the_long_replies_that_came_before_it,
                        0, 2);
    return suite;
}

/* A daemon that runs inside the test's program. The linker takes the table and the routes that are
 * defined here in place of the library's, so the tests decide how long each piece of work lasts. */
#pragma once

#include "server/api/priority.h"
#include "server/api/route.h"
#include "server/api/table_families.h"
#include "server/http/daemon.h"
#include "tests/support/client.h"
#include "tests/support/suite.h"

#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static atomic_bool gate_is_open, build_may_end, build_must_fail;
static atomic_int builds, build_niceness, searches_begun, searches_finished, uploads_closed;

static atomic_int gate_was_reached, niceness_at_gate = INT_MIN;

enum { MOST_NICE = 19, FULL_RUNNING = 10, FULL_WAITING = 20, MOST_MEMORY = 64 << 20 };

static void wait_at_gate(const struct work *work) {
    gate_was_reached = true;
    while (!gate_is_open && !work_failed(work)) {
        niceness_at_gate = getpriority(PRIO_PROCESS, (id_t)gettid());
        usleep(1000);
    }
}

static size_t table_bytes(int index) {
    return sizeof index;
}

static void build_table(int index, void *table, struct work *work) {
    builds++;
    build_niceness = getpriority(PRIO_PROCESS, (id_t)gettid());
    while (!gate_is_open && !build_may_end && !work_failed(work)) {
        usleep(1000);
    }
    *(int *)table = 42 + index;
    if (build_must_fail) {
        work_fail(work, WORK_BUSY);
    }
}

static const struct table_family family = {"stand-in", 1, table_bytes, build_table};
const struct table_family *const table_families[] = {&family, NULL};

/* GET /search?n=&pegs=&limit=: `n` is a kind, `pegs` a cost, and `limit` only changes the key. */
enum kind { AT_ONCE, AT_GATE, WITH_MOST_MEMORY, FROM_TABLE };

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
    searches_begun++;
    void *block = kind == WITH_MOST_MEMORY ? work_alloc(&call->work, 2, MOST_MEMORY / 3) : NULL;
    if (kind == AT_GATE || block) {
        wait_at_gate(&call->work);
    }
    work_free(&call->work, block);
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

/* POST /upload counts its body. It asks for a pause after every piece, and defers its answer;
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
    "127.0.0.1",       .threads = 2, .max_connections = 500, .max_memory = MOST_MEMORY,
    .tables = 1 << 10, .quiet = true};
static struct daemon served;
static pthread_t main_thread;
static int stop_pipe[2];

static void *serve(void *unused) {
    daemon_serve(&served, stop_pipe[0]);
    daemon_stop(&served);
    return unused;
}

static void start_daemon_here(void) {
    struct complaint why;
    signal(SIGPIPE, SIG_IGN);
    REQUIRE(pipe(stop_pipe) == 0 && daemon_start(&served, &settings, &why));
    running = (struct running){.port = (int)strtol(strchr(served.address, ':') + 1, NULL, 10),
                               .curl = curl_easy_init()};
    REQUIRE(pthread_create(&main_thread, NULL, serve, NULL) == 0);
}

static void begin_stopping(void) {
    REQUIRE(write(stop_pipe[1], "", 1) == 1);
}

static void stop(void) {
    curl_easy_cleanup(running.curl);
    begin_stopping();
    pthread_join(main_thread, NULL);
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

static void await_count(const atomic_int *count, int least) {
    while (*count < least) {
        usleep(1000);
    }
}

static int nice_value(enum niceness below) {
    int niceness = getpriority(PRIO_PROCESS, (id_t)getpid()) + (int)below;
    return niceness < MOST_NICE ? niceness : MOST_NICE;
}

/* The watchdog, on a clock that the tests set. Its sockets are local ones, on which TCP_INFO shows
 * no traffic, as under gVisor and QEMU. */
#include "server/http/clock.h"
#include "server/http/request/watchdog.h"
#include "tests/support/suite.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

enum { IDLE_SECONDS = 30, LONG_SECONDS = 200 };

static struct watchdog watchdog;
static struct watch watch;
static int ends[2]; /* the daemon's and the client's */
static uint64_t now;

static void open_connection(void) {
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    watchdog_init(&watchdog);
    now = clock_now();
    watchdog_add(&watchdog, &watch, ends[0], now);
}

static void close_connection(void) {
    close(ends[0]);
    close(ends[1]);
}

/* Acts once a second, and returns the seconds for which the connection lasted. */
static int seconds_kept(void (*act)(void)) {
    int seconds = 0;
    for (; seconds < LONG_SECONDS && !poll(&(struct pollfd){ends[1], 0, 0}, 1, 0); seconds++) {
        act();
        watchdog_patrol(&watchdog, now += SECOND);
    }
    return seconds;
}

static void do_nothing(void) {
}

static void answer_a_request(void) {
    watch_enter(&watch, PHASE_HEADERS, now);
    watch_enter(&watch, PHASE_REPLY, 0);
    watch_enter(&watch, PHASE_IDLE, now);
}

static void pass_a_piece(void) {
    watch_count_bytes(&watch, 128 << 10);
}

static void pass_a_byte(void) {
    watch_count_bytes(&watch, 1);
}

static void read_a_byte(void) {
    REQUIRE(read(ends[1], &(char){0}, 1) == 1);
}

static const struct {
    enum phase phase;
    bool has_unsent_bytes;
    void (*act)(void);
    int seconds;
} clients[] = {
    {PHASE_IDLE, false, answer_a_request, LONG_SECONDS},
    {PHASE_IDLE, false, do_nothing, IDLE_SECONDS},
    {PHASE_HEADERS, false, do_nothing, 10},
    {PHASE_BODY, false, pass_a_piece, LONG_SECONDS},
    {PHASE_BODY, false, pass_a_byte, 60},
    {PHASE_BODY, false, do_nothing, IDLE_SECONDS},
    {PHASE_REPLY, true, pass_a_piece, LONG_SECONDS},
    {PHASE_REPLY, true, read_a_byte, LONG_SECONDS},
    {PHASE_REPLY, true, do_nothing, IDLE_SECONDS},
    {PHASE_REPLY, false, do_nothing, LONG_SECONDS}, /* as every reader looks under gVisor */
};

START_TEST(a_connection_is_kept_while_it_moves_though_tcp_info_shows_no_traffic) {
    watch_enter(&watch, clients[_i].phase, now);
    for (int i = 0; clients[_i].has_unsent_bytes && i < LONG_SECONDS; i++) {
        REQUIRE(send(ends[0], ".", 1, MSG_DONTWAIT) == 1);
    }
    int seconds = seconds_kept(clients[_i].act);
    ck_assert_int_ge(seconds, clients[_i].seconds);
    ck_assert_int_le(seconds, clients[_i].seconds + 2);
}
END_TEST

START_TEST(a_request_is_seen_from_its_first_unread_byte_to_its_end) {
    char byte = 'G';
    ck_assert(!watchdog_sees_a_request(&watchdog));

    REQUIRE(write(ends[1], &byte, 1) == 1);
    ck_assert(watchdog_sees_a_request(&watchdog));

    REQUIRE(read(ends[0], &byte, 1) == 1);
    watch_enter(&watch, PHASE_REPLY, 0);
    ck_assert(watchdog_sees_a_request(&watchdog));

    watch_enter(&watch, PHASE_IDLE, 0);
    ck_assert(!watchdog_sees_a_request(&watchdog));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("watchdog");
    TCase *tests = suite_case(suite, "watchdog");
    tcase_add_checked_fixture(tests, open_connection, close_connection);
    tcase_add_loop_test(tests, a_connection_is_kept_while_it_moves_though_tcp_info_shows_no_traffic,
                        0, LENGTH(clients));
    tcase_add_test(tests, a_request_is_seen_from_its_first_unread_byte_to_its_end);
    return suite;
}

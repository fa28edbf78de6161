/* What the watchdog tells a daemon that is stopping. */
#include "server/http/request/watchdog.h"
#include "tests/support/suite.h"

#include <sys/socket.h>
#include <unistd.h>

START_TEST(a_request_is_seen_from_its_first_unread_byte_to_its_end) {
    struct watchdog watchdog;
    struct watch watch;
    int ends[2];
    char byte = 'G';
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    watchdog_init(&watchdog);
    watchdog_add(&watchdog, &watch, ends[0], 0);
    ck_assert(!watchdog_sees_a_request(&watchdog));

    REQUIRE(write(ends[1], &byte, 1) == 1);
    ck_assert(watchdog_sees_a_request(&watchdog));

    REQUIRE(read(ends[0], &byte, 1) == 1);
    watch_enter(&watch, PHASE_REPLY, 0);
    ck_assert(watchdog_sees_a_request(&watchdog));

    watch_enter(&watch, PHASE_IDLE, 0);
    ck_assert(!watchdog_sees_a_request(&watchdog));
    close(ends[0]);
    close(ends[1]);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("watchdog");
    tcase_add_test(suite_case(suite, "watchdog"),
                   a_request_is_seen_from_its_first_unread_byte_to_its_end);
    return suite;
}

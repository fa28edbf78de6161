/* The count of connections that event threads have not yet heard from. */
#include "server/http/request/backlog.h"
#include "tests/support/suite.h"

static int admit_until_full(struct backlog *backlog, uint64_t now) {
    int count = 0;
    while (count < 10 * BACKLOG_MOST && backlog_admit(backlog, now)) {
        count++;
    }
    return count;
}

static void leave(struct backlog *backlog, int count) {
    for (int i = 0; i < count; i++) {
        backlog_leave(backlog);
    }
}

START_TEST(each_connection_that_leaves_makes_room_for_one) {
    struct backlog backlog = {0};
    ck_assert_int_eq(admit_until_full(&backlog, 0), BACKLOG_MOST);
    leave(&backlog, 3);
    ck_assert_int_eq(admit_until_full(&backlog, 0), 3);
}
END_TEST

START_TEST(connections_that_never_leave_stop_counting) {
    struct backlog backlog = {0};
    admit_until_full(&backlog, 0);
    ck_assert_int_eq(admit_until_full(&backlog, BACKLOG_LIFETIME - 1), 0);
    ck_assert_int_eq(admit_until_full(&backlog, BACKLOG_LIFETIME), BACKLOG_MOST);
}
END_TEST

START_TEST(connections_that_leave_late_make_no_extra_room) {
    struct backlog backlog = {0};
    admit_until_full(&backlog, 0);
    admit_until_full(&backlog, BACKLOG_LIFETIME);
    leave(&backlog, 2 * BACKLOG_MOST);
    ck_assert_int_eq(admit_until_full(&backlog, BACKLOG_LIFETIME), BACKLOG_MOST);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("backlog");
    TCase *tests = suite_case(suite, "backlog");
    tcase_add_test(tests, each_connection_that_leaves_makes_room_for_one);
    tcase_add_test(tests, connections_that_never_leave_stop_counting);
    tcase_add_test(tests, connections_that_leave_late_make_no_extra_room);
    return suite;
}

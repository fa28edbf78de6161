/* What every C test program shares. The program defines test_suite(), and main() here runs it with
 * Check, each test in a process of its own. The kind of case that a test is added to decides which
 * of make's goals run it. */
#pragma once

#include <check.h>
#include <string.h>

Suite *test_suite(void);

/* A case for tests that `make test` runs, and the sanitizers too. */
TCase *suite_case(Suite *suite, const char *name);

/* The same for costly tests that start no thread, which `make test-tsan` leaves out. */
TCase *suite_unthreaded_case(Suite *suite, const char *name);

/* A case for tests that only `make test-long` runs. */
TCase *suite_long_case(Suite *suite, const char *name);

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

/* For inner loops: Check's own assertions write to a file each time, even when they hold. */
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            ck_abort_msg("%s does not hold", #condition);                                          \
        }                                                                                          \
    } while (0)

#define ASSERT_CONTAINS(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "\"%.600s\" lacks \"%s\"", text, part)

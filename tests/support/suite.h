/* Each test program defines test_suite(); the shared main() runs it. */
#pragma once

#include <check.h>

Suite *test_suite(void);

/* A case for tests that `make test` runs. */
TCase *suite_case(Suite *suite, const char *name);

/* A case for tests that only `make test-long` runs. */
TCase *suite_long_case(Suite *suite, const char *name);

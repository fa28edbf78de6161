#include "tests/support/suite.h"

#include <stdlib.h>

/* These only catch hangs, so they leave room for a sanitizer on a busy machine. */
enum { TIMEOUT_SECONDS = 180, LONG_TIMEOUT_SECONDS = 900 };

TCase *suite_case(Suite *suite, const char *name) {
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    suite_add_tcase(suite, tests);
    return tests;
}

TCase *suite_unthreaded_case(Suite *suite, const char *name) {
    TCase *tests = suite_case(suite, name);
    tcase_set_tags(tests, "unthreaded");
    return tests;
}

TCase *suite_long_case(Suite *suite, const char *name) {
    TCase *tests = suite_case(suite, name);
    tcase_set_timeout(tests, LONG_TIMEOUT_SECONDS);
    tcase_set_tags(tests, "long");
    return tests;
}

int main(void) {
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

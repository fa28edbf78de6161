#include "solver/parallel.h"
#include "tests/support/suite.h"

#include <pthread.h>

enum { TASKS = 1003, THREADS = 4 };

static atomic_int runs[TASKS], runs_by_thread[THREADS];

/* `context` is NULL, or the task that fails. */
static bool note_run(void *context, int thread, int task) {
    runs[task]++;
    runs_by_thread[thread]++;
    return !context || task != *(int *)context;
}

START_TEST(each_task_runs_once_even_if_no_thread_can_be_started) {
    if (_i) {
        pthread_attr_t impossible;
        pthread_attr_init(&impossible);
        pthread_attr_setstacksize(&impossible, (size_t)1 << 60);
        ck_assert_int_eq(pthread_setattr_default_np(&impossible), 0);
    }
    struct parallel_job job = {note_run, NULL, TASKS, 8, THREADS};
    ck_assert(parallel_run(job, &(struct work){.threads = 64}));
    for (int task = 0; task < TASKS; task++) {
        REQUIRE(runs[task] == 1);
    }
    ck_assert(!_i || runs_by_thread[0] == TASKS);
}
END_TEST

START_TEST(a_failed_task_or_work_stops_the_rest) {
    struct parallel_job job = {note_run, &(int){10}, TASKS, 8, THREADS};
    ck_assert(!parallel_run(job, &(struct work){0}));
    ck_assert_int_eq(runs_by_thread[0], 11);
    ck_assert(!parallel_run(job, &(struct work){.failure = WORK_CANCELLED}));
    ck_assert_int_eq(runs_by_thread[0], 11);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("parallel");
    TCase *tests = suite_case(suite, "parallel");
    tcase_add_loop_test(tests, each_task_runs_once_even_if_no_thread_can_be_started, 0, 2);
    tcase_add_test(tests, a_failed_task_or_work_stops_the_rest);
    return suite;
}

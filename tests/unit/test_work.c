#include "solver/work.h"
#include "tests/support/suite.h"

START_TEST(a_budget_is_spent_whole_or_not_at_all) {
    struct work work = {.positions = 10};
    ck_assert(work_spend(&work, 7));
    ck_assert(!work_spend(&work, 4));
    ck_assert(work_spend(&work, 3));
    ck_assert(!work_failed(&work));
}
END_TEST

START_TEST(memory_that_others_hold_is_busy_and_more_than_the_pool_is_too_large) {
    struct memory_pool pool = {.limit = 1 << 20};
    struct work first = {.pool = &pool};
    struct work second = {.pool = &pool};
    void *block = work_alloc(&first, 700, 1024);
    ck_assert_ptr_nonnull(block);
    ck_assert_ptr_null(work_alloc(&second, 700, 1024));
    ck_assert_int_eq(second.failure, WORK_BUSY);
    ck_assert_ptr_null(work_alloc(&first, 700, 1024));
    ck_assert_int_eq(first.failure, WORK_TOO_LARGE);
    work_free(&first, block);
    ck_assert_uint_eq(pool.used, 0);
}
END_TEST

START_TEST(reserved_work_is_counted_but_never_refused) {
    struct memory_pool pool = {.limit = 100};
    struct work work = {.pool = &pool, .reserved = true};
    ck_assert(work_charge(&work, 1000));
    ck_assert_uint_eq(pool.used, 1000);
}
END_TEST

START_TEST(resizing_keeps_the_old_bytes_and_zeroes_the_new) {
    struct work work = {0};
    int *numbers = work_alloc(&work, 2, sizeof *numbers);
    numbers[1] = 7;
    numbers = work_resize(&work, numbers, 1 << 20, sizeof *numbers);
    ck_assert_int_eq(numbers[1], 7);
    ck_assert_int_eq(numbers[2], 0);
    work_free(&work, numbers);
    ck_assert_uint_eq(work.held, 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("work");
    TCase *tests = suite_case(suite, "work");
    tcase_add_test(tests, a_budget_is_spent_whole_or_not_at_all);
    tcase_add_test(tests, memory_that_others_hold_is_busy_and_more_than_the_pool_is_too_large);
    tcase_add_test(tests, reserved_work_is_counted_but_never_refused);
    tcase_add_test(tests, resizing_keeps_the_old_bytes_and_zeroes_the_new);
    return suite;
}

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

START_TEST(a_growing_block_is_charged_for_what_it_has_grown_to) {
    struct memory_pool pool = {.limit = 1000};
    struct work work = {.pool = &pool};
    char *block = work_alloc_growing(&work, 1 << 24);
    size_t empty = pool.used;
    ck_assert(work_grow(&work, block, 500));
    block[499] = 1;
    ck_assert_uint_eq(pool.used, empty + 500);
    ck_assert(!work_grow(&work, block, 500));
    work_free(&work, block);
    ck_assert_uint_eq(pool.used, 0);
}
END_TEST

START_TEST(a_denial_says_what_was_needed_and_a_cancellation_is_final) {
    struct memory_pool pool = {.limit = 1000, .used = 500};
    struct work work = {.pool = &pool};
    ck_assert(work_charge(&work, 300) && !work_charge(&work, 201));
    ck_assert_uint_eq(work.denied_bytes, 501);
    ck_assert(work_recover(&work, WORK_BUSY));
    ck_assert(!work_failed(&work));
    work_fail(&work, WORK_BUSY);
    work_cancel(&work);
    ck_assert(!work_recover(&work, WORK_BUSY));
    ck_assert(work_failed(&work));
}
END_TEST

START_TEST(a_part_fails_with_its_whole_but_not_the_whole_with_a_part) {
    struct work whole = {0};
    struct work parts[2] = {{.whole = &whole}, {.whole = &whole}};
    work_cancel(&parts[0]);
    ck_assert(!work_failed(&whole) && !work_failed(&parts[1]));
    work_cancel(&whole);
    ck_assert(work_failed(&parts[1]));
}
END_TEST

static void refund_all(void *work) {
    work_refund(work, ((struct work *)work)->held);
}

START_TEST(idle_memory_is_reclaimed_before_work_is_refused) {
    struct work idle = {0};
    struct memory_pool pool = {.limit = 1000, .reclaim = refund_all, .reclaim_context = &idle};
    struct work work = {.pool = &pool};
    idle.pool = &pool;
    ck_assert(work_charge(&work, 600));
    work_hand_over(&work, &idle, 600);
    ck_assert(work_charge(&work, 600));
    ck_assert_uint_eq(idle.held, 0);
    ck_assert_uint_eq(pool.used, 600);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("work");
    TCase *tests = suite_case(suite, "work");
    tcase_add_test(tests, a_budget_is_spent_whole_or_not_at_all);
    tcase_add_test(tests, memory_that_others_hold_is_busy_and_more_than_the_pool_is_too_large);
    tcase_add_test(tests, reserved_work_is_counted_but_never_refused);
    tcase_add_test(tests, resizing_keeps_the_old_bytes_and_zeroes_the_new);
    tcase_add_test(tests, a_growing_block_is_charged_for_what_it_has_grown_to);
    tcase_add_test(tests, a_denial_says_what_was_needed_and_a_cancellation_is_final);
    tcase_add_test(tests, a_part_fails_with_its_whole_but_not_the_whole_with_a_part);
    tcase_add_test(tests, idle_memory_is_reclaimed_before_work_is_refused);
    return suite;
}

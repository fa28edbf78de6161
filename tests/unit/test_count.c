#include "solver/count.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

START_TEST(digits_agree_with_gmps_own_at_every_length) {
    uint64_t seed = 1;
    mpz_t expected;
    mpz_init(expected);
    for (size_t length = 1; length <= COUNT_MAX_DIGITS; length++) {
        char digits[COUNT_MAX_DIGITS + 1] = "";
        for (size_t i = 0; i < length; i++) {
            bool zero = i > 0 && length % 2; /* a power of ten has whole groups of zeros */
            digits[i] = (char)(zero ? '0' : '1' + random_below(&seed, 9));
        }
        struct count count = count_from_digits(digits, length);
        mpz_t view;
        mpz_set_str(expected, digits, 10);
        ck_assert_int_eq(mpz_cmp(mpz_roinit_n(view, count.limbs, COUNT_LIMBS), expected), 0);
        ck_assert(strcmp(count_digits(&count).text, digits) == 0);
    }
    mpz_clear(expected);
}
END_TEST

START_TEST(zero_has_one_digit_and_the_largest_count_fits_its_text) {
    struct count count = count_from_digits("000", 3);
    ck_assert(strcmp(count_digits(&count).text, "0") == 0);
    memset(&count, 0xFF, sizeof count);
    ck_assert_uint_eq(strlen(count_digits(&count).text), 501);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("count");
    TCase *tests = suite_case(suite, "count");
    tcase_add_test(tests, digits_agree_with_gmps_own_at_every_length);
    tcase_add_test(tests, zero_has_one_digit_and_the_largest_count_fits_its_text);
    return suite;
}

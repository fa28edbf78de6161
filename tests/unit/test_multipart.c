/* The one file or field of a multipart body. */
#include "server/notation/multipart.h"
#include "tests/support/suite.h"

#include <string.h>

#define PART "\r\nContent-Disposition: form-data; name=\"moves\"\r\n\r\n"

static const struct {
    const char *type, *body;
    const char *content, *cause; /* one of them */
} bodies[] = {
    {"multipart/form-data; boundary=1-2", "--1-2" PART "A->B\n\r\n--1-2--\r\n", "A->B\n", NULL},
    {"Multipart/Form-Data; Boundary=\"a b\"; x=y", "--a b" PART "--\r\n--a b--", "--", NULL},
    {"multipart/form-data; boundary=x", "--x" PART "\r\n--x--", "", NULL},
    {"multipart/form-data", "A->B", "A->B", NULL},
    {"text/plain; boundary=x", "--x", "--x", NULL},
    {NULL, "A->B", "A->B", NULL},
    {"multipart/form-data; boundary=x", "--x" PART "A->B", NULL, "cut short"},
    {"multipart/form-data; boundary=x", "--x" PART "1\r\n--x" PART "2\r\n--x--", NULL, "more than"},
};

START_TEST(a_body_is_narrowed_to_its_one_part) {
    struct text body = text_of(bodies[_i].body);
    struct complaint why;
    ck_assert_int_eq(multipart_unwrap(bodies[_i].type, &body, &why), !bodies[_i].cause);
    ck_assert(bodies[_i].cause ? strstr(why.text, bodies[_i].cause) != NULL
                               : text_is(body, bodies[_i].content));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("multipart");
    tcase_add_loop_test(suite_case(suite, "multipart"), a_body_is_narrowed_to_its_one_part, 0,
                        LENGTH(bodies));
    return suite;
}

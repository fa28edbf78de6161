/* Fast writing into memory that is known to have room. Each function returns the new end.
 * Copies of a fixed size are much quicker than exact ones, so a writer may overrun the end that it
 * returns by up to PUT_SLACK bytes. */
#pragma once

#include <stdint.h>
#include <string.h>

enum { PUT_SLACK = 64, PUT_LARGEST_NUMBER = 1000 };

#define LITERAL_LENGTH(literal) (sizeof("" literal) - 1)
#define PUT_LITERAL(out, literal) put_bytes(out, literal, LITERAL_LENGTH(literal))

static inline char *put_bytes(char *out, const char *bytes, size_t count) {
    memcpy(out, bytes, count);
    return out + count;
}

struct numeral {
    char digits[7];
    uint8_t length;
};

extern const struct numeral numerals[PUT_LARGEST_NUMBER + 1];

static inline size_t number_length(int number) {
    return numerals[number].length;
}

static inline char *put_number(char *out, int number) {
    size_t length = number_length(number);
    memcpy(out, &numerals[number], sizeof *numerals);
    return out + length;
}

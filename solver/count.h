/* Big unsigned integers of a fixed size, large enough to count the 3^1000 positions of the largest
 * Hanoi puzzle. GMP's low-level functions do the arithmetic in place, so a count needs no freeing
 * and GMP never allocates (it would abort if that failed). */
#pragma once

#include <gmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    COUNT_LIMBS = 1664 / GMP_NUMB_BITS,
    COUNT_MAX_DIGITS = 490, /* any such number fits, with room to add two of them */
};

struct count {
    mp_limb_t limbs[COUNT_LIMBS];
};

struct count_digits {
    char text[512];
};

__extension__ struct count count_of(unsigned __int128 value);

/* Reads decimal digits. Anything longer than COUNT_MAX_DIGITS reads as that many nines. */
struct count count_from_digits(const char *digits, size_t length);

struct count_digits count_digits(const struct count *count);

/* How many limbs the value needs: none for 0. */
int count_limbs(const struct count *count);

/* The divisor is not 0. */
double count_ratio(const struct count *dividend, const struct count *divisor);

/* The value, or the type's largest where it is larger. */
uint64_t count_clamp(const struct count *count);
__extension__ unsigned __int128 count_clamp_wide(const struct count *count);

static inline int count_compare(const struct count *a, const struct count *b) {
    return mpn_cmp(a->limbs, b->limbs, COUNT_LIMBS);
}

static inline void count_add(struct count *sum, const struct count *term) {
    mpn_add_n(sum->limbs, sum->limbs, term->limbs, COUNT_LIMBS);
}

/* Subtracts, or returns false and changes nothing where the result would be negative. */
static inline bool count_take(struct count *from, const struct count *term) {
    if (count_compare(from, term) < 0) {
        return false;
    }
    mpn_sub_n(from->limbs, from->limbs, term->limbs, COUNT_LIMBS);
    return true;
}

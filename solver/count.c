#include "solver/count.h"

#include <assert.h>
#include <math.h>
#include <string.h>

static_assert(GMP_NUMB_BITS == 64, "a limb is taken to hold 64 bits");

__extension__ typedef unsigned __int128 wide;

struct count count_of(wide value) {
    return (struct count){{(mp_limb_t)value, (mp_limb_t)(value >> 64)}};
}

/* GMP's own conversions would do, but they take scratch memory from the heap for long numbers. */

struct count count_from_digits(const char *digits, size_t length) {
    while (length > 1 && *digits == '0') {
        digits++;
        length--;
    }
    bool too_long = length > COUNT_MAX_DIGITS;
    struct count count = {{0}};
    for (size_t i = 0; i < length && i < COUNT_MAX_DIGITS; i++) {
        mpn_mul_1(count.limbs, count.limbs, COUNT_LIMBS, 10);
        mpn_add_1(count.limbs, count.limbs, COUNT_LIMBS,
                  too_long ? 9 : (mp_limb_t)(digits[i] - '0'));
    }
    return count;
}

int count_limbs(const struct count *count) {
    int used = COUNT_LIMBS;
    while (used > 0 && count->limbs[used - 1] == 0) {
        used--;
    }
    return used;
}

struct count_digits count_digits(const struct count *count) {
    enum { LIMB_DIGITS = 19 };
    const mp_limb_t limb_power = 10000000000000000000U;
    struct count rest = *count;
    char padded[(COUNT_LIMBS + 1) * LIMB_DIGITS + 1] = "";
    char *first = padded + sizeof padded - 1;
    for (mp_size_t used = count_limbs(&rest); used > 0; used = count_limbs(&rest)) {
        mp_limb_t group = mpn_divrem_1(rest.limbs, 0, rest.limbs, used, limb_power);
        for (int i = 0; i < LIMB_DIGITS; i++, group /= 10) {
            *--first = (char)('0' + group % 10);
        }
    }
    first += strspn(first, "0");
    struct count_digits digits = {"0"};
    memcpy(digits.text, first, strlen(first));
    return digits;
}

uint64_t count_clamp(const struct count *count) {
    return count_limbs(count) > 1 ? UINT64_MAX : count->limbs[0];
}

wide count_clamp_wide(const struct count *count) {
    return count_limbs(count) > 2 ? ~(wide)0 : (wide)count->limbs[1] << 64 | count->limbs[0];
}

/* The two highest limbs, which hold more bits than a double does, and how many limbs lie below. */
static double leading_part(const struct count *count, int *lower_limbs) {
    int used = count_limbs(count);
    *lower_limbs = used > 2 ? used - 2 : 0;
    return (double)((wide)count->limbs[*lower_limbs + 1] << 64 | count->limbs[*lower_limbs]);
}

double count_ratio(const struct count *dividend, const struct count *divisor) {
    int above = 0;
    int below = 0;
    double ratio = leading_part(dividend, &above) / leading_part(divisor, &below);
    return ldexp(ratio, GMP_NUMB_BITS * (above - below));
}

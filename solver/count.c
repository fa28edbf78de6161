#include "solver/count.h"

#include <assert.h>

static_assert(GMP_NUMB_BITS == 64, "a limb is taken to hold 64 bits");

__extension__ typedef unsigned __int128 wide;

struct count count_of(wide value) {
    return (struct count){{(mp_limb_t)value, (mp_limb_t)(value >> 64)}};
}

struct count count_from_digits(const char *digits, size_t length) {
    while (length > 1 && *digits == '0') {
        digits++;
        length--;
    }
    bool too_long = length > COUNT_MAX_DIGITS;
    length = too_long ? COUNT_MAX_DIGITS : length;
    unsigned char values[COUNT_MAX_DIGITS];
    for (size_t i = 0; i < length; i++) {
        values[i] = too_long ? 9 : (unsigned char)(digits[i] - '0');
    }
    /* GMP asks for room for one limb more than the number needs. */
    mp_limb_t limbs[COUNT_LIMBS + 1] = {0};
    mpn_set_str(limbs, values, length, 10);
    struct count count;
    mpn_copyi(count.limbs, limbs, COUNT_LIMBS);
    return count;
}

static mp_size_t limbs_in_use(const struct count *count) {
    mp_size_t used = COUNT_LIMBS;
    while (used > 0 && count->limbs[used - 1] == 0) {
        used--;
    }
    return used;
}

struct count_digits count_digits(const struct count *count) {
    struct count_digits digits = {"0"};
    mp_size_t used = limbs_in_use(count);
    if (used == 0) {
        return digits;
    }
    mp_limb_t scratch[COUNT_LIMBS + 1]; /* GMP overwrites its input */
    mpn_copyi(scratch, count->limbs, used);
    unsigned char values[sizeof digits.text];
    size_t length = mpn_get_str(values, 10, scratch, used);
    size_t first = 0;
    while (values[first] == 0) {
        first++;
    }
    for (size_t i = first; i < length; i++) {
        digits.text[i - first] = (char)('0' + values[i]);
    }
    return digits;
}

uint64_t count_clamp(const struct count *count) {
    return limbs_in_use(count) > 1 ? UINT64_MAX : count->limbs[0];
}

wide count_clamp_wide(const struct count *count) {
    return limbs_in_use(count) > 2 ? ~(wide)0 : (wide)count->limbs[1] << 64 | count->limbs[0];
}

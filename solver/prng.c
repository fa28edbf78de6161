#include "solver/prng.h"

enum { LANES = 4 };

void prng_key_add(struct prng_key *key, uint64_t value) {
    for (int lane = 0; lane < LANES; lane++) {
        value = key->lanes[lane] = prng_scramble((key->lanes[lane] ^ value) + 0x9e3779b97f4a7c15U);
    }
}

void prng_key_add_bytes(struct prng_key *key, const void *bytes, size_t length) {
    prng_key_add(key, length);
    for (size_t first = 0; first < length; first += sizeof(uint64_t)) {
        uint64_t word = 0;
        for (size_t i = first; i < length && i < first + sizeof word; i++) {
            word = word << 8 | ((const uint8_t *)bytes)[i];
        }
        prng_key_add(key, word);
    }
}

void prng_key_add_count(struct prng_key *key, const struct count *count) {
    int used = count_limbs(count);
    prng_key_add(key, (uint64_t)used);
    for (int limb = 0; limb < used; limb++) {
        prng_key_add(key, count->limbs[limb]);
    }
}

struct prng prng_from(struct prng_key key) {
    /* Each lane so far depends on those before it; this round spreads the last over them all. */
    prng_key_add(&key, key.lanes[LANES - 1]);
    return (struct prng){{key.lanes[0], key.lanes[1], key.lanes[2], key.lanes[3]}};
}

static uint64_t rotate(uint64_t value, int bits) {
    return value << bits | value >> (64 - bits);
}

uint64_t prng_next(struct prng *prng) {
    uint64_t *state = prng->state;
    uint64_t result = rotate(state[1] * 5, 7) * 9;
    uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate(state[3], 45);
    return result;
}

/* Both draw as many bits as the bound has, and draw again where the result is too large. */

uint64_t prng_below(struct prng *prng, uint64_t bound) {
    uint64_t value = 0;
    do {
        value = prng_next(prng) >> __builtin_clzll(bound);
    } while (value >= bound);
    return value;
}

struct count prng_count_below(struct prng *prng, const struct count *bound) {
    int used = count_limbs(bound);
    struct count value = {{0}};
    do {
        for (int limb = 0; limb < used; limb++) {
            value.limbs[limb] = prng_next(prng);
        }
        value.limbs[used - 1] >>= __builtin_clzll(bound->limbs[used - 1]);
    } while (count_compare(&value, bound) >= 0);
    return value;
}

/* The seeded generator from which puzzles are drawn: xoshiro256** (Blackman and Vigna), with its
 * state mixed from a key by SplitMix64's finaliser.
 *
 * A key holds all that decides one puzzle, such as its parameters, the seed and its number. The
 * same key gives the same draws on every machine. Users rely on a seed's puzzles from release to
 * release, so no function here may ever change what it returns. */
#pragma once

#include "solver/count.h"

/* SplitMix64's finaliser. */
static inline uint64_t prng_scramble(uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9U;
    value = (value ^ value >> 27) * 0x94d049bb133111ebU;
    return value ^ value >> 31;
}

/* Starts zeroed. */
struct prng_key {
    uint64_t lanes[4];
};

void prng_key_add(struct prng_key *key, uint64_t value);

/* Adds the length too, so that "ab", "c" and "a", "bc" make different keys. */
void prng_key_add_bytes(struct prng_key *key, const void *bytes, size_t length);
void prng_key_add_count(struct prng_key *key, const struct count *count);

struct prng {
    uint64_t state[4];
};

struct prng prng_from(struct prng_key key);

uint64_t prng_next(struct prng *prng);

/* Each number from 0 to `bound` - 1 is equally likely. `bound` is not 0. */
uint64_t prng_below(struct prng *prng, uint64_t bound);
struct count prng_count_below(struct prng *prng, const struct count *bound);

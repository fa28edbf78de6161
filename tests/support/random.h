/* Seeded random numbers (SplitMix64), so that a failing case comes back on every machine. */
#pragma once

#include <stdint.h>

static inline uint64_t random_next(uint64_t *seed) {
    uint64_t mixed = *seed += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

static inline int random_below(uint64_t *seed, int bound) {
    return (int)(random_next(seed) % (uint64_t)bound);
}

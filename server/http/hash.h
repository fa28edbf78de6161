#pragma once

#include "server/notation/text.h"

/* FNV-1a from any seed. Its high bits are the well-mixed ones. */
static inline uint64_t hash_text(uint64_t seed, struct text text) {
    for (size_t i = 0; i < text.length; i++) {
        seed = (seed ^ (unsigned char)text.bytes[i]) * 0x100000001B3U;
    }
    return seed * 0x9E3779B97F4A7C15U;
}

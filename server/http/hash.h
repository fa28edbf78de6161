/* Hashing and comparing texts that serve as keys. */
#pragma once

#include "server/notation/text.h"

#include <string.h>

/* FNV-1a from any seed. Its high bits are the well-mixed ones. */
static inline uint64_t hash_text(uint64_t seed, struct text text) {
    for (size_t i = 0; i < text.length; i++) {
        seed = (seed ^ (unsigned char)text.bytes[i]) * 0x100000001B3U;
    }
    return seed * 0x9E3779B97F4A7C15U;
}

static inline bool same_bytes(struct text a, struct text b) {
    return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

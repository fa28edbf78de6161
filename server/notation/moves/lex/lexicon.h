/* The look-up from a word to its kinds, over all languages at once. A word is known by a hash of
 * its letters without case or accents. The tables are built once, and are then only read. */
#pragma once

#include "server/notation/moves/lex/languages.h"

enum { LEXICON_SLOT_BITS = 11, LEXICON_SLOTS = 1 << LEXICON_SLOT_BITS };

/* Open addressing, in a table far larger than the vocabulary. */
struct lexicon {
    struct {
        uint64_t key;
        token_kinds kinds;
    } slots[LEXICON_SLOTS];
};

const struct lexicon *lexicon_for(enum topic topic);

/* A word's key is its folded letters, appended in turn to 0. */
static inline uint64_t lexicon_key_append(uint64_t key, uint32_t folded) {
    return (key + folded) * 0x9E3779B97F4A7C15U;
}

/* The character in lower case and without its accent; 0 for an accent that stands alone.
 * It needs lexicon_for to have been called. */
uint32_t lexicon_fold(uint32_t code_point);

static inline unsigned lexicon_slot(const struct lexicon *lexicon, uint64_t key) {
    unsigned slot = (unsigned)(key >> (64 - LEXICON_SLOT_BITS));
    while (lexicon->slots[slot].key != key && lexicon->slots[slot].kinds) {
        slot = (slot + 1) % LEXICON_SLOTS;
    }
    return slot;
}

/* 0 for an unknown word. */
static inline token_kinds lexicon_kinds(const struct lexicon *lexicon, uint64_t key) {
    return lexicon->slots[lexicon_slot(lexicon, key)].kinds;
}

#include "server/notation/moves/lexicon.h"

#include <stddef.h>

/* The slot that holds the key, or else the free one where it belongs. */
static size_t slot_of(const struct lexicon *lexicon, uint64_t key) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    size_t slot = (size_t)(key * golden_ratio >> (64 - LEXICON_SLOT_BITS));
    while (lexicon->keys[slot] && lexicon->keys[slot] != key) {
        slot = (slot + 1) % (1 << LEXICON_SLOT_BITS);
    }
    return slot;
}

void lexicon_add(struct lexicon *lexicon, const struct word_group *groups) {
    for (; groups->words; groups++) {
        for (const char *at = groups->words; *at; at += *at == ' ') {
            uint64_t key = 0;
            while (*at && *at != ' ') {
                key = lexicon_key_append(key, *at++);
            }
            size_t slot = slot_of(lexicon, key);
            lexicon->keys[slot] = key;
            lexicon->kinds[slot] |= groups->kinds;
        }
    }
}

uint32_t lexicon_kinds(const struct lexicon *lexicon, uint64_t key) {
    return lexicon->kinds[slot_of(lexicon, key)];
}

/* The kinds of token, and the look-up from a word to its kinds. */
#pragma once

#include <stdint.h>

/* Bits: a word may be of several kinds, and a form may accept several. */
enum token_kind {
    TOKEN_END = 1 << 0, /* of the line */
    TOKEN_NUMBER = 1 << 1,
    TOKEN_LETTER = 1 << 2, /* standing alone */
    TOKEN_CELL = 1 << 3,   /* d4 */
    TOKEN_ARROW = 1 << 4,
    TOKEN_DASH = 1 << 5,
    TOKEN_COMMA = 1 << 6,
    TOKEN_SEMICOLON = 1 << 7, /* or | */
    TOKEN_COLON = 1 << 8,     /* or = */
    TOKEN_STOP = 1 << 9,      /* . or ! */
    TOKEN_OPEN = 1 << 10,
    TOKEN_CLOSE = 1 << 11,
    TOKEN_HASH = 1 << 12, /* or // */
    TOKEN_OTHER = 1 << 13,
    TOKEN_WORD = 1 << 14, /* every word; those of the vocabulary are of the kinds below too */

    WORD_VERB = 1 << 15,      /* move, jump */
    WORD_PIECE = 1 << 16,     /* what moves: disk, marble */
    WORD_PLACE = 1 << 17,     /* where it stands: rod, hole */
    WORD_ADJECTIVE = 1 << 18, /* the, top, smallest */
    WORD_FROM = 1 << 19,
    WORD_TO = 1 << 20,
    WORD_OVER = 1 << 21,
    WORD_SOURCE = 1 << 22,  /* names a column or member, as `from` does */
    WORD_TARGET = 1 << 23,  /* the same for `to` */
    WORD_GLUE = 1 << 24,    /* says nothing inside a move: is, it, and */
    WORD_THEN = 1 << 25,    /* says nothing before one: first, then, we */
    WORD_STEP = 1 << 26,    /* stands before a step's number */
    WORD_ANSWER = 1 << 27,  /* introduces the moves: my solution is */
    WORD_WHOLE = 1 << 28,   /* speaks of the whole puzzle, not of one move: tower, goal */
    WORD_DOUBT = 1 << 29,   /* denies or alters a move: not, undo, twice */
    WORD_EXAMPLE = 1 << 30, /* shows a move without making it */

    TOKEN_PLACE = TOKEN_NUMBER | TOKEN_LETTER | TOKEN_CELL,
    TOKEN_NO_WORD = TOKEN_WORD - 1,
};

/* A list of these ends with an empty one. */
struct word_group {
    uint32_t kinds;
    const char *words; /* lower case, parted by spaces, of up to LEXICON_LONGEST_WORD letters */
};

enum { LEXICON_LONGEST_WORD = 12, LEXICON_SLOT_BITS = 10 };

/* A hash table, far larger than any vocabulary. Zeroed, it is empty. */
struct lexicon {
    uint64_t keys[1 << LEXICON_SLOT_BITS];
    uint32_t kinds[1 << LEXICON_SLOT_BITS];
};

/* A word's key is its letters, five bits each, appended to 0. */
static inline uint64_t lexicon_key_append(uint64_t key, int letter) {
    return key << 5 | (uint64_t)(letter & 0x1F);
}

void lexicon_add(struct lexicon *lexicon, const struct word_group *groups);

/* 0 for an unknown word. */
uint32_t lexicon_kinds(const struct lexicon *lexicon, uint64_t key);

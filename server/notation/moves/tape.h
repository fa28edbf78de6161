/* Moves as they are written, kept until it is known which of them are the answer.
 *
 * A draft names its places by symbols, because what `C` means may depend on the rest of its list.
 * The tape packs each draft into a few bytes, and allocates only for a list of thousands. */
#pragma once

#include "server/notation/moves/lex/token.h"
#include "server/notation/moves/request.h"

#include <endian.h>

enum role {
    ROLE_FROM,
    ROLE_OVER,
    ROLE_TO,
    ROLE_DISK,
    ROLE_COUNT,
    ROLE_STEP = ROLE_COUNT,
    ROLE_NONE,
    ROLE_LABEL = ROLE_OVER /* where nothing is jumped over: a number before a colon */
};

enum symbol_type {
    SYMBOL_ABSENT,
    SYMBOL_NUMBER,
    SYMBOL_NEGATIVE,
    SYMBOL_LETTER, /* from 1 */
    SYMBOL_NAME,   /* an enum peg_name */
    SYMBOL_CELL,   /* a row and a column, from 1, and perhaps CELL_IN_BRACKETS */
    SYMBOL_DISK,   /* a disk as the place that another leaves or lands on */
    SYMBOL_SIZE,   /* a size that several disks have; see sizes.h */
};

/* A type and a value. 0 is absent. */
typedef uint64_t symbol;

enum { SYMBOL_TYPE_BITS = 3, CELL_SIDE = 256, CELL_IN_BRACKETS = CELL_SIDE * CELL_SIDE };

static inline symbol symbol_of(enum symbol_type type, int32_t value) {
    return (uint64_t)value << SYMBOL_TYPE_BITS | type;
}

static inline enum symbol_type symbol_type(symbol written) {
    return written & ((1 << SYMBOL_TYPE_BITS) - 1);
}

static inline int32_t symbol_value(symbol written) {
    return (int32_t)(written >> SYMBOL_TYPE_BITS);
}

static inline bool symbol_is_number(symbol written) {
    return symbol_type(written) == SYMBOL_NUMBER;
}

static inline symbol symbol_of_cell(int32_t row, int32_t column) {
    bool fits = row < CELL_SIDE && column < CELL_SIDE;
    return symbol_of(SYMBOL_CELL, fits ? row * CELL_SIDE + column : 0);
}

/* Absent unless the token is a TOKEN_VALUE. */
symbol symbol_of_token(const struct token *token);

/* A number, counted from 1 where the body counts from `base`. */
static inline int32_t symbol_number(symbol written, int base) {
    int32_t value = symbol_value(written);
    int32_t shift = value == MOVE_LARGEST ? 0 : 1 - base;
    return (symbol_type(written) == SYMBOL_NEGATIVE ? -value : value) + shift;
}

struct draft {
    symbol values[ROLE_COUNT];
    uint32_t line, offset; /* where it stands in the text */
};

/* A place between two drafts. */
struct tape_mark {
    uint32_t bytes, moves;
    uint32_t line, offset; /* of the draft before it; the next holds only the differences */
};

enum { TAPE_FIRST_BYTES = 32 << 10 };

struct tape {
    struct work *work;
    uint8_t *bytes;
    size_t capacity;
    bool has_words;       /* some draft has had a value that is no plain number */
    struct tape_mark end; /* set it back to withdraw drafts */
    uint8_t first_bytes[TAPE_FIRST_BYTES];
};

void tape_open(struct tape *tape, struct work *work);
void tape_close(struct tape *tape);

/* A draft is six numbers in LEB128: seven bits a byte, with the top bit set on all but the last.
 * Nearly always each is one byte, and the inline functions below see to that case. */
enum {
    TAPE_MORE = 0x80,
    TAPE_SHORT_DRAFT = 2 + ROLE_COUNT,
    TAPE_LONGEST_DRAFT = 5 * TAPE_SHORT_DRAFT
};

void tape_add_long(struct tape *tape, const struct draft *draft);
void tape_read_long(const struct tape *tape, struct tape_mark *mark, struct draft *draft);

/* If there is no memory, this fails the work and adds nothing. */
static inline void tape_add(struct tape *tape, const struct draft *draft) {
    const symbol *values = draft->values;
    uint32_t lines = draft->line - tape->end.line;
    uint32_t bytes = draft->offset - tape->end.offset;
    tape->has_words |=
        symbol_type(values[ROLE_FROM] | values[ROLE_TO] | values[ROLE_DISK]) != SYMBOL_NUMBER;
    if ((lines | bytes | values[0] | values[1] | values[2] | values[3]) >= TAPE_MORE ||
        tape->capacity - tape->end.bytes < TAPE_LONGEST_DRAFT) {
        struct draft copy = *draft; /* so that the caller's may stay in registers */
        tape_add_long(tape, &copy);
        return;
    }
    uint64_t packed = htole64(lines | bytes << 8 | values[0] << 16 | values[1] << 24 |
                              values[2] << 32 | values[3] << 40);
    uint8_t *at = tape->bytes + tape->end.bytes;
    tape->end.bytes += TAPE_SHORT_DRAFT;
    tape->end.moves++;
    tape->end.line = draft->line;
    tape->end.offset = draft->offset;
    memcpy(at, &packed, sizeof packed);
}

/* Reads the draft at the mark, and moves the mark past it. */
static inline void tape_read(const struct tape *tape, struct tape_mark *mark, struct draft *draft) {
    const uint8_t *at = tape->bytes + mark->bytes;
    if ((at[0] | at[1] | at[2] | at[3] | at[4] | at[5]) & TAPE_MORE) {
        struct tape_mark moved = *mark;
        struct draft read;
        tape_read_long(tape, &moved, &read);
        *mark = moved;
        *draft = read;
        return;
    }
    *draft =
        (struct draft){{at[2], at[3], at[4], at[5]}, mark->line += at[0], mark->offset += at[1]};
    mark->bytes += TAPE_SHORT_DRAFT;
    mark->moves++;
}

#include "server/notation/moves/tape.h"

symbol symbol_of_token(const struct token *token) {
    if (token->kinds & TOKEN_NUMBER) {
        return symbol_of(SYMBOL_NUMBER, token->number);
    }
    if (token->kinds & TOKEN_LETTER) {
        return symbol_of(SYMBOL_LETTER, token->letter);
    }
    if (token->kinds & TOKEN_CELL) {
        return symbol_of_cell(token->number, token->letter);
    }
    return token->kinds & TOKEN_NAME ? symbol_of(SYMBOL_NAME, token->number) : 0;
}

void tape_open(struct tape *tape, struct work *work) {
    tape->work = work;
    tape->bytes = tape->first_bytes;
    tape->capacity = sizeof tape->first_bytes;
    tape->has_words = false;
    tape->end = (struct tape_mark){0};
}

void tape_close(struct tape *tape) {
    if (tape->bytes != tape->first_bytes) {
        work_free(tape->work, tape->bytes);
    }
}

static bool grow(struct tape *tape) {
    bool is_first = tape->bytes == tape->first_bytes;
    size_t capacity = 2 * tape->capacity;
    if (work_failed(tape->work)) {
        return false;
    }
    uint8_t *bytes = is_first ? work_alloc(tape->work, capacity, 1)
                              : work_resize(tape->work, tape->bytes, capacity, 1);
    if (!bytes) {
        return false;
    }
    tape->bytes = is_first ? memcpy(bytes, tape->bytes, tape->end.bytes) : bytes;
    tape->capacity = capacity;
    return true;
}

static inline uint8_t *put(uint8_t *at, uint64_t number) {
    for (; number >= TAPE_MORE; number >>= 7) {
        *at++ = (uint8_t)(number | TAPE_MORE);
    }
    *at = (uint8_t)number;
    return at + 1;
}

static inline uint64_t get(const uint8_t **at) {
    uint64_t number = *(*at)++;
    for (int shift = 7; number >> (shift - 7) >= TAPE_MORE; shift += 7) {
        number = (number ^ (uint64_t)1 << shift) | (uint64_t) * (*at)++ << shift;
    }
    return number;
}

void tape_add_long(struct tape *tape, const struct draft *draft) {
    struct tape_mark end = tape->end;
    if (tape->capacity - end.bytes < TAPE_LONGEST_DRAFT && !grow(tape)) {
        return;
    }
    uint8_t *start = tape->bytes;
    uint8_t *at = put(put(start + end.bytes, draft->line - end.line), draft->offset - end.offset);
#pragma GCC unroll 4
    for (int role = 0; role < ROLE_COUNT; role++) {
        at = put(at, draft->values[role]);
    }
    tape->end =
        (struct tape_mark){(uint32_t)(at - start), end.moves + 1, draft->line, draft->offset};
}

void tape_read_long(const struct tape *tape, struct tape_mark *mark, struct draft *draft) {
    const uint8_t *at = tape->bytes + mark->bytes;
    draft->line = mark->line += (uint32_t)get(&at);
    draft->offset = mark->offset += (uint32_t)get(&at);
#pragma GCC unroll 4
    for (int role = 0; role < ROLE_COUNT; role++) {
        draft->values[role] = get(&at);
    }
    mark->bytes = (uint32_t)(at - tape->bytes);
    mark->moves++;
}

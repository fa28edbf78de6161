/* Fast writing into memory that is known to have room. Each function returns the new end.
 * Copies of a fixed size are much quicker than exact ones, so a writer may overrun the end that it
 * returns by up to PUT_SLACK bytes. */
#pragma once

#include <stdint.h>
#include <string.h>

enum { PUT_SLACK = 64, PUT_LARGEST_NUMBER = 1000 };

#define LITERAL_LENGTH(literal) (sizeof("" literal) - 1)
#define PUT_LITERAL(out, literal) put_bytes(out, literal, LITERAL_LENGTH(literal))

static inline char *put_bytes(char *out, const char *bytes, size_t count) {
    memcpy(out, bytes, count);
    return out + count;
}

/* A short text, padded so that writing it is one load and one store. */
struct piece {
    char text[15];
    uint8_t length;
};

#define PIECE(literal)                                                                             \
    { literal, LITERAL_LENGTH(literal) }

/* clang-format off */
#define PIECES_0_TO_9(before) \
    PIECE(before "0"), PIECE(before "1"), PIECE(before "2"), PIECE(before "3"), PIECE(before "4"), \
    PIECE(before "5"), PIECE(before "6"), PIECE(before "7"), PIECE(before "8"), PIECE(before "9")
#define PIECES_10_TO_99(before) \
    PIECES_0_TO_9(before "1"), PIECES_0_TO_9(before "2"), PIECES_0_TO_9(before "3"), \
    PIECES_0_TO_9(before "4"), PIECES_0_TO_9(before "5"), PIECES_0_TO_9(before "6"), \
    PIECES_0_TO_9(before "7"), PIECES_0_TO_9(before "8"), PIECES_0_TO_9(before "9")
#define PIECES_00_TO_99(before) PIECES_0_TO_9(before "0"), PIECES_10_TO_99(before)

/* Initialisers for a table of pieces by number, each with the same text before it. */
#define PIECES_0_TO_1000(before) \
    PIECES_0_TO_9(before), PIECES_10_TO_99(before), \
    PIECES_00_TO_99(before "1"), PIECES_00_TO_99(before "2"), \
    PIECES_00_TO_99(before "3"), PIECES_00_TO_99(before "4"), PIECES_00_TO_99(before "5"), \
    PIECES_00_TO_99(before "6"), PIECES_00_TO_99(before "7"), PIECES_00_TO_99(before "8"), \
    PIECES_00_TO_99(before "9"), PIECE(before "1000")
/* clang-format on */

static inline char *put_piece(char *out, const struct piece *piece) {
    size_t length = piece->length;
    memcpy(out, piece, sizeof *piece);
    return out + length;
}

/* The same for a longer text. */
struct long_piece {
    char text[31];
    uint8_t length;
};

static inline struct long_piece long_piece_of(const char *text, const char *end) {
    struct long_piece piece = {.length = (uint8_t)(end - text)};
    memcpy(piece.text, text, piece.length);
    return piece;
}

static inline char *put_long_piece(char *out, const struct long_piece *piece) {
    size_t length = piece->length;
    memcpy(out, piece, sizeof *piece);
    return out + length;
}

extern const struct piece numerals[PUT_LARGEST_NUMBER + 1];

static inline size_t number_length(int number) {
    return numerals[number].length;
}

static inline char *put_number(char *out, int number) {
    return put_piece(out, &numerals[number]);
}

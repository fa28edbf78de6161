/* Walks valid UTF-8 and counts its lines. Typographic characters are seen as the ASCII ones that
 * they stand for, so no other file needs to know of curly quotes or no-break spaces. */
#pragma once

#include "server/notation/text.h"

/* What a character may be seen as, besides ASCII. Every line end is seen as '\n'. */
enum {
    GLYPH_END = 0x80,
    GLYPH_ARROW,    /* pointing right */
    GLYPH_ORNAMENT, /* a bullet, a tick, an emoji */
    GLYPH_CROSS,    /* marks something as wrong */
    GLYPH_SYMBOL,
    GLYPH_LETTER, /* of any other alphabet */
};

struct glyph {
    int seen_as;
    int length; /* in bytes */
};

struct scanner {
    const char *at, *end;
    uint32_t line;
};

static inline struct scanner scanner_of(struct text text, uint32_t line) {
    return (struct scanner){text.bytes, text.bytes + text.length, line};
}

static inline struct text text_between(const char *start, const char *end) {
    return (struct text){start, (size_t)(end - start)};
}

static inline struct text scanner_rest(const struct scanner *scanner) {
    return text_between(scanner->at, scanner->end);
}

static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool is_letter(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

struct glyph scanner_unusual_glyph(const struct scanner *scanner);

static inline struct glyph scanner_glyph(const struct scanner *scanner) {
    if (scanner->at < scanner->end && (signed char)*scanner->at >= ' ') {
        return (struct glyph){*scanner->at, 1};
    }
    return scanner_unusual_glyph(scanner);
}

static inline int scanner_peek(const struct scanner *scanner) {
    return scanner_glyph(scanner).seen_as;
}

static inline int scanner_next(struct scanner *scanner) {
    struct glyph glyph = scanner_glyph(scanner);
    scanner->at += glyph.length;
    scanner->line += glyph.seen_as == '\n';
    return glyph.seen_as;
}

static inline bool scanner_accept(struct scanner *scanner, int wanted) {
    return scanner_peek(scanner) == wanted && scanner_next(scanner) == wanted;
}

/* Whether the next character is one of these ASCII ones. */
bool scanner_sees(const struct scanner *scanner, const char *set);

/* Passes any run of these ASCII characters. */
void scanner_skip(struct scanner *scanner, const char *set);

/* Passes a lower-case ASCII spelling, in any letter case, if it is next. */
bool scanner_accept_spelling(struct scanner *scanner, const char *spelling);

/* Takes the rest of the line, and passes its end. */
struct text scanner_take_line(struct scanner *scanner);

/* Passes white space, line ends, and the comments of Python, JavaScript and C. */
void scanner_skip_code_space(struct scanner *scanner);

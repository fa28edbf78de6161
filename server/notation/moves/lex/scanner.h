/* Walks decoded text, in which every line ends with '\n', and counts its lines. */
#pragma once

#include "server/notation/text.h"

#include <string.h>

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

static inline struct text text_up_to(struct text text, size_t length) {
    return (struct text){text.bytes, text.length < length ? text.length : length};
}

/* Whether it is one of these lower-case words, which are parted by spaces, in any letter case. */
static inline bool text_is_among(struct text text, const char *words) {
    for (size_t length; (length = strcspn(words, " ")); words += length + (words[length] == ' ')) {
        if (length == text.length && !strncasecmp(words, text.bytes, length)) {
            return true;
        }
    }
    return false;
}

static inline struct text scanner_rest(const struct scanner *scanner) {
    return text_between(scanner->at, scanner->end);
}

static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool is_capital(int c) {
    return c >= 'A' && c <= 'Z';
}

static inline bool is_letter(int c) {
    return is_capital(c & ~0x20);
}

/* With a constant set this compiles to a few comparisons, where strchr would be a call. */
__attribute__((always_inline)) static inline bool is_among(int c, const char *set) {
    bool found = false;
#pragma GCC unroll 16
    for (size_t i = 0; i < strlen(set); i++) {
        found |= c == set[i];
    }
    return found;
}

/* The next byte, or 0 at the end: decoded text has no NUL. */
static inline int scanner_peek(const struct scanner *scanner) {
    return scanner->at < scanner->end ? (unsigned char)*scanner->at : 0;
}

static inline int scanner_next(struct scanner *scanner) {
    int next = scanner_peek(scanner);
    scanner->at += next != 0;
    scanner->line += next == '\n';
    return next;
}

static inline bool scanner_accept(struct scanner *scanner, int wanted) {
    return scanner_peek(scanner) == wanted && scanner_next(scanner);
}

__attribute__((always_inline)) static inline bool scanner_sees(const struct scanner *scanner,
                                                               const char *set) {
    return is_among(scanner_peek(scanner), set);
}

/* Passes any run of these ASCII characters. */
__attribute__((always_inline)) static inline void scanner_skip(struct scanner *scanner,
                                                               const char *set) {
    while (scanner_sees(scanner, set)) {
        scanner_next(scanner);
    }
}

/* Passes a lower-case spelling, in any ASCII letter case, if it is next. */
static inline bool scanner_accept_spelling(struct scanner *scanner, const char *spelling) {
    const char *at = scanner->at;
    for (; *spelling; spelling++, at++) {
        if (at == scanner->end || (is_capital(*at) ? *at | 0x20 : *at) != *spelling) {
            return false;
        }
    }
    scanner->at = at;
    return true;
}

static inline bool scanner_accept_any(struct scanner *scanner, const char *const *spellings) {
    while (*spellings && !scanner_accept_spelling(scanner, *spellings)) {
        spellings++;
    }
    return *spellings;
}

/* Passes the first of these spellings that is next, if one is. */
#define SCANNER_ACCEPT_ANY(scanner, ...)                                                           \
    scanner_accept_any(scanner, (const char *const[]){__VA_ARGS__, NULL})

/* Passes digits and returns their value, or `largest` if that is less. */
static inline int32_t scanner_take_digits(struct scanner *scanner, int32_t largest) {
    int64_t value = 0;
    for (; scanner->at < scanner->end && is_digit(*scanner->at); scanner->at++) {
        value = value * 10 + (*scanner->at - '0');
        value = value > largest ? largest : value;
    }
    return (int32_t)value;
}

/* Takes the rest of the line, and passes its end. */
static inline struct text scanner_take_line(struct scanner *scanner) {
    const char *end = memchr(scanner->at, '\n', (size_t)(scanner->end - scanner->at));
    struct text line = text_between(scanner->at, end ? end : scanner->end);
    scanner->at = end ? end + 1 : scanner->end;
    scanner->line += end != NULL;
    return line;
}

/* Goes forwards or back, and keeps count of the lines. */
static inline void scanner_move_to(struct scanner *scanner, const char *place) {
    bool is_ahead = place > scanner->at;
    struct scanner part = {is_ahead ? scanner->at : place, is_ahead ? place : scanner->at, 0};
    while (part.at < part.end) {
        scanner_take_line(&part);
    }
    scanner->at = place;
    scanner->line += is_ahead ? part.line : -part.line;
}

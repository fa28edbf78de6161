/* One line as tokens, made on demand. Markup (emphasis, quotes, LaTeX, HTML tags) is left out. */
#pragma once

#include "server/notation/moves/lexicon.h"
#include "server/notation/moves/scanner.h"

struct token {
    uint32_t kinds;
    int32_t number; /* a number's value, or a cell's row */
    uint8_t letter; /* from 1: a letter, or a cell's column */
    char gap;       /* the white space before it: '\t', ' ' or none */
    struct text text;
};

static inline bool is_year(int32_t number) {
    enum { FIRST_YEAR = 1900, LAST_YEAR = 2199 };
    return number >= FIRST_YEAR && number <= LAST_YEAR;
}

/* A date such as 2024-01-05 is one word. */
static inline bool token_is_date(const struct token *token) {
    return token->kinds & WORD_WHOLE && is_digit(token->text.bytes[0]);
}

enum { TOKENS_AHEAD = 64 }; /* more than the longest form can match */

struct tokens {
    const struct lexicon *lexicon;
    struct scanner scanner;
    unsigned passed, made;
    struct token ring[TOKENS_AHEAD];
};

void tokens_start(struct tokens *tokens, const struct lexicon *lexicon, struct text line);

void tokens_make_next(struct tokens *tokens);

/* `ahead` is under TOKENS_AHEAD. Past the line's end every token is TOKEN_END. */
static inline const struct token *tokens_peek(struct tokens *tokens, unsigned ahead) {
    while (tokens->made - tokens->passed <= ahead) {
        tokens_make_next(tokens);
    }
    return &tokens->ring[(tokens->passed + ahead) % TOKENS_AHEAD];
}

static inline bool tokens_see(struct tokens *tokens, unsigned ahead, uint32_t kinds) {
    return (tokens_peek(tokens, ahead)->kinds & kinds) != 0;
}

/* Passes tokens that have been peeked at. */
static inline void tokens_pass(struct tokens *tokens, unsigned count) {
    tokens->passed += count;
}

static inline bool tokens_accept(struct tokens *tokens, uint32_t kinds) {
    bool seen = tokens_see(tokens, 0, kinds);
    tokens_pass(tokens, seen);
    return seen;
}

/* Passes any run of these kinds, which must not include TOKEN_END. */
static inline void tokens_skip(struct tokens *tokens, uint32_t kinds) {
    while (tokens_accept(tokens, kinds)) {
    }
}

/* The line from the next token on. */
static inline struct text tokens_rest(struct tokens *tokens) {
    return text_between(tokens_peek(tokens, 0)->text.bytes, tokens->scanner.end);
}

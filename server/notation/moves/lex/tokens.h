/* Cuts a line into tokens, on demand: numbers, letters, signs, and words with their kinds.
 * Markup (emphasis, quotes, LaTeX, HTML tags, a terminal's colours) is left out. */
#pragma once

#include "server/notation/moves/lex/token.h"

enum { TOKENS_AHEAD = 64 }; /* more than any rule looks ahead */

struct tokens {
    struct vocabulary *vocabulary;
    struct scanner scanner;
    unsigned passed, made;
    struct token ring[TOKENS_AHEAD];
};

/* A place among the tokens to go back to. */
struct bookmark {
    unsigned passed;
    const char *at;
};

/* Reads one token at the scanner. Markup gives one of no kinds. */
void token_scan(const struct vocabulary *vocabulary, struct scanner *scanner, struct token *token);

void tokens_make_next(struct tokens *tokens);

static inline void tokens_start(struct tokens *tokens, struct vocabulary *vocabulary,
                                struct text line) {
    tokens->vocabulary = vocabulary;
    tokens->scanner = scanner_of(line, 0);
    tokens->passed = tokens->made = 0;
}

/* `ahead` is under TOKENS_AHEAD. Past the line's end every token is TOKEN_END. */
static inline const struct token *tokens_peek(struct tokens *tokens, unsigned ahead) {
    while (tokens->made - tokens->passed <= ahead) {
        tokens_make_next(tokens);
    }
    return &tokens->ring[(tokens->passed + ahead) % TOKENS_AHEAD];
}

static inline bool tokens_see(struct tokens *tokens, unsigned ahead, token_kinds kinds) {
    return (tokens_peek(tokens, ahead)->kinds & kinds) != 0;
}

__attribute__((always_inline)) static inline bool
tokens_match(struct tokens *tokens, unsigned ahead, const token_kinds *kinds) {
    bool fits = true;
#pragma GCC unroll 4
    for (unsigned i = 0; kinds[i]; i++) {
        fits = fits && tokens_see(tokens, ahead + i, kinds[i]);
    }
    return fits;
}

/* Whether the tokens from `ahead` on are of these kinds, in turn. */
#define TOKENS_MATCH(tokens, ahead, ...)                                                           \
    tokens_match(tokens, ahead, (const token_kinds[]){__VA_ARGS__, 0})

/* Where a short run of these kinds ends that begins `ahead`. */
static inline unsigned tokens_past(struct tokens *tokens, unsigned ahead, token_kinds kinds) {
    enum { LONGEST_RUN = 4 };
    for (unsigned end = ahead + LONGEST_RUN; ahead < end && tokens_see(tokens, ahead, kinds);) {
        ahead++;
    }
    return ahead;
}

/* Passes tokens that have been peeked at. */
static inline void tokens_pass(struct tokens *tokens, unsigned count) {
    tokens->passed += count;
}

static inline bool tokens_accept(struct tokens *tokens, token_kinds kinds) {
    bool seen = tokens_see(tokens, 0, kinds);
    tokens_pass(tokens, seen);
    return seen;
}

/* Passes any run of these kinds, which must not include TOKEN_END, and returns the kinds met. */
static inline token_kinds tokens_skip(struct tokens *tokens, token_kinds kinds) {
    token_kinds met = 0;
    for (; tokens_see(tokens, 0, kinds); tokens_pass(tokens, 1)) {
        met |= tokens_peek(tokens, 0)->kinds;
    }
    return met;
}

/* The line from the next token on. */
static inline struct text tokens_rest(struct tokens *tokens) {
    return text_between(tokens_peek(tokens, 0)->at, tokens->scanner.end);
}

static inline struct bookmark tokens_bookmark(struct tokens *tokens) {
    return (struct bookmark){tokens->passed, tokens_peek(tokens, 0)->at};
}

/* Tokens that have left the ring are made again. */
static inline void tokens_return(struct tokens *tokens, struct bookmark bookmark) {
    tokens->passed = bookmark.passed;
    if (tokens->made - bookmark.passed > TOKENS_AHEAD ||
        tokens->ring[bookmark.passed % TOKENS_AHEAD].at != bookmark.at) {
        tokens->made = bookmark.passed;
        tokens->scanner.at = bookmark.at;
    }
}

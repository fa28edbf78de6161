/* A form is one way to write a move: a row of parts, each of which matches some tokens.
 * Parts are greedy and never go back, so matching takes a bounded time. */
#pragma once

#include "server/notation/moves/tokens.h"

enum role { ROLE_NONE, ROLE_FROM, ROLE_OVER, ROLE_TO, ROLE_DISK, ROLE_COUNT };

enum { FORM_MAX_PARTS = 15, PART_MAX_TOKENS = 4 };

struct part {
    uint32_t kinds;
    uint8_t fewest, most; /* tokens to take; if `most` is 0, one is required but left in place */
    uint8_t role;         /* what the token names */
    const char *words;    /* if not NULL, the only ones that count as TOKEN_WORD or TOKEN_LETTER */
};

/* How surely a match is a move, when other words stand round it. */
enum form_style {
    STYLE_PAIR,     /* 1 3 */
    STYLE_TUPLE,    /* (1, 3) */
    STYLE_SHORT,    /* A to C, 4-1, A -> C */
    STYLE_SENTENCE, /* disk 1 from A to C, 4 over 2 */
};

/* At least one of its parts is required. A list of forms ends with an empty one. */
struct form {
    enum form_style style;
    struct part parts[FORM_MAX_PARTS];
};

struct match {
    const struct form *form;
    unsigned length;         /* in tokens */
    uint32_t kinds;          /* of all its tokens */
    unsigned at[ROLE_COUNT]; /* for each role, 1 + how far ahead its token is; 0 if it has none */
};

/* Finds the first form that the next tokens match. Passes none of them. */
bool forms_match(const struct form *forms, struct tokens *tokens, struct match *match);

/* NULL if the match has no token in this role. */
static inline const struct token *match_token(const struct match *match, struct tokens *tokens,
                                              enum role role) {
    return match->at[role] ? tokens_peek(tokens, match->at[role] - 1) : NULL;
}

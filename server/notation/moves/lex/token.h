/* One token, and the vocabulary by which it is recognised. */
#pragma once

#include "server/notation/moves/lex/lexicon.h"
#include "server/notation/moves/lex/scanner.h"
#include "solver/work.h"

enum { VOCABULARY_MAX_NAMES = 64 };

/* The words of one reading. */
struct vocabulary {
    const struct lexicon *lexicon;
    int name_count;
    struct text names[VOCABULARY_MAX_NAMES]; /* the caller's, for the pegs in order */
    const struct work *work;                 /* once it has failed, a long line ends early */
};

struct token {
    token_kinds kinds;
    const char *at, *end;
    int32_t number; /* a number's value, a cell's row, or a name's meaning */
    uint8_t letter; /* from 1: a letter, or a cell's column */
    char first;     /* its first byte; 0 at the end */
    char gap;       /* the white space before it: '\t', ' ' or none */
};

/* "Tower" is the whole puzzle, but "tower A" is a peg. */
static inline token_kinds token_kinds_before(const struct token *token, const struct token *next) {
    return token->kinds & WORD_PLACE && next->kinds & TOKEN_VALUE ? token->kinds & ~WORD_WHOLE
                                                                  : token->kinds;
}

static inline bool token_is(const struct token *token, const char *spelling) {
    struct scanner scanner = {token->at, token->end, 0};
    return scanner_accept_spelling(&scanner, spelling) && scanner.at == scanner.end;
}

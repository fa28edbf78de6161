/* A phrase is one move as it is written, or one run of jumps: a sentence that fits one of the
 * puzzle's forms, values in brackets, or bare values. */
#pragma once

#include "server/notation/moves/parser.h"

struct phrase {
    struct draft draft; /* given with its place in the text, and any disk that is named beside it */
    enum style style;
    bool may_have_step; /* its first place may number a first step: "1 - 4 - 1", "1 - 4 over 2" */
    bool is_plain;      /* other values in the slots would be read in the same roles */
    struct text slots[ROLE_COUNT]; /* where its values stand */
};

/* Passes a phrase and adds its moves to the tape. If there is none, both are left anywhere. */
bool phrase_read(struct parser *parser, struct tokens *tokens, struct phrase *phrase);

/* Adds the moves of values that stood in brackets. False if they are no move. */
bool phrase_add_tuple(struct parser *parser, struct draft *draft, const symbol *values, int count);

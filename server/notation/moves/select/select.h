/* Chooses the answer in a text, and accounts for the rest. All of the policy is in select.c, as the
 * four rules of docs/move-lists.md. The reader may choose the answer, but it may not overlook a
 * move. */
#pragma once

#include "server/notation/moves/classify/classify.h"
#include "server/notation/moves/lex/decode.h"

struct selection {
    bool is_found;    /* a list, which may be empty */
    bool skips_lines; /* between its first and its last */
    bool has_comments;
    struct stretch moves;           /* as far as the flaw */
    uint32_t first_line, last_line; /* of the answer */
    struct flaw flaw;
    struct text passage; /* where it was looked for */
};

/* Sets the parser's text. */
struct selection select_answer(struct parser *parser, struct decoded *decoded,
                               struct reading_aids aids);

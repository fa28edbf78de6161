/* Finds what may be a move in text that is not played: prose, a remark, a note in a table.
 *
 * It asks little, so that no wording escapes it. A sentence mentions a move if something goes to a
 * place, or if only a sign or unknown words stand between two places. Whether a mention is
 * harmless is for select.h to say. */
#pragma once

#include "server/notation/moves/mention.h"

/* Passes the tokens before `end`, and notes their mentions at `where`, with these traits. */
void mentions_find(struct parser *parser, struct tokens *tokens, const char *end, struct flaw where,
                   unsigned traits);

/* The same for the flaw's own text. */
void mentions_find_in(struct parser *parser, struct flaw where, unsigned traits);

/* The same for a cell or a string beside a move. */
static inline void mentions_find_beside(struct parser *parser, struct text text,
                                        const struct draft *move) {
    mentions_find_in(parser, (struct flaw){CAUSE_MAY_BE_MOVE, move->line, text},
                     MENTION_AFTER_MOVE | MENTION_LOOKS_AHEAD);
}

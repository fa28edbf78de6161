/* Looks over words that are not read as moves, and says whether they might hold one all the same.
 * It counts the places that they name, which needs no knowledge of their language. */
#pragma once

#include "server/notation/moves/parser.h"

/* Sets the kind and hints of a line without moves, whose labels have been passed. Returns the
 * kinds of all its tokens. */
token_kinds prose_classify(const struct parser *parser, struct tokens *tokens, struct entry *entry);

/* Passes a remark on a move: to the bracket that closes it, if it opens with one, else to the end
 * of the line. False if it might hold a further move, or casts doubt on this one. If it
 * `must_describe`, it passes only with a word such as "which" or "empty". */
bool prose_pass_remark(const struct parser *parser, struct tokens *tokens, const struct draft *move,
                       bool must_describe);

/* Whether the rest of the line lists a position, as "A: [3, 2], B: []" does. */
bool prose_is_listing(const struct parser *parser, struct tokens *tokens);

/* Whether the rest of the line has anything like a move in it. */
bool prose_has_move(const struct parser *parser, struct tokens *tokens);

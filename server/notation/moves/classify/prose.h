/* Looks over words that are not read as moves, and says whether they might hold one all the same.
 * It counts the places that they name, which needs no knowledge of their language. */
#pragma once

#include "server/notation/moves/reading.h"

/* Sets the kind and hints of a line without moves, whose labels have been passed. Returns the
 * kinds of all its tokens. */
token_kinds prose_classify(const struct reading *reading, struct tokens *tokens,
                           struct entry *entry);

/* Passes a remark on a move: to the bracket that closes it, if it opens with one, else to the end
 * of the line. False if it might hold a further move, or casts doubt on this one. */
bool prose_pass_remark(const struct reading *reading, struct tokens *tokens,
                       const struct draft *move);

/* Whether the rest of the line lists a position, as "A: [3, 2], B: []" does. */
bool prose_is_listing(const struct reading *reading, struct tokens *tokens);

/* Whether the rest of the line has anything like a move in it. */
bool prose_has_move(const struct reading *reading, struct tokens *tokens);

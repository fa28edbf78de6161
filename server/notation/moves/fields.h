/* Named values: a table's headers and cells, and an object's keys and strings. */
#pragma once

#include "server/notation/moves/reading.h"

/* The role that a name such as "from", "Source peg" or "toRod" gives its values. */
enum role field_role(const struct reading *reading, struct text name);

/* Whether a name such as "move" or "action" may stand over whole moves. */
bool field_holds_moves(const struct reading *reading, struct text name);

/* Whether a name is sure to do so, even with no other column beside it. */
bool field_heads_moves(const struct reading *reading, struct text name);

/* Whether a name such as "moveList" suggests that its object is a puzzle rather than one move. */
bool field_may_hold_list(const struct reading *reading, struct text name);

/* "3", "Peg C" and "d4" give a place. Nothing, or a dash, gives no kinds; the rest TOKEN_OTHER. */
struct token field_value(const struct reading *reading, struct text text);

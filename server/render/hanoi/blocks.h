/* The JSON of small three-peg towers, without boards. A long solution is little but these, over and
 * over, so its stream is little but large copies. */
#pragma once

#include "server/render/format.h"
#include "solver/hanoi/cursor.h"

/* What is left to write of a block. Its moves have one digit to each number, and so one length. */
struct hanoi_block {
    const char *text;
    size_t moves, move_bytes;
};

/* If the cursor of a three-peg puzzle stands before a whole block, passes it and returns its text.
 * Otherwise the result has no moves. */
struct hanoi_block hanoi_block_take(struct hanoi_cursor *cursor, enum format format);

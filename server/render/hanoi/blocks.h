/* A block is the finished JSON, without boards, of the moves that carry a small tower on three
 * pegs. Nearly every move of a long solution lies in one, so a stream copies thousands of bytes at
 * a time in place of writing each move. The blocks are made once, at their first use. */
#pragma once

#include "server/render/format.h"
#include "solver/hanoi/plan/cursor.h"

/* What is left to write of a block. Its moves have one digit to each number, and so one length. */
struct hanoi_block {
    const char *text;
    size_t moves, move_bytes;
};

/* If the cursor of a three-peg puzzle stands before a whole block, passes it and returns its text.
 * Otherwise the result has no moves. */
struct hanoi_block hanoi_block_take(struct hanoi_cursor *cursor, enum format format);

/* A puzzle as a task in plain English, for a person or a model.
 *
 * Users' scores depend on the wording, so a test pins it, and a change needs a line in the
 * changelog. It shows no move with real numbers, which could be the solution's. */
#pragma once

#include "server/render/buffer.h"
#include "solver/hanoi/position.h"
#include "solver/pegs/board/goal.h"

/* What a drawn puzzle is sent with. */
struct item_parts {
    bool prompt, solution;
};

void hanoi_prompt(struct buffer *out, const struct hanoi_puzzle *puzzle);

/* `puzzle` gives the board, and a goal of one peg. */
void pegs_prompt(struct buffer *out, const struct pegs_puzzle *puzzle, pegs_position start);

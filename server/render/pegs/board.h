/* A peg solitaire board as text. The writers follow put.h. Holes are shown counted from 1. */
#pragma once

#include "server/render/put.h"
#include "solver/pegs/board/board.h"

enum {
    PEGS_HOLES_BYTES = 3 * PEGS_MAX_HOLES + PUT_SLACK,
    /* A slanted row spans 3 half-units a column, and a numbered half-unit is 2 characters. */
    PEGS_DRAWING_BYTES = PEGS_MAX_SIDE * (6 * PEGS_MAX_SIDE + 1) + PUT_SLACK,
};

/* A digit for each hole: 011111111111111 */
char *pegs_put_position(char *out, const struct pegs_layout *layout, pegs_position position);

/* The holes' numbers: 1,4,7 */
char *pegs_put_holes(char *out, pegs_position holes);

/* As in a query: o/oo/ooo */
char *pegs_put_layout(char *out, const struct pegs_layout *layout);

/* Each hole's distance from the board's left edge, in halves of the space between neighbours. */
void pegs_half_columns(const struct pegs_layout *layout, int halves[PEGS_MAX_HOLES]);

/* Lines for a terminal, with `x` for a peg and `.` for an empty hole, as `start` reads them.
 * Their length depends on the layout alone. */
char *pegs_put_drawing(char *out, const struct pegs_layout *layout, pegs_position position);

/* The same lines with the holes' numbers. */
char *pegs_put_numbering(char *out, const struct pegs_layout *layout);

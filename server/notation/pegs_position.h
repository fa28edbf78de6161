/* Reads peg solitaire's layouts and positions. */
#pragma once

#include "server/notation/text.h"
#include "solver/pegs/layout.h"

/* Rows parted by `/` or else by line ends, with `o` for a hole and `-` for none. Sets all of the
 * layout but its grid. `rows` gets the same text on one line and without capitals, and needs
 * PEGS_MAX_SIDE + 1 bytes for each of PEGS_MAX_SIDE rows. */
bool pegs_layout_read(struct text text, struct pegs_layout *layout, char *rows,
                      struct complaint *why);

/* A character for each hole, with at least one peg. */
bool pegs_position_read(struct text text, const struct pegs_layout *layout, pegs_position *position,
                        struct complaint *why);

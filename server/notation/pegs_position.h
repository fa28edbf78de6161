/* Reads peg solitaire's layouts, positions and holes as people write them. A reader that fails
 * says why, in words that can follow "is not a board:" or the like. */
#pragma once

#include "server/notation/text.h"
#include "solver/pegs/board/layout.h"

/* Rows parted by `/` or else by line ends, with `o` for a hole and `-` for none. Sets all of the
 * layout but its grid. `rows` gets the same text on one line and without capitals, and needs
 * PEGS_MAX_SIDE + 1 bytes for each of PEGS_MAX_SIDE rows. */
bool pegs_layout_read(struct text text, struct pegs_layout *layout, char *rows,
                      struct complaint *why);

/* A hole's number from 1, or its cell: a letter for the column and then the row, from a1. */
bool pegs_hole_read(struct text text, const struct named_layout *named, int *hole,
                    struct complaint *why);

/* The name of one of the board's patterns, or else a character for each hole, with at least one
 * peg. */
bool pegs_position_read(struct text text, const struct named_layout *named, pegs_position *position,
                        struct complaint *why);

/* Makes a board from a layout, by finding its jumps, its symmetries and its position classes. */
#pragma once

#include "solver/pegs/board/board.h"

/* NULL if the work failed. Free it with work_free. */
struct pegs_board *pegs_board_new(const struct pegs_layout *layout, struct work *work);

/* A named shape's board, which is derived once and lasts for ever. Any thread may call this. */
const struct pegs_board *pegs_shape_board(const struct pegs_shape *shape);

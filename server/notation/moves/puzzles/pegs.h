/* What the move reader needs to know of peg solitaire. */
#pragma once

#include "server/notation/moves/request.h"
#include "solver/pegs/board/layout.h"

/* The layout must outlive the result. */
struct move_puzzle move_puzzle_pegs(const struct pegs_layout *layout);

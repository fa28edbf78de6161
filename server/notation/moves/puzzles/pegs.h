/* What the move reader needs to know of peg solitaire. */
#pragma once

#include "server/notation/moves/request.h"
#include "solver/pegs/board/goal.h"

/* The puzzle must outlive the result. To check a form, it may be NULL. */
struct move_puzzle move_puzzle_pegs(const struct pegs_puzzle *puzzle);

/* What the move reader needs to know of the Tower of Hanoi. */
#pragma once

#include "server/notation/moves/request.h"
#include "solver/hanoi/position.h"

/* The puzzle must outlive the result. */
struct move_puzzle move_puzzle_hanoi(const struct hanoi_puzzle *puzzle);

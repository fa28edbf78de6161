/* Reads a Hanoi position: a stack for each peg, bottom to top, as `3,2//1` or `[[3,2],[],[1]]`. */
#pragma once

#include "server/notation/text.h"
#include "solver/hanoi/position.h"

bool hanoi_position_read(struct text text, struct hanoi_position *position, struct complaint *why);

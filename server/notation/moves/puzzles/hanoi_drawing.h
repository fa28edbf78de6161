/* Knows a Hanoi position that is written in numbers and signs alone, and so might pass for moves:
 *
 *     [[3, 2], [], [1]]        1: 3 2          |   |   |
 *                              2:              2   |   |
 *                              3: 1            3   |   1
 *
 * It is one only if it has a place for each peg, and each disk exactly once. */
#pragma once

#include "server/notation/moves/parser.h"

bool hanoi_pass_drawing(struct parser *parser, struct scanner *scanner);

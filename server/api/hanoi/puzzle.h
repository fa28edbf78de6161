/* Reads the parameters that name a Tower of Hanoi puzzle, for all of its routes. Each puzzle is
 * spelled in one way, however it was asked for, and a bad value gets a problem that names it. */
#pragma once

#include "server/api/route.h"
#include "server/render/hanoi/documents.h"

#define HANOI_PARAMETERS                                                                           \
    (TAKES(N) | TAKES(PEGS) | TAKES(FROM) | TAKES(TO) | TAKES(START) | TAKES(GOAL) |               \
     TAKES(RULES) | TAKES(EFFORT))

bool hanoi_puzzle_read(struct call *call, struct hanoi_puzzle *puzzle);

/* The same for a route that draws the starts, and the goals too if it says `goal=random`. Then
 * `goal` only has the right size. It has one disk or more. */
bool hanoi_goal_read(struct call *call, struct hanoi_position *goal, bool *is_random,
                     enum hanoi_rules *rules);

/* The cost of a few solutions by formula. */
enum cost hanoi_formula_cost(const struct hanoi_puzzle *puzzle);

/* The cost of distances from any positions to the goal. */
enum cost hanoi_measuring_cost(const struct call *call, const struct hanoi_puzzle *puzzle);

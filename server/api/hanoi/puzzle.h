/* The parameters that name a Tower of Hanoi, on all of its routes. */
#pragma once

#include "server/api/route.h"
#include "server/render/hanoi/documents.h"

/* clang-format off */
#define HANOI_PARAMETERS \
    {"n", PARAMETER_VALUE}, {"pegs", PARAMETER_VALUE}, \
    {"from", PARAMETER_VALUE}, {"to", PARAMETER_VALUE}, \
    {"start", PARAMETER_VALUE}, {"goal", PARAMETER_VALUE}, \
    {"rules", PARAMETER_VALUE}, {"effort", PARAMETER_VALUE}
/* clang-format on */

bool hanoi_puzzle_read(struct call *call, struct hanoi_puzzle *puzzle);

/* The cost of a few solutions by formula. */
enum cost hanoi_formula_cost(const struct hanoi_puzzle *puzzle);

/* The cost of distances from any positions to the goal. */
enum cost hanoi_measuring_cost(const struct call *call, const struct hanoi_puzzle *puzzle);

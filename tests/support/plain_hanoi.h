/* The Tower of Hanoi by plain recursion and plain search, to judge the fast solvers.
 * It shares nothing with them but the types. */
#pragma once

#include "solver/hanoi/position.h"

/* Appends the textbook solution on three pegs, and returns its end. */
struct hanoi_move *plain_hanoi_tower(struct hanoi_move *out, int disks, int from, int to);

/* Makes the move, or returns false if it is not legal. */
bool plain_hanoi_play(enum hanoi_rules rules, struct hanoi_position *position,
                      struct hanoi_move move);

/* Positions are numbered from 0 to pegs^disks - 1. */
int plain_hanoi_position_count(int disks, int pegs);
struct hanoi_position plain_hanoi_position(int disks, int pegs, int number);
int plain_hanoi_number(const struct hanoi_position *position);

/* The fewest moves from `start` to each position, by its number. The caller frees it. */
int *plain_hanoi_distances(enum hanoi_rules rules, const struct hanoi_position *start);

struct hanoi_position plain_hanoi_random(int disks, int pegs, uint64_t *seed);

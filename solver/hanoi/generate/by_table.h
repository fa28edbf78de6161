/* Draws starts at a given distance from a tower, out of a distance table.
 *
 * One entry of the table stands for several positions: one for each way to give its labels to the
 * spare pegs. The positions are ordered by the entry's number, and then by those pegs. One pass
 * over the table counts the positions at each distance before each chunk of entries, so that a draw
 * has to look through one chunk only. */
#pragma once

#include "solver/hanoi/table/table.h"
#include "solver/prng.h"

struct hanoi_table_draws;

/* Only the smallest `disks` disks will move. `farthest` holds the greatest distance that is wanted,
 * and is lowered if no start is that far. NULL if the work failed. Free it with work_free. */
struct hanoi_table_draws *hanoi_table_draws_new(const struct hanoi_table *table,
                                                const struct hanoi_position *goal, int disks,
                                                uint64_t *farthest, struct work *work);

/* Sets the pegs of the disks that move. */
void hanoi_table_draw(const struct hanoi_table_draws *draws, uint64_t distance, struct prng *prng,
                      struct hanoi_position *start);

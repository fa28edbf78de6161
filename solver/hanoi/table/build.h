/* Fills a distance table by a breadth-first search from the tower, one distance at a time.
 *
 * The positions that agree in their larger half of the disks have consecutive numbers, and form a
 * block. A move of a small disk stays within its block, and is looked up in a list that is made
 * once. So threads take whole blocks, and no two write to the same entry. A move of a large disk
 * leaves the block. It is rarer, since it needs two pegs that have no small disk, and it is noted
 * in a bit set that is copied into the table when the threads have finished the distance. */
#pragma once

#include "solver/hanoi/table/table.h"

/* `table` is hanoi_table_bytes of zeros. It is void if the work fails. */
void hanoi_table_build(struct hanoi_table *table, int disks, int pegs, struct work *work);

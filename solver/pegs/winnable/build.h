/* Fills a table by retrograde analysis: from the finishes, backwards over every jump.
 *
 * Blocks are made once each, in order of their keys' weight. Those of one weight do not depend on
 * each other, so the work's threads share them, and the bits are the same on any number. */
#pragma once

#include "solver/pegs/winnable/merge.h"
#include "solver/pegs/winnable/table.h"

/* Takes a table from pegs_table_place. It spends no positions, and stops within a millisecond or so
 * of the work's failing, which leaves the table useless. */
void pegs_table_build(const struct pegs_board *board, struct pegs_table *table,
                      enum pegs_instructions instructions, struct work *work);

/* Shared tables that say at once whether a position can be played down to one peg.
 *
 * They cover the English board, the triangle with seven rows and the French board, as far as the
 * memory for tables goes, under any name or layout that has the same jumps. A table answers for one
 * set of finishing holes: a single hole, or all the holes of one class. Sets that a rotation or
 * reflection makes alike share a table. partition.h explains the method.
 *
 *     struct pegs_winnable winnable;
 *     if (pegs_winnable_find(puzzle, work, &winnable) && pegs_winnable_build(&winnable, work)) {
 *         bool keeps_the_win = pegs_winnable_has(&winnable, pegs_after(puzzle->start, jump));
 *     }
 */
#pragma once

#include "solver/pegs/board/goal.h"
#include "solver/tables.h"

extern const struct table_family pegs_winnable_tables;

/* A table, as seen from one puzzle. It lasts as long as the work's tables do. */
struct pegs_winnable {
    int index;
    bool is_large; /* its build takes seconds, so a search is worth trying for longer first */
    const uint8_t *symmetry;        /* takes the puzzle's finishes to the table's own */
    const struct pegs_table *table; /* NULL while it is not built. No reply may depend on that */
};

/* Whether a table, built or not, covers the puzzle and so all positions ahead of its start. That
 * depends on the settings alone. */
bool pegs_winnable_find(const struct pegs_puzzle *puzzle, const struct work *work,
                        struct pegs_winnable *winnable);

/* Builds a table that was found if need be, as tables_get does. False if the work failed. */
bool pegs_winnable_build(struct pegs_winnable *winnable, struct work *work);

/* Whether some game from the position meets the puzzle's goal. The table must be built. */
bool pegs_winnable_has(const struct pegs_winnable *winnable, pegs_position position);

/* Shared tables that say at once whether a position can be played down to one peg.
 *
 * They cover the English board, the triangle with seven rows and the French board, as far as the
 * memory for tables goes, under any name or layout that has the same jumps. A table answers for one
 * set of finishing holes: a single hole, or all the holes of one class. Sets that a rotation or
 * reflection makes alike share a table. partition.h explains the method.
 *
 * `finishes` below is such a set, as pegs_class_finishes gives it. No other set has a table.
 *
 *     struct pegs_winnable winnable;
 *     pegs_position finishes = pegs_class_finishes(board, start, PEGS_NO_HOLE);
 *     if (pegs_winnable_get(board, finishes, work, &winnable)) {
 *         bool keeps_the_win = pegs_winnable_has(&winnable, pegs_after(start, jump));
 *     }
 */
#pragma once

#include "solver/pegs/board/board.h"
#include "solver/tables.h"

extern const struct table_family pegs_winnable_tables;

/* A built table, as seen from one set of finishes. It lasts as long as the work's tables do. */
struct pegs_winnable {
    const struct pegs_table *table;
    const uint8_t *symmetry; /* takes those finishes to the table's own */
};

/* Whether there is a table, built or not. That depends on the settings alone. */
bool pegs_winnable_exists(const struct pegs_board *board, pegs_position finishes,
                          const struct work *work);

/* False unless the table is built already. No reply may depend on which it is. */
bool pegs_winnable_if_ready(const struct pegs_board *board, pegs_position finishes,
                            const struct work *work, struct pegs_winnable *winnable);

/* Builds the table if need be, as tables_get does. False if there is none, or the work failed. */
bool pegs_winnable_get(const struct pegs_board *board, pegs_position finishes, struct work *work,
                       struct pegs_winnable *winnable);

/* Whether some game from the position leaves one peg, in one of the finishes. */
bool pegs_winnable_has(const struct pegs_winnable *winnable, pegs_position position);

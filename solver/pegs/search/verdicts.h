/* Settles whether positions can be won, and finds the win.
 *
 * Beam searches find wins quickly and the prover proves losses. Which of them is needed is not
 * known beforehand, so they alternate, in rounds that each cost twice as much as the one before.
 *
 * Where a shared table covers the goal, the verdict is always known and costs none of the budget.
 * It is looked up if the table is built. If not, a limited search is tried first, so that easy
 * questions build no table. That search leaves nothing behind but the verdict, so a reply is the
 * same whichever of the two gave it. */
#pragma once

#include "solver/pegs/search/analysis.h"

/* Seeks the verdicts side by side, and leaves `reserve` positions of the budget alone. */
void pegs_seek_verdicts(struct pegs_search *search, struct pegs_analysis *analyses, int count,
                        uint64_t reserve);

/* For a verdict that is still unknown: spends the budget on playing from the goal to the start,
 * with pegs and empty holes swapped. That is the same puzzle, and at times a far easier one. */
void pegs_seek_verdict_backwards(const struct pegs_search *search, struct pegs_analysis *analysis);

/* Where the position is known to be winnable and no win is in hand, finds one, whatever the
 * budget. */
void pegs_find_win(struct pegs_search *search, struct pegs_analysis *analysis);

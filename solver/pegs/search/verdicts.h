/* Settles whether positions can be won, and finds the win.
 *
 * Beam searches find wins quickly and the prover proves losses. Which of them is needed is not
 * known beforehand, so they alternate, in rounds that each cost twice as much as the one before. */
#pragma once

#include "solver/pegs/search/analysis.h"

/* Seeks the verdicts side by side, and leaves `reserve` positions of the budget alone. */
void pegs_seek_verdicts(struct pegs_search *search, struct pegs_analysis *analyses, int count,
                        uint64_t reserve);

/* Where the position is known to be winnable and no win is in hand, finds one, whatever the
 * budget. */
void pegs_find_win(struct pegs_search *search, struct pegs_analysis *analysis);

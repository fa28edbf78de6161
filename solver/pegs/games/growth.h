/* Tells early that too many positions lie ahead of some starts to count them all.
 *
 * The positions are listed layer by layer, a layer being those that so many jumps reach. The ratio
 * of each layer to the one before falls smoothly as a game goes on. The forecast assumes that it
 * will fall twice as fast as it last did, and must then pass the limit twice over. It errs far on
 * the low side, so a doubtful case is left to the exact count. The budget's forecast would not do:
 * it goes by the pegs that are left, and so runs high where many of them can never be taken. */
#pragma once

#include "solver/pegs/board/board.h"

/* The starts have equally many pegs. False if the work failed. */
bool pegs_growth_passes_limit(const struct pegs_board *board, const pegs_position *starts,
                              int start_count, int limit, struct work *work);

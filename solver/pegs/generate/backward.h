/* Finds a winnable position with a given number of pegs, by a random beam search that plays
 * backwards from a finish.
 *
 * Each step takes back every jump that it can, and keeps a random sample of the results. Such play
 * gets stuck on a crowded board. The higher levels of the search therefore use a wider beam, and
 * prefer positions whose empty holes lie together.
 *
 * The result depends on the request alone. Which puzzles a seed gives depends on every weight and
 * width in here, so none can ever change. */
#pragma once

#include "solver/pegs/board/board.h"

enum { PEGS_BACKWARD_LEVELS = 10 };

struct pegs_backward_request {
    int finish;
    int pegs;
    const uint8_t *symmetry; /* that must leave the start as it is, or NULL */
    int level;               /* from 0, and below PEGS_BACKWARD_LEVELS */
    int few_jumps; /* from 0 to 6: how much the low levels prefer positions with few legal jumps */
    uint64_t salt; /* decides the random choices */
};

struct pegs_backward_result {
    pegs_position start; /* 0 if play got stuck, or the work failed */
    struct pegs_game win;
    uint64_t positions; /* that the search met */
};

struct pegs_backward_result pegs_play_backwards(const struct pegs_board *board,
                                                const struct pegs_backward_request *request,
                                                struct work *work);

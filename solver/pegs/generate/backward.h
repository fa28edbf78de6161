/* Finds winnable positions with a given number of pegs, by a random beam search that plays
 * backwards from a finish.
 *
 * Each step takes back every jump that it can, and keeps a random sample of the results. Such play
 * gets stuck on a crowded board. The higher levels of the search therefore use a wider beam, and
 * prefer positions whose empty holes lie together.
 *
 * The results depend on the request alone. Which puzzles a seed gives depends on every weight and
 * width in here, so none can ever change. */
#pragma once

#include "solver/pegs/board.h"

enum { PEGS_BACKWARD_LEVELS = 10, PEGS_BACKWARD_STARTS = 32 };

struct pegs_backward_request {
    int finish;
    int pegs;
    const uint8_t *symmetry; /* that must leave the starts as they are, or NULL */
    int level;               /* from 0, and below PEGS_BACKWARD_LEVELS */
    int few_jumps;           /* up to 6: how much to prefer positions with few legal jumps */
    uint64_t salt;           /* decides the random choices */
};

struct pegs_backward_result {
    int count; /* 0 if play got stuck, or the work failed */
    pegs_position starts[PEGS_BACKWARD_STARTS];
    struct pegs_game wins[PEGS_BACKWARD_STARTS];
    uint64_t positions; /* that the search met */
};

void pegs_play_backwards(const struct pegs_board *board,
                         const struct pegs_backward_request *request, struct work *work,
                         struct pegs_backward_result *result);

/* A beam search: it plays all games at once, jump by jump, and after each jump keeps only as many
 * positions as its width, those that a heuristic scores best. It finds wins far sooner than an
 * exhaustive search does, but proves nothing unless it never had to drop a position. */
#pragma once

#include "solver/pegs/board/goal.h"
#include "solver/pegs/search/budget.h"

/* The weights of a position's penalties. Where the goal has several pegs, the first three speak of
 * the holes that differ from the goal, and not of the pegs. */
struct pegs_heuristic {
    int distance;  /* of the pegs from the finish, or else from the centre, squared */
    int perimeter; /* of the groups of pegs */
    int corners;   /* pegs that cannot be jumped over */
    int turns;     /* taken so far */
};

struct pegs_beam_result {
    struct pegs_game game; /* a win, or else a longest game that it saw, up to a win's length */
    bool exhaustive;       /* nothing was dropped, so no game is better */
    uint64_t visited;
};

/* The result is void if the work failed. */
struct pegs_beam_result pegs_beam(const struct pegs_puzzle *puzzle, int width,
                                  struct pegs_heuristic heuristic, struct work *work);

/* The most that a beam can cost: it visits up to `width` positions for each peg. */
static inline uint64_t pegs_beam_price(pegs_position start, int width) {
    return PEGS_SEARCH_PRICE * (uint64_t)width * (uint64_t)pegs_count(start);
}

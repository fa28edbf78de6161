/* Draws puzzles on four or more pegs where no table serves, with the help of a search.
 *
 * The starts at one distance from a goal are one layer of a search from it. They are ordered by
 * their pegs, from the largest disk down, and not as the search happened to meet them.
 *
 * To know how far each goal's farthest start lies would take a search from every goal. So a goal
 * counts as having a start at a distance if some tower lies at least that far from it. */
#pragma once

#include "solver/hanoi/position.h"
#include "solver/prng.h"
#include "solver/work.h"

/* The starts at one distance. */
struct hanoi_starts {
    uint32_t *positions;
    size_t count;
    bool sorted; /* most layers are never drawn from, so each is sorted at its first draw */
};

struct hanoi_search_draws {
    struct work *work;
    int disks;
    uint64_t nearest;
    uint64_t visited;            /* the positions that the search met */
    struct hanoi_starts *layers; /* from the nearest distance on */
    size_t layer_count, layer_capacity;
};

/* Prepares for the distances from `nearest`, which is not 0, to `farthest`, which is lowered if no
 * start is that far. Only the smallest `disks` disks will move. NULL if the work failed. */
struct hanoi_search_draws *hanoi_search_draws_new(enum hanoi_rules rules,
                                                  const struct hanoi_position *goal, int disks,
                                                  uint64_t nearest, uint64_t *farthest,
                                                  struct work *work);

/* Sets the pegs of the disks that move. */
void hanoi_search_draw(struct hanoi_search_draws *draws, uint64_t distance, struct prng *prng,
                       struct hanoi_position *start);

void hanoi_search_draws_free(struct hanoi_search_draws *draws);

struct hanoi_goal_draws;

/* Searches once for each tower, and sets the farthest distance at which any goal counts as having a
 * start. NULL if the work failed. Free it with work_free. */
struct hanoi_goal_draws *hanoi_goal_draws_new(enum hanoi_rules rules, int disks, int pegs,
                                              uint64_t *farthest, struct work *work);

bool hanoi_goal_draws_allow(const struct hanoi_goal_draws *draws, const struct hanoi_position *goal,
                            uint64_t distance);

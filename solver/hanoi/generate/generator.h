/* Draws Hanoi puzzles of a known difficulty.
 *
 * With a range of distances, it first draws a distance from the part of the range at which starts
 * exist. If goals are random, it then draws one of those that have a start so far away. Last it
 * draws one of the starts at that distance. Each draw is uniform. Without a range, it draws the
 * goal if that is random, and then any other position as the start.
 *
 * A start is drawn by counting the candidates, drawing a rank, and taking the candidate of that
 * rank in a fixed order. So a puzzle depends on the recipe and the random numbers alone, and not on
 * a table, a budget or the choice among shortest paths. Users rely on a seed's puzzles from release
 * to release: the orders, the key and the sequence of draws must never change. */
#pragma once

#include "solver/hanoi/solve.h"
#include "solver/prng.h"

struct hanoi_recipe {
    enum hanoi_rules rules;
    struct hanoi_position goal; /* of one disk or more. A random goal takes only its size */
    bool random_goal;
    bool has_range;
    struct count least, most; /* distances, both included */
};

struct prng_key hanoi_recipe_key(const struct hanoi_recipe *recipe);

/* How many of the smallest disks the puzzles can have out of place. That is all of them, unless the
 * goal is a tower and the range ends before the larger ones can be uncovered. */
int hanoi_recipe_disks(const struct hanoi_recipe *recipe);

/* The most such disks for which this work can prove distances. */
int hanoi_recipe_capacity(const struct hanoi_recipe *recipe, const struct work *work);

/* The distances from 1 to this one can be had. On three pegs no other can; on more, some may. */
struct count hanoi_recipe_sure_distance(const struct hanoi_recipe *recipe, const struct work *work);

/* Roughly the most that drawing so many puzzles costs, in positions of a budget. */
uint64_t hanoi_recipe_cost(const struct hanoi_recipe *recipe, int puzzles);

struct hanoi_generator {
    const struct hanoi_recipe *recipe;
    struct work *work;
    struct count least, most; /* the part of the range that can be had; none if least > most */
    uint64_t spent;           /* on searches from random goals, in positions of a budget */

    /* The puzzle that was drawn last, with a solver for it. */
    struct hanoi_puzzle puzzle;
    struct count distance;
    struct hanoi_solver solver;

    /* Only those that the recipe needs are set. */
    struct hanoi_three_peg_draws *three_pegs;
    struct hanoi_table_draws *table;
    struct hanoi_search_draws *search;
    struct hanoi_goal_draws *goals;
};

/* The recipe's disks are within its capacity. False if the work failed; close it all the same. */
bool hanoi_generator_open(struct hanoi_generator *generator, const struct hanoi_recipe *recipe,
                          struct work *work);

/* If the recipe has a range, the generator's `least` must not be above its `most`. False if the
 * work failed. */
bool hanoi_generator_draw(struct hanoi_generator *generator, struct prng *prng);

void hanoi_generator_close(struct hanoi_generator *generator);

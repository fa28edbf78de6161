#include "solver/hanoi/generate/generator.h"

#include "solver/hanoi/frame_stewart.h"
#include "solver/hanoi/generate/by_search.h"
#include "solver/hanoi/generate/by_table.h"
#include "solver/hanoi/generate/on_three_pegs.h"

/* What drawing a puzzle costs for each disk, beside any search, in positions of a budget. */
enum { COST_OF_A_DISK = 32 };

struct prng_key hanoi_recipe_key(const struct hanoi_recipe *recipe) {
    const struct hanoi_position *goal = &recipe->goal;
    struct prng_key key = {0};
    prng_key_add(&key, recipe->rules);
    prng_key_add(&key, (uint64_t)goal->disks);
    prng_key_add(&key, (uint64_t)goal->pegs);
    prng_key_add_bytes(&key, goal->peg_of, recipe->random_goal ? 0 : (size_t)goal->disks);
    if (recipe->has_range) {
        prng_key_add_count(&key, &recipe->least);
        prng_key_add_count(&key, &recipe->most);
    }
    return key;
}

static bool has_three_pegs(const struct hanoi_recipe *recipe) {
    return recipe->goal.pegs == HANOI_MIN_PEGS;
}

static bool leads_to_a_tower(const struct hanoi_recipe *recipe) {
    return !recipe->random_goal && hanoi_is_tower(&recipe->goal);
}

static bool uses_a_table(const struct hanoi_recipe *recipe) {
    return !has_three_pegs(recipe) && recipe->rules == HANOI_CLASSIC && leads_to_a_tower(recipe);
}

/* On four or more pegs, a tower's largest disk cannot leave before this move, under any rules. If
 * it could, playing those moves and then undoing them would carry the tower in fewer than it needs.
 */
static uint64_t first_chance_to_leave(int disks, int pegs) {
    return (frame_stewart_lower_bound(disks, pegs) + 1) / 2;
}

int hanoi_recipe_disks(const struct hanoi_recipe *recipe) {
    if (has_three_pegs(recipe) || !recipe->has_range || !leads_to_a_tower(recipe)) {
        return recipe->goal.disks;
    }
    int disks = 1;
    while (disks < recipe->goal.disks &&
           first_chance_to_leave(disks + 1, recipe->goal.pegs) <= count_clamp(&recipe->most)) {
        disks++;
    }
    return disks;
}

int hanoi_recipe_capacity(const struct hanoi_recipe *recipe, const struct work *work) {
    if (has_three_pegs(recipe)) {
        return HANOI_MAX_DISKS;
    }
    return uses_a_table(recipe) ? hanoi_table_capacity(recipe->goal.pegs, work)
                                : hanoi_search_capacity(recipe->goal.pegs, work->positions);
}

struct count hanoi_recipe_sure_distance(const struct hanoi_recipe *recipe,
                                        const struct work *work) {
    const struct hanoi_position *goal = &recipe->goal;
    int capacity = hanoi_recipe_capacity(recipe, work);
    if (has_three_pegs(recipe)) {
        return recipe->random_goal ? hanoi_three_peg_diameter(recipe->rules, goal->disks)
                                   : hanoi_three_peg_farthest(recipe->rules, goal);
    }
    if (goal->disks > capacity) {
        return count_of(
            leads_to_a_tower(recipe) ? first_chance_to_leave(capacity + 1, goal->pegs) - 1 : 0);
    }
    return count_of(recipe->random_goal || leads_to_a_tower(recipe)
                        ? frame_stewart_lower_bound(goal->disks, goal->pegs)
                        : first_chance_to_leave(goal->disks, goal->pegs));
}

/* Whether the range reaches so far that some goals may have no start there. */
static bool must_choose_goals(const struct hanoi_recipe *recipe) {
    return !has_three_pegs(recipe) && recipe->random_goal && recipe->has_range &&
           count_clamp(&recipe->most) >
               first_chance_to_leave(recipe->goal.disks, recipe->goal.pegs);
}

uint64_t hanoi_recipe_cost(const struct hanoi_recipe *recipe, int puzzles) {
    int pegs = recipe->goal.pegs;
    uint64_t drawing = (uint64_t)puzzles * (uint64_t)recipe->goal.disks * COST_OF_A_DISK;
    if (has_three_pegs(recipe) || uses_a_table(recipe)) {
        return drawing;
    }
    int searches = (recipe->random_goal ? puzzles : 1) + (must_choose_goals(recipe) ? pegs : 0);
    uint64_t positions = hanoi_search_size(hanoi_recipe_disks(recipe), pegs);
    return drawing + (uint64_t)searches * hanoi_search_cost(pegs, positions);
}

/* Prepares to draw at a distance. Returns the farthest that can be had, or any distance from the
 * range's end up if that can. */
static struct count prepare(struct hanoi_generator *generator) {
    const struct hanoi_recipe *recipe = generator->recipe;
    const struct hanoi_position *goal = &recipe->goal;
    struct work *work = generator->work;
    int disks = hanoi_recipe_disks(recipe);
    uint64_t farthest = count_clamp(&recipe->most);
    if (has_three_pegs(recipe)) {
        generator->three_pegs = hanoi_three_peg_draws_new(recipe->rules, disks, work);
        return hanoi_recipe_sure_distance(recipe, work);
    }
    if (uses_a_table(recipe)) {
        const struct hanoi_table *table =
            hanoi_table_hold(&generator->solver.table, disks, goal->pegs, work);
        generator->table =
            table ? hanoi_table_draws_new(table, goal, disks, &farthest, work) : NULL;
    } else if (!recipe->random_goal) {
        generator->search = hanoi_search_draws_new(recipe->rules, goal, disks,
                                                   count_clamp(&generator->least), &farthest, work);
    } else if (must_choose_goals(recipe)) {
        generator->goals = hanoi_goal_draws_new(recipe->rules, disks, goal->pegs, &farthest, work);
    }
    return count_of(farthest);
}

bool hanoi_generator_open(struct hanoi_generator *generator, const struct hanoi_recipe *recipe,
                          struct work *work) {
    *generator = (struct hanoi_generator){
        .recipe = recipe,
        .work = work,
        .least = count_clamp(&recipe->least) > 0 ? recipe->least : count_of(1),
        .puzzle = {recipe->rules, recipe->goal, recipe->goal},
        .solver = {.puzzle = &generator->puzzle, .work = work},
    };
    if (recipe->has_range) {
        struct count farthest = prepare(generator);
        generator->most = count_compare(&farthest, &recipe->most) < 0 ? farthest : recipe->most;
    }
    return !work_failed(work);
}

static void draw_any_position(struct hanoi_position *position, struct prng *prng) {
    for (int disk = 0; disk < position->disks; disk++) {
        position->peg_of[disk] = (uint8_t)prng_below(prng, (uint64_t)position->pegs);
    }
}

static struct count draw_distance(const struct hanoi_generator *generator, struct prng *prng) {
    struct count choices = count_of(1);
    count_add(&choices, &generator->most);
    count_take(&choices, &generator->least);
    struct count distance = prng_count_below(prng, &choices);
    count_add(&distance, &generator->least);
    return distance;
}

static void draw_goal(struct hanoi_generator *generator, struct prng *prng) {
    struct hanoi_position *goal = &generator->puzzle.goal;
    hanoi_solver_free(&generator->solver);
    if (generator->three_pegs) {
        hanoi_three_peg_draw_goal(generator->three_pegs, &generator->distance, prng, goal);
        return;
    }
    do {
        draw_any_position(goal, prng);
    } while (generator->goals &&
             !hanoi_goal_draws_allow(generator->goals, goal, count_clamp(&generator->distance)));
}

/* A search also clears a byte for each position, whether or not it goes there. */
static void count_search(struct hanoi_generator *generator, uint64_t visited) {
    enum { BYTES_CLEARED_FOR_A_POSITION = 256 };
    const struct hanoi_position *goal = &generator->puzzle.goal;
    generator->spent += hanoi_search_cost(goal->pegs, visited) +
                        hanoi_search_size(goal->disks, goal->pegs) / BYTES_CLEARED_FOR_A_POSITION;
}

static void draw_start_at_distance(struct hanoi_generator *generator, struct prng *prng) {
    struct hanoi_puzzle *puzzle = &generator->puzzle;
    uint64_t distance = count_clamp(&generator->distance);
    if (generator->three_pegs) {
        hanoi_three_peg_draw_start(generator->three_pegs, &puzzle->goal, &generator->distance, prng,
                                   &puzzle->start);
    } else if (generator->table) {
        hanoi_table_draw(generator->table, distance, prng, &puzzle->start);
    } else if (generator->search) {
        hanoi_search_draw(generator->search, distance, prng, &puzzle->start);
    } else {
        uint64_t farthest = distance;
        struct hanoi_search_draws *search = hanoi_search_draws_new(
            puzzle->rules, &puzzle->goal, puzzle->goal.disks, distance, &farthest, generator->work);
        if (search) {
            hanoi_search_draw(search, distance, prng, &puzzle->start);
            count_search(generator, search->visited);
        }
        hanoi_search_draws_free(search);
    }
}

bool hanoi_generator_draw(struct hanoi_generator *generator, struct prng *prng) {
    struct hanoi_puzzle *puzzle = &generator->puzzle;
    if (generator->recipe->has_range) {
        generator->distance = draw_distance(generator, prng);
    }
    if (generator->recipe->random_goal) {
        draw_goal(generator, prng);
    }
    if (generator->recipe->has_range) {
        draw_start_at_distance(generator, prng);
    } else {
        do {
            draw_any_position(&puzzle->start, prng);
        } while (hanoi_unsettled(&puzzle->start, &puzzle->goal) == 0);
        generator->distance = hanoi_fewest_moves(&generator->solver, &puzzle->start).moves;
        if (generator->recipe->random_goal && !has_three_pegs(generator->recipe)) {
            count_search(generator, hanoi_search_size(puzzle->goal.disks, puzzle->goal.pegs));
        }
    }
    return !work_failed(generator->work);
}

void hanoi_generator_close(struct hanoi_generator *generator) {
    hanoi_three_peg_draws_free(generator->three_pegs);
    hanoi_search_draws_free(generator->search);
    work_free(generator->work, generator->table);
    work_free(generator->work, generator->goals);
    hanoi_solver_free(&generator->solver);
}

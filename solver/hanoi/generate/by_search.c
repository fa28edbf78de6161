#include "solver/hanoi/generate/by_search.h"

#include "solver/array.h"
#include "solver/hanoi/methods/search.h"

#include <stdlib.h>

static void keep_layer(struct hanoi_search_draws *draws, const uint32_t *positions, size_t count) {
    if (!ARRAY_RESERVE(draws->work, draws->layers, draws->layer_capacity, draws->layer_count + 1)) {
        return;
    }
    uint32_t *copy = work_alloc(draws->work, count, sizeof *copy);
    if (copy) {
        memcpy(copy, positions, count * sizeof *copy);
        draws->layers[draws->layer_count++] = (struct hanoi_starts){copy, count, false};
    }
}

struct hanoi_search_draws *hanoi_search_draws_new(enum hanoi_rules rules,
                                                  const struct hanoi_position *goal, int disks,
                                                  uint64_t nearest, uint64_t *farthest,
                                                  struct work *work) {
    struct hanoi_search_draws *draws = work_alloc(work, 1, sizeof *draws);
    if (!draws) {
        return NULL;
    }
    *draws = (struct hanoi_search_draws){work, disks, .nearest = nearest};
    struct hanoi_search *search = hanoi_search_new(rules, goal, disks, work);
    for (uint64_t distance = 1; search && distance <= *farthest; distance++) {
        size_t count = 0;
        const uint32_t *positions = hanoi_search_advance(search, &count);
        draws->visited += count;
        if (count == 0) {
            *farthest = distance - 1;
        } else if (distance >= nearest) {
            keep_layer(draws, positions, count);
        }
    }
    hanoi_search_free(search);
    if (work_failed(work)) {
        hanoi_search_draws_free(draws);
        return NULL;
    }
    return draws;
}

static int compare_positions(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left;
    uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

void hanoi_search_draw(struct hanoi_search_draws *draws, uint64_t distance, struct prng *prng,
                       struct hanoi_position *start) {
    assert(distance - draws->nearest < draws->layer_count);
    struct hanoi_starts *layer = &draws->layers[distance - draws->nearest];
    if (!layer->sorted) {
        qsort(layer->positions, layer->count, sizeof *layer->positions, compare_positions);
        layer->sorted = true;
    }
    uint32_t digits = layer->positions[prng_below(prng, layer->count)];
    for (int disk = 0; disk < draws->disks; disk++, digits /= (uint32_t)start->pegs) {
        start->peg_of[disk] = (uint8_t)(digits % (uint32_t)start->pegs);
    }
}

void hanoi_search_draws_free(struct hanoi_search_draws *draws) {
    if (draws) {
        for (size_t i = 0; i < draws->layer_count; i++) {
            work_free(draws->work, draws->layers[i].positions);
        }
        work_free(draws->work, draws->layers);
        work_free(draws->work, draws);
    }
}

struct hanoi_goal_draws {
    uint32_t farthest;
    uint32_t to_farthest_tower[]; /* the fewest moves from each position, by the search's number */
};

static void measure_to_tower(struct hanoi_goal_draws *draws, struct hanoi_search *search) {
    for (uint32_t distance = 1;; distance++) {
        size_t count = 0;
        const uint32_t *positions = hanoi_search_advance(search, &count);
        if (count == 0) {
            return;
        }
        for (size_t i = 0; i < count; i++) {
            uint32_t *known = &draws->to_farthest_tower[positions[i]];
            *known = distance > *known ? distance : *known;
        }
        draws->farthest = distance > draws->farthest ? distance : draws->farthest;
    }
}

struct hanoi_goal_draws *hanoi_goal_draws_new(enum hanoi_rules rules, int disks, int pegs,
                                              uint64_t *farthest, struct work *work) {
    size_t bytes = hanoi_search_size(disks, pegs) * sizeof(uint32_t);
    struct hanoi_goal_draws *draws = work_alloc(work, 1, sizeof *draws + bytes);
    for (int peg = 0; draws && peg < pegs && !work_failed(work); peg++) {
        struct hanoi_position tower = hanoi_tower(disks, pegs, peg);
        struct hanoi_search *search = hanoi_search_new(rules, &tower, disks, work);
        if (search) {
            measure_to_tower(draws, search);
        }
        hanoi_search_free(search);
        *farthest = draws->farthest;
    }
    return draws;
}

/* The searches measured to the towers, and what matters here is the way from them. Under each of
 * the rules, a game played backwards in a mirror is legal, so the goal's mirror image tells. */
bool hanoi_goal_draws_allow(const struct hanoi_goal_draws *draws, const struct hanoi_position *goal,
                            uint64_t distance) {
    uint32_t mirrored = 0;
    for (int disk = goal->disks - 1; disk >= 0; disk--) {
        mirrored =
            mirrored * (uint32_t)goal->pegs + (uint32_t)(goal->pegs - 1 - goal->peg_of[disk]);
    }
    return draws->to_farthest_tower[mirrored] >= distance;
}

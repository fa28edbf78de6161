/* A position is a number in base `pegs`, with a digit for each disk. It indexes one byte, its
 * "arrow": the first move of a shortest path from there to the goal.
 *
 * The disks are taken in two halves, each small enough to list the moves of all its arrangements.
 * The small half moves as if it were alone; the large half, only among pegs that the small leaves
 * free. */
#include "solver/hanoi/methods/search.h"

#include "solver/array.h"

enum {
    MAX_DISKS = 15, /* 4^15 positions are the most that 32 bits index */
    UNSEEN = 0,
    AT_GOAL = UINT8_MAX, /* every other arrow is 1 + disk * pegs + to */
    POSITIONS_BETWEEN_CHECKS = 4096,
};

/* A move that leads to an arrangement. */
struct arrival {
    uint32_t undo; /* adding it to a position, with wrap-around, takes the move back */
    uint8_t arrow, from, to;
};

struct arrangement {
    uint64_t taken_pegs;
    uint32_t first, count; /* in the half's arrivals */
};

struct half {
    uint32_t size;
    struct arrangement *arrangements;
    struct arrival *arrivals;
};

struct layer {
    uint32_t *positions;
    size_t count, capacity;
};

struct hanoi_search {
    struct work *work;
    enum hanoi_rules rules;
    int disks, pegs;
    uint32_t weights[MAX_DISKS + 1]; /* of each disk's digit; the last is the number of positions */
    uint8_t *arrows;
    struct half small, large;
    struct layer frontier, next;
};

int hanoi_search_capacity(int pegs, uint64_t positions) {
    uint64_t base = (uint64_t)pegs;
    int disks = 0;
    for (uint64_t size = base; size <= UINT32_MAX; size *= base, disks++) {
        bool arrows_fit = (disks + 1) * pegs < AT_GOAL;
        if (!arrows_fit || hanoi_search_cost(pegs, size) > positions) {
            break;
        }
    }
    return disks;
}

static uint32_t index_of(const struct hanoi_search *search, const struct hanoi_position *position) {
    uint32_t index = 0;
    for (int disk = 0; disk < search->disks; disk++) {
        index += position->peg_of[disk] * search->weights[disk];
    }
    return index;
}

/* Lists the arrivals at a position by the disks from `smallest` to before `end`, as if no smaller
 * ones were there. */
static void list_arrivals(const struct hanoi_search *search, uint32_t index, int smallest, int end,
                          struct arrangement *arrangement, struct arrival *arrivals) {
    for (int disk = smallest; disk < end; disk++) {
        int to = (int)(index / search->weights[disk] % (uint32_t)search->pegs);
        for (int from = 0; from < search->pegs; from++) {
            bool blocked = arrangement->taken_pegs & (hanoi_peg_bit(from) | hanoi_peg_bit(to));
            if (!blocked && hanoi_allows(search->rules, search->pegs, from, to)) {
                arrivals[arrangement->count++] = (struct arrival){
                    (uint32_t)(from - to) * search->weights[disk],
                    (uint8_t)(1 + disk * search->pegs + to), (uint8_t)from, (uint8_t)to};
            }
        }
        arrangement->taken_pegs |= hanoi_peg_bit(to);
    }
}

static bool list_half(const struct hanoi_search *search, struct half *half, int smallest, int end) {
    int pairs = search->pegs * (search->pegs - 1) / 2;
    int most = (end - smallest) * search->pegs < pairs ? (end - smallest) * search->pegs : pairs;
    half->size = search->weights[end - smallest];
    half->arrangements = work_alloc(search->work, half->size, sizeof *half->arrangements);
    half->arrivals = work_alloc(search->work, (size_t)most * half->size, sizeof *half->arrivals);
    if (!half->arrangements || !half->arrivals) {
        return false;
    }
    for (uint32_t value = 0, listed = 0; value < half->size; value++) {
        struct arrangement *arrangement = &half->arrangements[value];
        arrangement->first = listed;
        list_arrivals(search, value * search->weights[smallest], smallest, end, arrangement,
                      half->arrivals + listed);
        listed += arrangement->count;
    }
    return true;
}

static inline bool make_room(struct hanoi_search *search, struct layer *layer, size_t extra) {
    return ARRAY_RESERVE(search->work, layer->positions, layer->capacity, layer->count + extra);
}

struct hanoi_search *hanoi_search_new(enum hanoi_rules rules, const struct hanoi_position *goal,
                                      int disks, struct work *work) {
    assert(disks >= 1 && disks <= MAX_DISKS && goal->pegs >= HANOI_MIN_PEGS);
    struct hanoi_search *search = work_alloc(work, 1, sizeof *search);
    if (!search) {
        return NULL;
    }
    *search = (struct hanoi_search){work, rules, disks, goal->pegs, .weights = {1}};
    for (int disk = 0; disk < disks; disk++) {
        search->weights[disk + 1] = search->weights[disk] * (uint32_t)goal->pegs;
    }
    search->arrows = work_alloc(work, search->weights[disks], 1);
    if (!search->arrows || !list_half(search, &search->small, 0, disks / 2) ||
        !list_half(search, &search->large, disks / 2, disks) ||
        !make_room(search, &search->frontier, 1)) {
        hanoi_search_free(search);
        return NULL;
    }
    search->frontier.positions[search->frontier.count++] = index_of(search, goal);
    search->arrows[index_of(search, goal)] = AT_GOAL;
    return search;
}

/* Adds the position before the arrival, if it is unseen. Whether it is cannot be predicted, so this
 * has no branch, which also lets the cache misses overlap. */
static inline uint32_t *step_back(uint8_t *arrows, uint32_t index, struct arrival arrival,
                                  uint32_t *out) {
    uint32_t before = index + arrival.undo;
    int unseen = arrows[before] == UNSEEN;
    arrows[before] |= (uint8_t)(unseen * arrival.arrow);
    *out = before;
    return out + unseen;
}

static inline uint32_t *expand(const struct hanoi_search *search, uint32_t index, uint32_t *out) {
    uint8_t *arrows = search->arrows;
    struct arrangement small = search->small.arrangements[index % search->small.size];
    struct arrangement large = search->large.arrangements[index / search->small.size];
    const struct arrival *arrivals = search->small.arrivals + small.first;
    for (uint32_t i = 0; i < small.count; i++) {
        out = step_back(arrows, index, arrivals[i], out);
    }
    uint64_t free_pegs = ~small.taken_pegs & hanoi_all_pegs(search->pegs);
    bool two_are_free = free_pegs & (free_pegs - 1);
    arrivals = search->large.arrivals + large.first;
    for (uint32_t i = 0; two_are_free && i < large.count; i++) {
        if (free_pegs >> arrivals[i].from & free_pegs >> arrivals[i].to & 1) {
            out = step_back(arrows, index, arrivals[i], out);
        }
    }
    return out;
}

const uint32_t *hanoi_search_advance(struct hanoi_search *search, size_t *count) {
    struct layer *next = &search->next;
    size_t most_neighbours = (size_t)search->disks * (size_t)search->pegs;
    next->count = 0;
    search->work->visited_apart += hanoi_search_cost(search->pegs, search->frontier.count);
    for (size_t i = 0; i < search->frontier.count; i++) {
        if ((i % POSITIONS_BETWEEN_CHECKS == 0 && work_failed(search->work)) ||
            !make_room(search, next, most_neighbours)) {
            *count = 0;
            return NULL;
        }
        uint32_t *end =
            expand(search, search->frontier.positions[i], next->positions + next->count);
        next->count = (size_t)(end - next->positions);
    }
    struct layer done = search->frontier;
    search->frontier = *next;
    *next = done;
    *count = search->frontier.count;
    return search->frontier.positions;
}

uint64_t hanoi_search_path(struct hanoi_search *search, const struct hanoi_position *start,
                           struct hanoi_plan *plan) {
    /* Under each of the rules every position leads to every other, so this ends. */
    uint32_t index = index_of(search, start);
    while (search->arrows[index] == UNSEEN && !work_failed(search->work)) {
        hanoi_search_advance(search, &(size_t){0});
    }
    uint8_t peg_of[MAX_DISKS];
    memcpy(peg_of, start->peg_of, sizeof peg_of);
    uint64_t length = 0;
    for (; search->arrows[index] != AT_GOAL && !work_failed(search->work); length++) {
        int disk = (search->arrows[index] - 1) / search->pegs;
        int to = (search->arrows[index] - 1) % search->pegs;
        if (plan) {
            hanoi_plan_add(plan, hanoi_task_move(disk, peg_of[disk], to));
        }
        index += (uint32_t)(to - peg_of[disk]) * search->weights[disk];
        peg_of[disk] = (uint8_t)to;
    }
    return length;
}

void hanoi_search_free(struct hanoi_search *search) {
    if (search) {
        work_free(search->work, search->arrows);
        work_free(search->work, search->small.arrangements);
        work_free(search->work, search->small.arrivals);
        work_free(search->work, search->large.arrangements);
        work_free(search->work, search->large.arrivals);
        work_free(search->work, search->frontier.positions);
        work_free(search->work, search->next.positions);
        work_free(search->work, search);
    }
}

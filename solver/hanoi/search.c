/* A position is a number in base `pegs`, with a digit for each disk. It indexes one byte, its
 * arrow: the first move of a shortest path from there to the goal. */
#include "solver/hanoi/search.h"

enum {
    MAX_DISKS = 15, /* 4^15 positions are the most that 32 bits index */
    NO_DISK = MAX_DISKS,
    UNSEEN = 0,
    AT_GOAL = UINT8_MAX, /* every other arrow is 1 + disk * pegs + to */
    MAX_PAIRS = HANOI_MAX_PEGS * (HANOI_MAX_PEGS - 1) / 2,
    POSITIONS_BETWEEN_CHECKS = 4096,
};

/* Two pegs between which a disk may go from `from` to `to`, and perhaps back. */
struct pair {
    uint8_t from, to;
    bool both_ways;
};

struct layer {
    uint32_t *positions;
    size_t count, capacity;
};

struct hanoi_search {
    struct work *work;
    int disks, pegs;
    uint32_t weights[MAX_DISKS + 1]; /* of each disk's digit; 0 for NO_DISK */
    uint8_t *arrows;
    /* For each value of half a position's digits, the top disk of each peg within that half. */
    int half_disks;
    uint32_t half_size;
    uint8_t *half_tops;
    struct layer frontier, next;
    int pair_count;
    struct pair pairs[MAX_PAIRS];
};

int hanoi_search_capacity(int pegs, uint64_t positions) {
    uint64_t base = (uint64_t)pegs;
    int disks = 0;
    for (uint64_t size = base; size <= UINT32_MAX; size *= base, disks++) {
        bool arrows_fit = (disks + 1) * pegs < AT_GOAL;
        if (!arrows_fit || (size * base * base + 15) / 16 > positions) {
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

static void list_pairs(struct hanoi_search *search, enum hanoi_rules rules) {
    for (int from = 0; from < search->pegs; from++) {
        for (int to = 0; to < search->pegs; to++) {
            bool both_ways = hanoi_allows(rules, search->pegs, to, from);
            if (hanoi_allows(rules, search->pegs, from, to) && (from < to || !both_ways)) {
                search->pairs[search->pair_count++] =
                    (struct pair){(uint8_t)from, (uint8_t)to, both_ways};
            }
        }
    }
}

static void fill_half_tops(struct hanoi_search *search) {
    uint32_t pegs = (uint32_t)search->pegs;
    memset(search->half_tops, NO_DISK, (size_t)search->half_size * pegs);
    for (uint32_t half = 0; half < search->half_size; half++) {
        for (int disk = search->half_disks - 1; disk >= 0; disk--) {
            search->half_tops[half * pegs + half / search->weights[disk] % pegs] = (uint8_t)disk;
        }
    }
}

static bool make_room(struct hanoi_search *search, struct layer *layer, size_t extra) {
    if (layer->count + extra <= layer->capacity) {
        return true;
    }
    size_t capacity = (layer->count + extra) * 3 / 2;
    uint32_t *positions = work_resize(search->work, layer->positions, capacity, sizeof *positions);
    if (positions) {
        layer->positions = positions;
        layer->capacity = capacity;
    }
    return positions != NULL;
}

struct hanoi_search *hanoi_search_new(enum hanoi_rules rules, const struct hanoi_position *goal,
                                      int disks, struct work *work) {
    struct hanoi_search *search = work_alloc(work, 1, sizeof *search);
    if (!search) {
        return NULL;
    }
    search->work = work;
    search->disks = disks;
    search->pegs = goal->pegs;
    search->half_disks = (disks + 1) / 2;
    uint32_t size = 1;
    for (int disk = 0; disk < disks; disk++) {
        search->weights[disk] = size;
        size *= (uint32_t)goal->pegs;
        search->half_size = disk < search->half_disks ? size : search->half_size;
    }
    search->arrows = work_alloc(work, size, 1);
    search->half_tops = work_alloc(work, search->half_size, (size_t)goal->pegs);
    if (!search->arrows || !search->half_tops || !make_room(search, &search->frontier, 1)) {
        hanoi_search_free(search);
        return NULL;
    }
    list_pairs(search, rules);
    fill_half_tops(search);
    search->frontier.positions[search->frontier.count++] = index_of(search, goal);
    search->arrows[index_of(search, goal)] = AT_GOAL;
    return search;
}

static void find_tops(const struct hanoi_search *search, uint32_t index, uint8_t *tops) {
    size_t pegs = (size_t)search->pegs;
    const uint8_t *small = search->half_tops + index % search->half_size * pegs;
    const uint8_t *large = search->half_tops + index / search->half_size * pegs;
    for (size_t peg = 0; peg < pegs; peg++) {
        /* With an odd number of disks the large half has a digit to spare, which is no disk. */
        int large_top = large[peg] + search->half_disks;
        large_top = large_top < search->disks ? large_top : NO_DISK;
        tops[peg] = (uint8_t)(small[peg] < large_top ? small[peg] : large_top);
    }
}

/* Adds the unseen positions that lead to this one. Between two pegs only the smaller top disk can
 * have just moved. Where none can, the "neighbour" is the position itself, which has been seen:
 * so the loop needs no branch, and its cache misses overlap. */
static uint32_t *expand(const struct hanoi_search *search, uint32_t index, uint32_t *out) {
    uint8_t tops[HANOI_MAX_PEGS];
    find_tops(search, index, tops);
    uint8_t *arrows = search->arrows;
    int pegs = search->pegs;
    for (const struct pair *pair = search->pairs, *end = pair + search->pair_count; pair < end;
         pair++) {
        int back = pair->both_ways & (tops[pair->from] < tops[pair->to]);
        int arrived = pair->to + back * (pair->from - pair->to);
        int left = pair->from + pair->to - arrived;
        int disk = tops[arrived];
        int step = (left - arrived) * (disk < tops[left]);
        uint32_t neighbour = index + (uint32_t)step * search->weights[disk];
        int unseen = arrows[neighbour] == UNSEEN;
        arrows[neighbour] |= (uint8_t)(unseen * (1 + disk * pegs + arrived));
        *out = neighbour;
        out += unseen;
    }
    return out;
}

static void advance_layer(struct hanoi_search *search) {
    struct layer *next = &search->next;
    next->count = 0;
    for (size_t i = 0; i < search->frontier.count; i++) {
        if ((i % POSITIONS_BETWEEN_CHECKS == 0 && work_failed(search->work)) ||
            !make_room(search, next, (size_t)search->pair_count)) {
            return;
        }
        uint32_t *end =
            expand(search, search->frontier.positions[i], next->positions + next->count);
        next->count = (size_t)(end - next->positions);
    }
    struct layer done = search->frontier;
    search->frontier = *next;
    *next = done;
}

void hanoi_search_plan(struct hanoi_search *search, const struct hanoi_position *start,
                       struct hanoi_plan *plan) {
    /* Under each of the rules every position leads to every other, so this ends. */
    uint32_t index = index_of(search, start);
    while (search->arrows[index] == UNSEEN && !work_failed(search->work)) {
        advance_layer(search);
    }
    while (search->arrows[index] != AT_GOAL && !work_failed(search->work)) {
        int disk = (search->arrows[index] - 1) / search->pegs;
        int to = (search->arrows[index] - 1) % search->pegs;
        int from = (int)(index / search->weights[disk] % (uint32_t)search->pegs);
        hanoi_plan_add(plan, hanoi_task_move(disk, from, to));
        index += (uint32_t)(to - from) * search->weights[disk];
    }
    plan->optimal = VERDICT_YES;
}

void hanoi_search_free(struct hanoi_search *search) {
    if (search) {
        work_free(search->work, search->arrows);
        work_free(search->work, search->half_tops);
        work_free(search->work, search->frontier.positions);
        work_free(search->work, search->next.positions);
        work_free(search->work, search);
    }
}

/* A hash set of positions that numbers them from 0 as they are added, and can keep a value for
 * each. It grows only when asked to, which keeps allocation out of the inner loops. */
#pragma once

#include "solver/pegs/board/layout.h"
#include "solver/work.h"

enum { PEGS_NOT_IN_SET = -1 };

/* All zeros is the empty set. */
struct pegs_set {
    int count, capacity;
    pegs_position *positions;
    int *slots;         /* open addressing, at most half full: a position's number + 1, or 0 */
    size_t value_bytes; /* set while the set is new, if it is to have values */
    void *values; /* by the positions' numbers, zeroed at first; they move when the set grows */
};

/* The high bits are the well-mixed ones. */
static inline uint64_t pegs_hash(pegs_position position) {
    uint64_t mixed = position * 0x9E3779B97F4A7C15U;
    return (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93U;
}

/* The slot that holds the position, or would. The set must have a capacity. */
static inline int *pegs_set_slot(const struct pegs_set *set, pegs_position position) {
    size_t mask = 2 * (size_t)set->capacity - 1;
    size_t slot = pegs_hash(position) >> 32 & mask;
    while (set->slots[slot] && set->positions[set->slots[slot] - 1] != position) {
        slot = (slot + 1) & mask;
    }
    return &set->slots[slot];
}

/* The position's number, or PEGS_NOT_IN_SET. */
static inline int pegs_set_find(const struct pegs_set *set, pegs_position position) {
    return set->count ? *pegs_set_slot(set, position) - 1 : PEGS_NOT_IN_SET;
}

bool pegs_set_grow(struct pegs_set *set, int count, struct work *work);

/* Makes room for `count` positions in all. False if the work failed, which may empty the set. */
static inline bool pegs_set_reserve(struct pegs_set *set, int count, struct work *work) {
    return count <= set->capacity || pegs_set_grow(set, count, work);
}

/* The position's number, new or old. There must be room for a new one. */
static inline int pegs_set_add(struct pegs_set *set, pegs_position position) {
    int *slot = pegs_set_slot(set, position);
    if (!*slot) {
        set->positions[set->count++] = position;
        *slot = set->count;
    }
    return *slot - 1;
}

/* Adds a position that is new, and returns its number. PEGS_NOT_IN_SET if the set has `most`
 * positions already, or if the work failed. */
static inline int pegs_set_add_new(struct pegs_set *set, pegs_position position, uint64_t most,
                                   struct work *work) {
    bool fits = (uint64_t)set->count < most && !work_failed(work) &&
                pegs_set_reserve(set, set->count + 1, work);
    return fits ? pegs_set_add(set, position) : PEGS_NOT_IN_SET;
}

void pegs_set_clear(struct pegs_set *set);
void pegs_set_free(struct pegs_set *set, struct work *work);

/* One layer of the search for fewest turns: a hash table that keeps, for each position, the fewest
 * turns in which it is reached and the holes in which the last jump can then have landed. */
#pragma once

#include "solver/pegs/board/set.h"

/* A way that takes more turns is never better, even if its last peg can jump on, since that saves
 * one turn at most. So the rest of a game depends on nothing but this. */
struct pegs_arrival {
    pegs_position position; /* 0 in a free slot */
    pegs_position landings; /* where the last jump can end, in that many turns */
    int turns;
};

/* Open addressing. All zeros is a table with no slots yet. */
struct pegs_arrivals {
    struct pegs_arrival *slots;
    size_t capacity, count;
};

/* Moves to a table with more slots. False if the work failed. */
bool pegs_arrivals_grow(struct pegs_arrivals *arrivals, size_t capacity, struct work *work);

/* Where the search for a position's slot begins. */
static inline struct pegs_arrival *pegs_arrivals_home(const struct pegs_arrivals *arrivals,
                                                      pegs_position position) {
    return &arrivals->slots[pegs_hash(position) >> 32 & (arrivals->capacity - 1)];
}

/* The slot that holds the position, or would. */
static inline struct pegs_arrival *pegs_arrivals_slot(const struct pegs_arrivals *arrivals,
                                                      pegs_position position) {
    struct pegs_arrival *slot = pegs_arrivals_home(arrivals, position);
    while (slot->position && slot->position != position) {
        slot = slot + 1 == arrivals->slots + arrivals->capacity ? arrivals->slots : slot + 1;
    }
    return slot;
}

/* There must be room. */
void pegs_arrivals_add(struct pegs_arrivals *arrivals, const struct pegs_arrival *arrival);

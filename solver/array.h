/* Arrays that grow as items are added. One begins as a null pointer with a capacity of 0. */
#pragma once

#include "solver/work.h"

/* If the work fails, this leaves the array and its capacity as they were. */
static inline void *array_grow(struct work *work, void *items, size_t *capacity, size_t count,
                               size_t item_size) {
    size_t grown_capacity = count + count / 2 + 2;
    void *grown = work_resize(work, items, grown_capacity, item_size);
    *capacity = grown ? grown_capacity : *capacity;
    return grown ? grown : items;
}

/* Makes room for `count` items in all, the new ones zeroed. False if there was no memory. */
#define ARRAY_RESERVE(work, items, capacity, count)                                                \
    ((count) <= (capacity) ||                                                                      \
     ((items) = array_grow(work, items, &(capacity), count, sizeof *(items)),                      \
      (count) <= (capacity)))

#include "solver/pegs/board/set.h"

#include <string.h>

enum { FIRST_CAPACITY = 64, MAX_CAPACITY = 1 << 30 };

bool pegs_set_grow(struct pegs_set *set, int count, struct work *work) {
    if (count > MAX_CAPACITY) {
        work_fail(work, WORK_TOO_LARGE);
        return false;
    }
    struct pegs_set grown = {.capacity = FIRST_CAPACITY, .value_bytes = set->value_bytes};
    while (grown.capacity < count) {
        grown.capacity *= 2;
    }
    grown.positions = work_alloc(work, (size_t)grown.capacity, sizeof *grown.positions);
    grown.slots = work_alloc(work, 2 * (size_t)grown.capacity, sizeof *grown.slots);
    if (set->value_bytes) {
        grown.values = work_resize(work, set->values, (size_t)grown.capacity, set->value_bytes);
        set->values = grown.values ? NULL : set->values;
    }
    for (int i = 0; i < set->count && !work_failed(work); i++) {
        pegs_set_add(&grown, set->positions[i]);
    }
    pegs_set_free(set, work);
    *set = grown;
    if (work_failed(work)) {
        pegs_set_free(set, work);
    }
    return set->capacity > 0;
}

void pegs_set_clear(struct pegs_set *set) {
    if (set->count) {
        memset(set->slots, 0, 2 * (size_t)set->capacity * sizeof *set->slots);
        set->count = 0;
    }
}

void pegs_set_free(struct pegs_set *set, struct work *work) {
    work_free(work, set->positions);
    work_free(work, set->slots);
    work_free(work, set->values);
    *set = (struct pegs_set){0};
}

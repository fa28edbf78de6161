#include "solver/pegs/search/arrivals.h"

bool pegs_arrivals_grow(struct pegs_arrivals *arrivals, size_t capacity, struct work *work) {
    struct pegs_arrivals grown = {work_alloc(work, capacity, sizeof *grown.slots), capacity, 0};
    if (!grown.slots) {
        return false;
    }
    for (size_t i = 0; i < arrivals->capacity && !work_failed(work); i++) {
        if (arrivals->slots[i].position) {
            pegs_arrivals_add(&grown, &arrivals->slots[i]);
        }
    }
    work_free(work, arrivals->slots);
    *arrivals = grown;
    return !work_failed(work);
}

void pegs_arrivals_add(struct pegs_arrivals *arrivals, const struct pegs_arrival *arrival) {
    struct pegs_arrival *slot = pegs_arrivals_slot(arrivals, arrival->position);
    if (!slot->position || arrival->turns < slot->turns) {
        arrivals->count += !slot->position;
        *slot = *arrival;
    } else if (arrival->turns == slot->turns) {
        slot->landings |= arrival->landings;
    }
}

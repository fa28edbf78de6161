/* The clock for deadlines and durations. */
#pragma once

#include <stdint.h>
#include <time.h>

enum { MILLISECOND = 1000, SECOND = 1000 * MILLISECOND };

/* Microseconds on a clock that never steps. */
static inline uint64_t clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * SECOND + (uint64_t)now.tv_nsec / 1000;
}

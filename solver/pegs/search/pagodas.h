/* Pagoda functions (also called resource counts), which a search learns as it goes.
 *
 * A pagoda function gives each hole a weight such that no jump makes a position heavier. A
 * position's slack is its weight less that of the lightest win; once that is negative, the position
 * is lost. Candidates come from the linear relaxation and are checked in whole numbers. Up to 64
 * are in use at once, in the lanes of vectors, so that one subtraction tests a jump against eight.
 */
#pragma once

#include "solver/pegs/search/relaxation.h"

enum { PEGS_PAGODA_LANES = 8, PEGS_PAGODA_VECTORS = 8 };

typedef int16_t pegs_lanes __attribute__((vector_size(PEGS_PAGODA_LANES * sizeof(int16_t))));

/* A number for each pagoda function. */
struct pegs_slack {
    pegs_lanes vectors[PEGS_PAGODA_VECTORS];
};

struct pegs_pagoda {
    int weights[PEGS_MAX_HOLES];
};

/* The caller sets the board and the goal, from pegs_goal_in_class. The rest starts as zeros. */
struct pegs_pagodas {
    const struct pegs_board *board;
    struct pegs_goal goal;
    int learned; /* so far; the newest takes the place of the oldest */
    int vector_count;
    int attempts, positions_since_attempt;
    struct pegs_slack floor;    /* the weight of the lightest win */
    struct pegs_slack *weights; /* by hole */
    struct pegs_slack *costs;   /* by jump */
    struct pegs_relaxation *relaxation;
    struct pegs_pagoda found; /* by the last refutation */
};

/* Called for each position searched. True when it is time to look for another function, which is
 * ever more seldom, since the first ones prune the most. */
bool pegs_pagodas_attempt_is_due(struct pegs_pagodas *pagodas);

/* True if it finds a pagoda function that shows the position lost. */
bool pegs_pagodas_refute(struct pegs_pagodas *pagodas, pegs_position position, struct work *work);

/* Takes the one last found into use, which makes all slacks stale. */
void pegs_pagodas_adopt(struct pegs_pagodas *pagodas);

void pegs_pagodas_free(struct pegs_pagodas *pagodas, struct work *work);

void pegs_pagodas_weigh(const struct pegs_pagodas *pagodas, pegs_position position,
                        struct pegs_slack *slack);

static inline void pegs_pagodas_pay(const struct pegs_pagodas *pagodas,
                                    const struct pegs_slack *before, int jump,
                                    struct pegs_slack *after) {
    for (int i = 0; i < pagodas->vector_count; i++) {
        after->vectors[i] = before->vectors[i] - pagodas->costs[jump].vectors[i];
    }
}

static inline bool pegs_lanes_any_negative(pegs_lanes lanes) {
    typedef uint64_t halves __attribute__((vector_size(sizeof(pegs_lanes))));
    const uint64_t sign_bits = 0x8000800080008000U;
    return ((((halves)lanes)[0] | ((halves)lanes)[1]) & sign_bits) != 0;
}

static inline bool pegs_pagodas_show_loss(const struct pegs_pagodas *pagodas,
                                          const struct pegs_slack *slack) {
    pegs_lanes signs = {0};
    for (int i = 0; i < pagodas->vector_count; i++) {
        signs |= slack->vectors[i];
    }
    return pegs_lanes_any_negative(signs);
}

/* False if the jump loses. */
static inline bool pegs_pagodas_afford(const struct pegs_pagodas *pagodas,
                                       const struct pegs_slack *slack, int jump) {
    pegs_lanes signs = {0};
    for (int i = 0; i < pagodas->vector_count; i++) {
        signs |= slack->vectors[i] - pagodas->costs[jump].vectors[i];
    }
    return !pegs_lanes_any_negative(signs);
}

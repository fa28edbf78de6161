#include "solver/pegs/search/pagodas.h"

#include <math.h>
#include <string.h>

enum {
    MAX_WEIGHT = 128,
    FIRST_INTERVAL = 500, /* positions between attempts */
    INTERVAL_GROWTH = 50,
};
_Static_assert((2 * PEGS_MAX_HOLES + 4) * MAX_WEIGHT <= INT16_MAX, "any slack fits its lane");

static int cost_of(const struct pegs_pagoda *pagoda, struct pegs_jump jump) {
    return pagoda->weights[jump.from] + pagoda->weights[jump.over] - pagoda->weights[jump.to];
}

/* In whole numbers, so that soundness owes nothing to the relaxation. */
static bool refutes(const struct pegs_pagodas *pagodas, const struct pegs_pagoda *pagoda,
                    pegs_position position) {
    for (int i = 0; i < pagodas->board->jump_count; i++) {
        if (cost_of(pagoda, pagodas->board->jumps[i]) < 0) {
            return false;
        }
    }
    int weight = 0;
    while (position) {
        weight += pagoda->weights[pegs_take_lowest(&position)];
    }
    return weight < pegs_goal_least_weight(pagodas->goal, pagoda->weights);
}

static void set_lane(struct pegs_slack *slack, int lane, int value) {
    slack->vectors[lane / PEGS_PAGODA_LANES][lane % PEGS_PAGODA_LANES] = (int16_t)value;
}

void pegs_pagodas_adopt(struct pegs_pagodas *pagodas) {
    const struct pegs_pagoda *pagoda = &pagodas->found;
    const struct pegs_board *board = pagodas->board;
    int lane = pagodas->learned++ % (PEGS_PAGODA_LANES * PEGS_PAGODA_VECTORS);
    if (lane / PEGS_PAGODA_LANES == pagodas->vector_count) {
        pagodas->vector_count++;
    }
    set_lane(&pagodas->floor, lane, pegs_goal_least_weight(pagodas->goal, pagoda->weights));
    for (int hole = 0; hole < board->layout.holes; hole++) {
        set_lane(&pagodas->weights[hole], lane, pagoda->weights[hole]);
    }
    for (int i = 0; i < board->jump_count; i++) {
        set_lane(&pagodas->costs[i], lane, cost_of(pagoda, board->jumps[i]));
    }
}

static bool prepare(struct pegs_pagodas *pagodas, struct work *work) {
    const struct pegs_board *board = pagodas->board;
    if (!pagodas->relaxation && !work_failed(work)) {
        pagodas->weights = work_alloc(work, (size_t)board->layout.holes, sizeof *pagodas->weights);
        pagodas->costs = work_alloc(work, (size_t)board->jump_count, sizeof *pagodas->costs);
        pagodas->relaxation = pegs_relaxation_new(board, pagodas->goal, work);
    }
    return !work_failed(work);
}

bool pegs_pagodas_attempt_is_due(struct pegs_pagodas *pagodas) {
    if (++pagodas->positions_since_attempt < FIRST_INTERVAL + INTERVAL_GROWTH * pagodas->attempts) {
        return false;
    }
    pagodas->positions_since_attempt = 0;
    pagodas->attempts++;
    return true;
}

bool pegs_pagodas_refute(struct pegs_pagodas *pagodas, pegs_position position, struct work *work) {
    float fractions[PEGS_MAX_HOLES];
    if (!prepare(pagodas, work) ||
        !pegs_relaxation_refute(pagodas->relaxation, position, fractions)) {
        return false;
    }
    /* The fractions have a small common denominator. */
    for (int scale = 1; scale <= MAX_WEIGHT; scale++) {
        struct pegs_pagoda pagoda = {0};
        for (int hole = 0; hole < pagodas->board->layout.holes; hole++) {
            float fraction = fmaxf(-1, fminf(fractions[hole], 1));
            pagoda.weights[hole] = (int)lrintf(fraction * (float)scale);
        }
        if (refutes(pagodas, &pagoda, position)) {
            pagodas->found = pagoda;
            return true;
        }
    }
    return false;
}

void pegs_pagodas_free(struct pegs_pagodas *pagodas, struct work *work) {
    work_free(work, pagodas->weights);
    work_free(work, pagodas->costs);
    work_free(work, pagodas->relaxation);
}

void pegs_pagodas_weigh(const struct pegs_pagodas *pagodas, pegs_position position,
                        struct pegs_slack *slack) {
    pegs_lanes sums[PEGS_PAGODA_VECTORS];
#pragma GCC unroll 8
    for (int i = 0; i < PEGS_PAGODA_VECTORS; i++) {
        sums[i] = -pagodas->floor.vectors[i];
    }
    while (position && pagodas->learned) {
        const struct pegs_slack *weights = &pagodas->weights[pegs_take_lowest(&position)];
#pragma GCC unroll 8
        for (int i = 0; i < PEGS_PAGODA_VECTORS; i++) {
            sums[i] += weights->vectors[i];
        }
    }
    memcpy(slack->vectors, sums, sizeof sums);
}

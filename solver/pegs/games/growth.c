#include "solver/pegs/games/growth.h"

#include "solver/pegs/board/moves.h"
#include "solver/pegs/board/set.h"

#include <math.h>

enum {
    LEAST_SHARE_TO_FORECAST = 64, /* smaller layers than this part of the limit are a poor guide */
    MARGIN = 2,
};

/* Below this ratio the largest layer is near, and to go on would cost as much as the count. */
static const double LEAST_GROWTH = 1.5;

/* The share of its ratio that a layer is taken to keep, at most. */
static const double MOST_KEPT = 0.9;

/* False if the work failed, or if the layer has more than `most` positions. */
static bool advance(const struct pegs_board *board, const struct pegs_set *layer, double most,
                    struct pegs_set *next, struct work *work) {
    pegs_set_clear(next);
    for (int i = 0; i < layer->count; i++) {
        if (next->count > most || work_failed(work) ||
            !pegs_set_reserve(next, next->count + board->jump_count, work)) {
            return false;
        }
        struct pegs_moves moves = pegs_moves_from(layer->positions[i]);
        for (int jump; (jump = pegs_moves_next(board, &moves)) != PEGS_NO_JUMP;) {
            pegs_set_add(next, moves.position ^ board->flips[jump]);
        }
    }
    return true;
}

/* The positions in the layers after one of this size, which has so many pegs. */
static double forecast(double layer, double growth, double growth_before, int pegs) {
    double kept = fmin(MOST_KEPT, pow(growth / growth_before, 2));
    double total = 0;
    for (; pegs > 1; pegs--) {
        growth *= kept;
        layer *= growth;
        total += layer;
    }
    return total;
}

static bool follow_layers(const struct pegs_board *board, struct pegs_set layers[2], int limit,
                          struct work *work) {
    double total = layers[0].count;
    double growth = INFINITY;
    for (int depth = 0; layers[depth % 2].count > 0; depth++) {
        const struct pegs_set *layer = &layers[depth % 2];
        struct pegs_set *next = &layers[1 - depth % 2];
        if (!advance(board, layer, limit - total, next, work)) {
            return !work_failed(work);
        }
        double growth_before = growth;
        growth = (double)next->count / layer->count;
        total += next->count;
        if (next->count <= limit / LEAST_SHARE_TO_FORECAST) {
            continue;
        }
        int pegs = pegs_count(next->positions[0]);
        if (total + forecast(next->count, growth, growth_before, pegs) / MARGIN > limit) {
            return true;
        }
        if (growth < LEAST_GROWTH) {
            break;
        }
    }
    return false;
}

bool pegs_growth_passes_limit(const struct pegs_board *board, const pegs_position *starts,
                              int start_count, int limit, struct work *work) {
    struct pegs_set layers[2] = {0};
    bool passes = false;
    if (pegs_set_reserve(&layers[0], start_count, work)) {
        for (int i = 0; i < start_count; i++) {
            pegs_set_add(&layers[0], starts[i]);
        }
        passes = follow_layers(board, layers, limit, work);
    }
    pegs_set_free(&layers[0], work);
    pegs_set_free(&layers[1], work);
    return passes;
}

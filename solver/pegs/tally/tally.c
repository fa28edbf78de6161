#include "solver/pegs/tally/tally.h"

#include "solver/pegs/search/budget.h"
#include "solver/pegs/tally/layer.h"

enum {
    /* Two layers are held at once. Bounding their bytes by the budget, not by the memory that
     * happens to be free, makes a count that is too large unknown every time. */
    LAYER_BYTES_FOR_A_POSITION = 6,
    LEAST_LAYER_BYTES = 24 << 20,
};

static struct pegs_layer_size layer_limit(uint64_t budget) {
    uint64_t bytes = 0;
    if (__builtin_mul_overflow(budget, LAYER_BYTES_FOR_A_POSITION, &bytes)) {
        bytes = UINT64_MAX;
    }
    return (struct pegs_layer_size){budget, bytes > LEAST_LAYER_BYTES ? bytes : LEAST_LAYER_BYTES};
}

static uint64_t price_of(const struct pegs_layer *layer) {
    return layer->size.positions + PEGS_BLOCK_PRICE * (uint64_t)layer->rims.count;
}

/* The wins that end with lone pegs, or with the position of a goal that has several. */
static void count_wins(const struct pegs_split *split, const struct pegs_layer *layer, int pegs,
                       struct pegs_goal goal, struct pegs_tally *tally) {
    for (int hole = 0; pegs == 1 && hole < split->board->layout.holes; hole++) {
        tally->by_finish[hole] = pegs_layer_ways(split, layer, pegs_bit(hole));
        tally->wins += pegs_goal_is_met(goal, pegs_bit(hole)) ? tally->by_finish[hole] : 0;
    }
    if (pegs > 1 && pegs == goal.pegs) {
        tally->wins = pegs_layer_ways(split, layer, goal.holes);
    }
}

static bool count_layers(struct pegs_counter *counter, struct pegs_layer layers[2],
                         const struct pegs_puzzle *puzzle, struct pegs_tally *tally) {
    const struct pegs_board *board = counter->split->board;
    struct work *work = counter->work;
    struct pegs_layer_size limit = layer_limit(pegs_budget_left(board, work));
    for (int depth = 0, pegs = pegs_count(puzzle->start);; depth++, pegs--) {
        struct pegs_layer *layer = &layers[depth % 2];
        struct pegs_layer *next = &layers[1 - depth % 2];
        tally->by_pegs_left[pegs] = layer->ended;
        if (__builtin_add_overflow(tally->games, layer->ended, &tally->games)) {
            return false;
        }
        count_wins(counter->split, layer, pegs, puzzle->goal, tally);
        if (pegs <= 1 || layer->size.positions == 0) {
            return true;
        }
        limit.positions = pegs_budget_left(board, work);
        if (!pegs_layer_advance(counter, layer, limit, next)) {
            /* How far the threads got is a matter of timing, so the price is the last layer's. */
            pegs_budget_pay(board, work, price_of(layer));
            return false;
        }
        if (!pegs_budget_pay(board, work, price_of(next)) ||
            pegs_budget_is_hopeless(price_of(layer), price_of(next), pegs - 1,
                                    (double)pegs_budget_left(board, work))) {
            return false;
        }
    }
}

void pegs_tally(const struct pegs_puzzle *puzzle, struct work *work, struct pegs_tally *tally) {
    *tally = (struct pegs_tally){0};
    struct pegs_split *split = pegs_split_new(puzzle->board, puzzle->start, work);
    struct pegs_counter counter = {.split = split, .work = work};
    struct pegs_layer layers[2] = {0};
    if (split && pegs_layer_start(&counter, puzzle->start, 1, &layers[0]) &&
        count_layers(&counter, layers, puzzle, tally)) {
        tally->known = true;
    } else {
        *tally = (struct pegs_tally){0};
    }
    for (int i = 0; i < PARALLEL_MAX_THREADS; i++) {
        pegs_builder_close(&counter.builders[i], work);
    }
    pegs_layer_free(&layers[0], work);
    pegs_layer_free(&layers[1], work);
    work_free(work, split);
}

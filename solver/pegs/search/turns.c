#include "solver/pegs/search/turns.h"

#include "solver/pegs/board/moves.h"
#include "solver/pegs/board/symmetry.h"
#include "solver/pegs/search/arrivals.h"
#include "solver/pegs/search/budget.h"
#include "solver/pegs/search/pagodas.h"
#include "solver/pegs/search/turn_bound.h"

enum {
    FIRST_SLOTS = 16,
    BATCH = 32,          /* arrivals wait this long for their slots to be fetched */
    FORECAST_MARGIN = 8, /* the tally's forecast runs high here: late layers are pruned */
};

struct sweep {
    const struct pegs_board *board;
    struct work *work;
    struct pegs_goal goal;
    int most_turns;
    uint64_t allowance, spent;
    struct pegs_symmetries symmetries; /* keep the start and the goal */
    struct pegs_images *flip_images;   /* by jump */
    struct pegs_turn_bound bound;
    struct pegs_pagodas pagodas;
    struct pegs_arrivals layers[PEGS_MAX_HOLES]; /* by jumps made; least images only */
    size_t waiting_count;
    struct pegs_arrival waiting[BATCH + PEGS_MAX_JUMPS];
};

static bool make_room(struct sweep *sweep, struct pegs_arrivals *layer, size_t count) {
    size_t capacity = layer->capacity ? layer->capacity : FIRST_SLOTS;
    while (capacity - capacity / 4 < count) {
        capacity *= 2;
    }
    if (capacity == layer->capacity) {
        return true;
    }
    uint64_t price = PEGS_SLOT_PRICE * (capacity - layer->capacity);
    if (sweep->spent + price > sweep->allowance) {
        return false;
    }
    sweep->spent += price;
    return pegs_arrivals_grow(layer, capacity, sweep->work);
}

static bool add_waiting(struct sweep *sweep, struct pegs_arrivals *layer) {
    if (!make_room(sweep, layer, layer->count + sweep->waiting_count)) {
        return false;
    }
    for (size_t i = 0; i < sweep->waiting_count; i++) {
        pegs_arrivals_add(layer, &sweep->waiting[i]);
    }
    sweep->waiting_count = 0;
    return true;
}

static bool is_refuted(struct sweep *sweep, pegs_position position, struct pegs_slack *slack) {
    pegs_pagodas_weigh(&sweep->pagodas, position, slack);
    if (pegs_pagodas_show_loss(&sweep->pagodas, slack)) {
        return true;
    }
    if (!pegs_pagodas_attempt_is_due(&sweep->pagodas)) {
        return false;
    }
    sweep->spent += PEGS_RELAXATION_PRICE;
    bool refuted = pegs_pagodas_refute(&sweep->pagodas, position, sweep->work);
    if (refuted) {
        pegs_pagodas_adopt(&sweep->pagodas);
    }
    return refuted;
}

/* Whether the turns left might do. The peg that has landed saves one if it can go on. */
static bool is_in_time(const struct sweep *sweep, pegs_position position, int landing, int turns) {
    if (pegs_goal_is_met(sweep->goal, position)) {
        return turns <= sweep->most_turns;
    }
    int excess = turns + pegs_least_turns(&sweep->bound, position) - sweep->most_turns;
    if (excess != 1) {
        return excess < 1;
    }
    const struct pegs_board *board = sweep->board;
    bool can_go_on = false;
    for (int i = board->first_jumps[landing]; i < board->first_jumps[landing + 1]; i++) {
        can_go_on |= pegs_can_jump(position, board->jumps[i]);
    }
    return can_go_on;
}

static void expand(struct sweep *sweep, const struct pegs_arrival *parent,
                   const struct pegs_arrivals *next) {
    struct pegs_slack slack;
    if (is_refuted(sweep, parent->position, &slack)) {
        return;
    }
    const struct pegs_symmetries *symmetries = &sweep->symmetries;
    struct pegs_images images = pegs_images_of(symmetries, parent->position);
    struct pegs_moves moves = pegs_moves_from(parent->position);
    for (int index; (index = pegs_moves_next(sweep->board, &moves)) != PEGS_NO_JUMP;) {
        struct pegs_jump jump = sweep->board->jumps[index];
        int turns = parent->turns + !(parent->landings & pegs_bit(jump.from));
        if (!pegs_pagodas_afford(&sweep->pagodas, &slack, index) ||
            !is_in_time(sweep, parent->position ^ sweep->board->flips[index], jump.to, turns)) {
            continue;
        }
        const struct pegs_images *flip = &sweep->flip_images[index];
        int symmetry = pegs_least_symmetry(symmetries, &images, flip);
        struct pegs_arrival *child = &sweep->waiting[sweep->waiting_count++];
        child->position = images.in[symmetry] ^ flip->in[symmetry];
        child->landings = pegs_bit(symmetries->maps[symmetry][jump.to]);
        child->turns = turns;
        __builtin_prefetch(pegs_arrivals_home(next, child->position));
    }
}

static bool advance(struct sweep *sweep, const struct pegs_arrivals *layer,
                    struct pegs_arrivals *next) {
    if (!make_room(sweep, next, layer->count)) {
        return false;
    }
    for (size_t i = 0; i < layer->capacity; i++) {
        if (layer->slots[i].position) {
            expand(sweep, &layer->slots[i], next);
        }
        if (work_failed(sweep->work) ||
            (sweep->waiting_count >= BATCH && !add_waiting(sweep, next))) {
            return false;
        }
    }
    return add_waiting(sweep, next);
}

static bool sweep_layers(struct sweep *sweep, pegs_position start, int length) {
    sweep->waiting[0] = (struct pegs_arrival){.position = start};
    sweep->waiting_count = 1;
    if (!add_waiting(sweep, &sweep->layers[0])) {
        return false;
    }
    double room = (double)sweep->allowance * FORECAST_MARGIN / PEGS_SLOT_PRICE;
    for (int depth = 0; depth < length; depth++) {
        struct pegs_arrivals *layer = &sweep->layers[depth];
        if (!advance(sweep, layer, layer + 1) ||
            pegs_budget_is_hopeless(layer[0].count, layer[1].count, length - depth, room)) {
            return false;
        }
    }
    return true;
}

/* The arrival at a position that need not be a least image, as it looks from there. */
static struct pegs_arrival arrival_at(const struct sweep *sweep, int depth,
                                      pegs_position position) {
    const struct pegs_symmetries *symmetries = &sweep->symmetries;
    struct pegs_images images = pegs_images_of(symmetries, position);
    struct pegs_arrival least =
        *pegs_arrivals_slot(&sweep->layers[depth], pegs_least_image_of(symmetries, position));
    struct pegs_arrival arrival = {least.position ? position : 0, 0, least.turns};
    for (int i = 0; i < symmetries->count; i++) {
        for (pegs_position pegs = images.in[i] == least.position ? position : 0; pegs;) {
            int hole = pegs_take_lowest(&pegs);
            arrival.landings |= (least.landings >> symmetries->maps[i][hole] & 1) << hole;
        }
    }
    return arrival;
}

/* Takes back a jump that leads to the arrival, and returns it. There always is one. */
static int step_back(const struct sweep *sweep, int depth, struct pegs_arrival *arrival) {
    for (int index = 0;; index++) {
        struct pegs_jump jump = sweep->board->jumps[index];
        pegs_position position = arrival->position ^ sweep->board->flips[index];
        if (!(arrival->landings & pegs_bit(jump.to)) || !pegs_can_jump(position, jump)) {
            continue;
        }
        struct pegs_arrival before = arrival_at(sweep, depth - 1, position);
        bool onward = (before.landings & pegs_bit(jump.from)) != 0;
        if (before.position && before.turns + !onward == arrival->turns) {
            before.landings = onward ? pegs_bit(jump.from) : before.landings;
            *arrival = before;
            return index;
        }
    }
}

/* Replaces the win, if the last layer holds one. */
static bool trace_win(const struct sweep *sweep, struct pegs_game *win) {
    struct pegs_arrival arrival = {0};
    for (struct pegs_goal rest = sweep->goal; rest.holes && !arrival.position;) {
        arrival = arrival_at(sweep, win->length, pegs_goal_take_win(&rest));
    }
    for (int depth = win->length; arrival.position && depth > 0; depth--) {
        win->jumps[depth - 1] = (uint16_t)step_back(sweep, depth, &arrival);
    }
    return arrival.position != 0;
}

static void free_layers(struct sweep *sweep) {
    for (int i = 0; i < PEGS_MAX_HOLES; i++) {
        work_free(sweep->work, sweep->layers[i].slots);
        sweep->layers[i] = (struct pegs_arrivals){0};
    }
}

/* Allows one more turn each time, until there is a win or the known one is next. Returns the
 * fewest turns that it has not ruled out. */
static int deepen(struct sweep *sweep, pegs_position start, struct pegs_game *win) {
    sweep->most_turns = pegs_least_turns(&sweep->bound, start);
    while (sweep->most_turns < pegs_game_turns(sweep->board, win)) {
        bool swept = sweep_layers(sweep, start, win->length);
        bool ruled_out = swept && !trace_win(sweep, win);
        free_layers(sweep);
        if (!ruled_out) {
            break;
        }
        sweep->most_turns++;
    }
    return sweep->most_turns;
}

int pegs_fewest_turns(const struct pegs_puzzle *puzzle, uint64_t allowance, struct work *work,
                      struct pegs_game *win) {
    const struct pegs_board *board = puzzle->board;
    struct sweep *sweep = win->length ? work_alloc(work, 1, sizeof *sweep) : NULL;
    if (!sweep) {
        return 0;
    }
    struct pegs_goal goal = pegs_goal_in_class(board, puzzle->goal, puzzle->start);
    sweep->goal = goal;
    sweep->board = board;
    sweep->work = work;
    sweep->allowance = allowance;
    sweep->symmetries = pegs_symmetries_keeping(board, puzzle->start, goal.holes);
    sweep->flip_images = pegs_flip_images_new(board, &sweep->symmetries, work);
    sweep->pagodas = (struct pegs_pagodas){.board = board, .goal = goal};
    pegs_turn_bound_prepare(&sweep->bound, board, goal);
    int least = sweep->flip_images ? deepen(sweep, puzzle->start, win) : 0;
    pegs_budget_pay(board, work, sweep->spent);
    pegs_pagodas_free(&sweep->pagodas, work);
    work_free(work, sweep->flip_images);
    work_free(work, sweep);
    return least;
}

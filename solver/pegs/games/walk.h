/* A depth-first walk of all the games from one start, given as the steps that go down the tree.
 *
 * A step is one jump with its depth in the game. Steps are worked out ahead into a buffer.
 * Different orders of the same jumps often lead to the same position, and the steps from
 * there are then copied from earlier in the buffer. That saves the most where `may_enter` would
 * otherwise be asked about every branch. */
#pragma once

#include "solver/pegs/board/moves.h"

enum { PEGS_BUFFER_STEPS = 1 << 14, PEGS_STRETCH_BITS = 9, PEGS_WALK_OVER = -1 };

/* A jump times PEGS_MAX_HOLES, plus its depth: how many come before it in its game. */
typedef uint16_t pegs_step;

_Static_assert(PEGS_MAX_JUMPS <= UINT16_MAX / PEGS_MAX_HOLES, "a step must fit in its type");

/* A position on the way to the last step that was made. */
struct pegs_fork {
    struct pegs_moves moves; /* that are left to try */
    int first_step;          /* in the buffer; negative if that was refilled since */
};

/* Where in the buffer all the steps ahead of a position are. */
struct pegs_stretch {
    pegs_position position;
    int first_step, steps;
};

/* The caller sets the first three fields. With the rest zero, the walk is over. */
struct pegs_walk {
    const struct pegs_board *board;
    bool (*may_enter)(const void *context, pegs_position position); /* NULL for all */
    const void *context;
    int fork_count;
    struct pegs_fork forks[PEGS_MAX_HOLES];
    int read, made; /* steps of the buffer */
    pegs_step buffer[PEGS_BUFFER_STEPS];
    struct pegs_stretch stretches[1 << PEGS_STRETCH_BITS]; /* by hash; the newest stays */
};

/* Begins with the steps of `opening`, which must be legal, and leaves out the games before it. */
void pegs_walk_begin(struct pegs_walk *walk, pegs_position start, const struct pegs_game *opening);

/* Replaces the steps with the next ones. False if the walk is over. */
bool pegs_walk_refill(struct pegs_walk *walk);

/* The depth of the next step, or PEGS_WALK_OVER. */
static inline int pegs_walk_next_depth(struct pegs_walk *walk) {
    if (walk->read == walk->made && !pegs_walk_refill(walk)) {
        return PEGS_WALK_OVER;
    }
    return walk->buffer[walk->read] % PEGS_MAX_HOLES;
}

/* Takes the step whose depth was just given, and returns its jump. */
static inline uint16_t pegs_walk_take(struct pegs_walk *walk) {
    return walk->buffer[walk->read++] / PEGS_MAX_HOLES;
}

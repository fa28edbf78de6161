/* A depth-first walk of all the games from one start, as the steps that go down the tree.
 *
 * Steps are made ahead, a tape at a time. Jumps in another order soon reach the same position, and
 * the steps from there are on the tape already, so most are copied and not worked out. */
#pragma once

#include "solver/pegs/moves.h"

enum { PEGS_TAPE_STEPS = 1 << 14, PEGS_STRETCH_BITS = 9 };

/* A jump, and how many come before it in its game. */
typedef uint16_t pegs_step;

static inline pegs_step pegs_step_of(int jump, int depth) {
    return (pegs_step)(jump * PEGS_MAX_HOLES + depth);
}

static inline int pegs_step_jump(pegs_step step) {
    return step / PEGS_MAX_HOLES;
}

static inline int pegs_step_depth(pegs_step step) {
    return step % PEGS_MAX_HOLES;
}

/* A position on the way to the last step that was made. */
struct pegs_fork {
    struct pegs_moves moves; /* that are left to try */
    int first_step;          /* on this tape; negative if it was on an earlier one */
};

/* Where on the tape all the steps ahead of a position are. */
struct pegs_stretch {
    pegs_position position;
    int first_step, steps;
};

/* The caller sets the first three fields. */
struct pegs_walk {
    const struct pegs_board *board;
    bool (*may_enter)(const void *context, pegs_position position); /* NULL allows all */
    const void *context;
    int fork_count;
    struct pegs_fork forks[PEGS_MAX_HOLES];
    int read, made; /* steps of the tape */
    pegs_step tape[PEGS_TAPE_STEPS];
    struct pegs_stretch stretches[1 << PEGS_STRETCH_BITS]; /* by hash; the newest stays */
};

/* Begins with the steps of `opening`, and leaves out the games that come before those. */
void pegs_walk_begin(struct pegs_walk *walk, pegs_position start, const struct pegs_game *opening);

/* Replaces the tape with the next. False if the walk is over. */
bool pegs_walk_refill(struct pegs_walk *walk);

/* True if there is another step, which is then tape[read]. */
static inline bool pegs_walk_goes_on(struct pegs_walk *walk) {
    return walk->read < walk->made || pegs_walk_refill(walk);
}

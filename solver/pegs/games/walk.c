#include "solver/pegs/games/walk.h"

#include "solver/pegs/board/set.h"

#include <string.h>

enum { NOT_IN_BUFFER = -1 };

static void push_fork(struct pegs_walk *walk, pegs_position position) {
    walk->forks[walk->fork_count++] = (struct pegs_fork){pegs_moves_from(position), walk->made};
}

/* Makes the step from the deepest fork, and returns the position after it. */
static pegs_position make_step(struct pegs_walk *walk, int jump) {
    int depth = walk->fork_count - 1;
    walk->buffer[walk->made++] = (pegs_step)(jump * PEGS_MAX_HOLES + depth);
    return walk->forks[depth].moves.position ^ walk->board->flips[jump];
}

static void skip_past(const struct pegs_board *board, struct pegs_moves *moves, int jump) {
    int passed = PEGS_NO_JUMP;
    while (passed != jump) {
        passed = pegs_moves_next(board, moves);
    }
}

/* The opening has the buffer to itself, so its forks, which have skipped games, leave no stretch.
 */
void pegs_walk_begin(struct pegs_walk *walk, pegs_position start, const struct pegs_game *opening) {
    walk->read = walk->made = walk->fork_count = 0;
    push_fork(walk, start);
    for (int depth = 0; depth < opening->length; depth++) {
        skip_past(walk->board, &walk->forks[depth].moves, opening->jumps[depth]);
        push_fork(walk, make_step(walk, opening->jumps[depth]));
    }
}

static struct pegs_stretch *stretch_for(struct pegs_walk *walk, pegs_position position) {
    return &walk->stretches[pegs_hash(position) >> (64 - PEGS_STRETCH_BITS)];
}

/* Steps can be copied as they are: each jump takes one peg, so a position has one depth. */
static void enter(struct pegs_walk *walk, pegs_position position) {
    const struct pegs_stretch *known = stretch_for(walk, position);
    if (known->position == position && known->steps <= PEGS_BUFFER_STEPS - walk->made) {
        memcpy(walk->buffer + walk->made, walk->buffer + known->first_step,
               (size_t)known->steps * sizeof *walk->buffer);
        walk->made += known->steps;
    } else {
        push_fork(walk, position);
    }
}

static void leave(struct pegs_walk *walk) {
    const struct pegs_fork *fork = &walk->forks[--walk->fork_count];
    if (fork->first_step != NOT_IN_BUFFER) {
        *stretch_for(walk, fork->moves.position) = (struct pegs_stretch){
            fork->moves.position, fork->first_step, walk->made - fork->first_step};
    }
}

/* A jump leaves a peg, so no position that is looked up matches a cleared stretch. */
static void erase_buffer(struct pegs_walk *walk) {
    walk->read = walk->made = 0;
    memset(walk->stretches, 0, sizeof walk->stretches);
    for (int depth = 0; depth < walk->fork_count; depth++) {
        walk->forks[depth].first_step = NOT_IN_BUFFER;
    }
}

bool pegs_walk_refill(struct pegs_walk *walk) {
    erase_buffer(walk);
    while (walk->fork_count > 0 && walk->made < PEGS_BUFFER_STEPS) {
        struct pegs_moves *moves = &walk->forks[walk->fork_count - 1].moves;
        int jump = pegs_moves_next(walk->board, moves);
        if (jump == PEGS_NO_JUMP) {
            leave(walk);
        } else if (!walk->may_enter ||
                   walk->may_enter(walk->context, moves->position ^ walk->board->flips[jump])) {
            enter(walk, make_step(walk, jump));
        }
    }
    return walk->made > 0;
}

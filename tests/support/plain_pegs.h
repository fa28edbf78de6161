/* Peg solitaire by plain recursion, to judge the fast solvers. It shares nothing with them but
 * the layout and the types of the answers. */
#pragma once

#include "solver/pegs/tally/tally.h"

struct plain_board {
    int jump_count;
    struct pegs_jump jumps[PEGS_MAX_JUMPS]; /* ordered by (from, to) */
};

struct plain_board plain_board_of(const struct pegs_layout *layout);

/* Called with each whole game and the position that it leaves. */
typedef void plain_visitor(const struct pegs_game *game, pegs_position end, void *context);

/* Plays every game, in the order of the jumps. */
void plain_each_game(const struct plain_board *board, pegs_position start, plain_visitor *visit,
                     void *context);

/* Plays every game one by one, remembering nothing. A win is any lone peg. */
struct pegs_tally plain_tally(const struct plain_board *board, pegs_position start);

/* The ways to reach a goal, and the fewest turns of any; -1 if there is none. */
struct plain_wins {
    pegs_total count;
    int fewest_turns;
};

struct plain_wins plain_wins(const struct plain_board *board, pegs_position start,
                             struct pegs_goal goal);

/* A board is all that follows from a layout: its jumps, its symmetries and its position classes.
 * They are derived in the same way for a named shape and for a user's own, and never change after
 * that. The order of the jumps and of the symmetries decides which puzzles a seed gives, so it must
 * stay as it is. This header also has the rules of a jump, and the type that records a game. */
#pragma once

#include "solver/pegs/board/layout.h"
#include "solver/work.h"

enum {
    PEGS_MAX_DIRECTIONS = 6,
    PEGS_MAX_JUMPS = PEGS_MAX_DIRECTIONS * PEGS_MAX_HOLES,
    PEGS_EXEMPT_HOLES = 21, /* boards up to this size are always settled, whatever the budget */
    PEGS_MAX_SYMMETRIES = 12,
    PEGS_JUMP_WORDS = PEGS_MAX_JUMPS / 64,
    PEGS_NO_JUMP = -1,
};

/* A step across the grid. */
struct pegs_offset {
    int rows, columns;
};

struct pegs_jump {
    uint8_t from, over, to;
};

/* Finds which of 64 jumps are legal. For each four holes and each way to fill them, it has the set
 * of jumps that they allow, and the legal jumps are those in all of a position's sets. */
struct pegs_jump_filter {
    int first_nibble, end_nibble; /* multiples of 4, around those that these jumps touch */
    uint64_t allowed[PEGS_MAX_HOLES / 4][16];
};

struct pegs_board {
    struct pegs_layout layout;
    int direction_count;
    struct pegs_offset directions[PEGS_MAX_DIRECTIONS]; /* of the grid, in reading order */
    int jump_count;
    struct pegs_jump jumps[PEGS_MAX_JUMPS];   /* both directions, ordered by (from, to) */
    uint16_t first_jumps[PEGS_MAX_HOLES + 1]; /* those from hole h end where h + 1's begin */
    pegs_position flips[PEGS_MAX_JUMPS];      /* the three holes of each jump */
    pegs_position neighbours[PEGS_MAX_HOLES];
    pegs_position corners;            /* the holes that no jump goes over */
    uint64_t classes[PEGS_MAX_HOLES]; /* the position class of a lone peg in each hole */
    int symmetry_count;
    uint8_t symmetries[PEGS_MAX_SYMMETRIES][PEGS_MAX_HOLES]; /* where each takes each hole */
    int filter_count;
    struct pegs_jump_filter filters[PEGS_JUMP_WORDS];
};

static inline bool pegs_can_jump(pegs_position position, struct pegs_jump jump) {
    return (position >> jump.from & position >> jump.over & ~position >> jump.to & 1) != 0;
}

static inline pegs_position pegs_after(pegs_position position, struct pegs_jump jump) {
    return position ^ pegs_bit(jump.from) ^ pegs_bit(jump.over) ^ pegs_bit(jump.to);
}

bool pegs_game_over(const struct pegs_board *board, pegs_position position);

/* The holes onto which the board's rotations and reflections map this one, itself included. */
pegs_position pegs_equivalent_holes(const struct pegs_board *board, int hole);

/* The lowest hole of each set of equivalent holes. */
pegs_position pegs_distinct_holes(const struct pegs_board *board);

/* A sequence of jumps. Each takes a peg, so there are fewer than there are holes. */
struct pegs_game {
    int length;
    uint16_t jumps[PEGS_MAX_HOLES]; /* indexes into the board's jumps */
};

/* A number of games, which on the English board passes 2^64. */
__extension__ typedef unsigned __int128 pegs_total;

/* Plays the first jump that leads to a position which `accepts` takes, until there is none. */
struct pegs_game pegs_first_game(const struct pegs_board *board, pegs_position start,
                                 bool (*accepts)(void *context, pegs_position position),
                                 void *context);

/* Runs of jumps by the same peg. */
int pegs_game_turns(const struct pegs_board *board, const struct pegs_game *game);

/* The position after the game's first `length` jumps. */
pegs_position pegs_game_position(const struct pegs_board *board, pegs_position start,
                                 const struct pegs_game *game, int length);

/* A cursor over every game from some starts: by start, then in the order of the jumps.
 *
 * Opening it counts the games ahead of each position, which gives the total and lets it begin at
 * any offset. After that it walks the tree of games depth first, and never allocates. */
#pragma once

#include "solver/pegs/games/game_counts.h"

struct pegs_record {
    int start;  /* index into the query's starts */
    int shared; /* leading jumps that are those of the record before; 0 at a seek or a new start */
    struct pegs_game game;
};

struct pegs_games;
struct pegs_count_cache;

/* Counts the games, and stands before the one at `offset`, which may be past the end.
 * NULL if the work failed, or else if there are too many positions or games to count.
 * The board, the work and the cache, which may be NULL, must outlive the cursor. */
struct pegs_games *pegs_games_open(const struct pegs_board *board,
                                   const struct pegs_games_query *query, pegs_total offset,
                                   struct pegs_count_cache *cache, struct work *work);

pegs_total pegs_games_total(const struct pegs_games *games);

/* The next game, valid until the next call; NULL at the end. Never allocates. */
const struct pegs_record *pegs_games_next(struct pegs_games *games);

void pegs_games_close(struct pegs_games *games);

/* Keeps the game counts of a few recent queries, so that each page of a large board's games need
 * not count them again. Any thread may use it, and a NULL cache keeps nothing.
 *
 * The counts stay charged to the memory pool, and take a quarter of it at most. Those that no
 * cursor is using are freed as soon as the pool would otherwise refuse some work. Nobody waits for
 * another's count: two requests that miss at once both count, and the first to finish is kept. */
#pragma once

#include "solver/pegs/games/game_counts.h"

/* Becomes the pool's `reclaim`. NULL if there is no memory. */
struct pegs_count_cache *pegs_count_cache_new(struct memory_pool *pool);
void pegs_count_cache_free(struct pegs_count_cache *cache);

/* The counts for the query: the cache's, to be released, or else `own`, which begins empty and is
 * the caller's to free. Counts that are not complete are kept too. Void if the work failed. */
const struct pegs_game_counts *pegs_count_cache_get(struct pegs_count_cache *cache,
                                                    const struct pegs_board *board,
                                                    const struct pegs_games_query *query,
                                                    struct pegs_game_counts *own,
                                                    struct work *work);

void pegs_count_cache_release(struct pegs_count_cache *cache,
                              const struct pegs_game_counts *counts);

/* Keeps the game counts of a few recent queries, so that each page of a large board's games need
 * not count them again. Any thread may use it.
 *
 * The counts stay charged to the memory pool, and take a quarter of it at most. Those that no
 * cursor is using are freed as soon as the pool would otherwise refuse some work. Nobody waits for
 * another's count: two requests that miss at once both count, and the first to finish is kept. */
#pragma once

#include "solver/pegs/games/game_counts.h"

/* Becomes the pool's `reclaim`. NULL if there is no memory. */
struct pegs_count_cache *pegs_count_cache_new(struct memory_pool *pool);
void pegs_count_cache_free(struct pegs_count_cache *cache);

/* The counts for the query, to be released; or NULL. */
const struct pegs_game_counts *pegs_count_cache_find(struct pegs_count_cache *cache,
                                                     const struct pegs_layout *layout,
                                                     const struct pegs_games_query *query);

/* Takes over the counts from the work, empties them, and returns its own copy, to be released.
 * If it has no room, it leaves them as they are and returns NULL. */
const struct pegs_game_counts *pegs_count_cache_keep(struct pegs_count_cache *cache,
                                                     const struct pegs_layout *layout,
                                                     const struct pegs_games_query *query,
                                                     struct pegs_game_counts *counts,
                                                     struct work *work);

void pegs_count_cache_release(struct pegs_count_cache *cache,
                              const struct pegs_game_counts *counts);

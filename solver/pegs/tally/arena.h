/* Memory that is taken piece by piece and given back all at once, to be used again.
 *
 * Threads take their pieces in no fixed order, and the order decides how much is wasted at the end
 * of each chunk. The arena always holds enough chunks for the worst order. So the memory that a
 * tally is charged, and whether it is refused, does not depend on its threads. */
#pragma once

#include "solver/work.h"

/* All zeros is an empty arena. */
struct pegs_arena {
    struct pegs_chunk *first, *current;
    size_t used;          /* of the current chunk */
    size_t taken;         /* in all, since the last reset */
    size_t largest_piece; /* likewise */
    size_t sure_room;     /* what the chunks hold for sure, with pieces up to that size */
};

/* Not zeroed. `bytes` is a multiple of 8, as the address will be. NULL if the work failed. */
void *pegs_arena_take(struct pegs_arena *arena, size_t bytes, struct work *work);

void pegs_arena_reset(struct pegs_arena *arena);
void pegs_arena_free(struct pegs_arena *arena, struct work *work);

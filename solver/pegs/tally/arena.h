/* Memory that is taken piece by piece and given back all at once, to be used again. */
#pragma once

#include "solver/work.h"

/* All zeros is an empty arena. */
struct pegs_arena {
    struct pegs_chunk *first, *current;
    size_t used; /* of the current chunk */
};

/* Not zeroed. `bytes` is a multiple of 8, as the address will be. NULL if the work failed. */
void *pegs_arena_take(struct pegs_arena *arena, size_t bytes, struct work *work);

void pegs_arena_reset(struct pegs_arena *arena);
void pegs_arena_free(struct pegs_arena *arena, struct work *work);

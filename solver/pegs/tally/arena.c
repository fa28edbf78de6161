#include "solver/pegs/tally/arena.h"

enum { FIRST_CHUNK_BYTES = 8 << 10, MAX_CHUNK_BYTES = 4 << 20, GROWTH = 4 };

struct pegs_chunk {
    struct pegs_chunk *next;
    size_t size;
    uint64_t words[];
};

/* Adds chunks until all that is taken would fit, even if each chunk wasted a whole piece. */
static bool make_room(struct pegs_arena *arena, struct work *work) {
    size_t size = FIRST_CHUNK_BYTES;
    arena->sure_room = 0;
    for (struct pegs_chunk **chunk = &arena->first; arena->sure_room < arena->taken;
         chunk = &(*chunk)->next) {
        *chunk = *chunk ? *chunk : work_alloc(work, 1, sizeof **chunk + size);
        if (!*chunk) {
            return false;
        }
        (*chunk)->size = size;
        arena->sure_room += size > arena->largest_piece ? size - arena->largest_piece : 0;
        size = GROWTH * size < MAX_CHUNK_BYTES ? GROWTH * size : MAX_CHUNK_BYTES;
    }
    return true;
}

void *pegs_arena_take(struct pegs_arena *arena, size_t bytes, struct work *work) {
    arena->taken += bytes;
    if (bytes > arena->largest_piece || arena->taken > arena->sure_room) {
        arena->largest_piece = bytes > arena->largest_piece ? bytes : arena->largest_piece;
        if (!make_room(arena, work)) {
            return NULL;
        }
    }
    while (!arena->current || arena->used + bytes > arena->current->size) {
        arena->current = arena->current ? arena->current->next : arena->first;
        arena->used = 0;
    }
    void *piece = (char *)arena->current->words + arena->used;
    arena->used += bytes;
    return piece;
}

void pegs_arena_reset(struct pegs_arena *arena) {
    *arena = (struct pegs_arena){.first = arena->first};
}

void pegs_arena_free(struct pegs_arena *arena, struct work *work) {
    while (arena->first) {
        struct pegs_chunk *next = arena->first->next;
        work_free(work, arena->first);
        arena->first = next;
    }
    pegs_arena_reset(arena);
}

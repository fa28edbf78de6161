#include "solver/pegs/tally/arena.h"

enum { FIRST_CHUNK_BYTES = 8 << 10, MAX_CHUNK_BYTES = 16 << 20, GROWTH = 4 };

struct pegs_chunk {
    struct pegs_chunk *next;
    size_t size;
    uint64_t words[];
};

static struct pegs_chunk *chunk_new(const struct pegs_chunk *previous, size_t least,
                                    struct work *work) {
    size_t size = previous ? GROWTH * previous->size : FIRST_CHUNK_BYTES;
    size = size < MAX_CHUNK_BYTES ? size : MAX_CHUNK_BYTES;
    size = size > least ? size : least;
    struct pegs_chunk *chunk = work_alloc(work, 1, sizeof *chunk + size);
    if (chunk) {
        chunk->size = size;
    }
    return chunk;
}

void *pegs_arena_take(struct pegs_arena *arena, size_t bytes, struct work *work) {
    while (!arena->current || arena->used + bytes > arena->current->size) {
        struct pegs_chunk **next = arena->current ? &arena->current->next : &arena->first;
        if (!*next) {
            *next = chunk_new(arena->current, bytes, work);
        }
        if (!*next) {
            return NULL;
        }
        arena->current = *next;
        arena->used = 0;
    }
    void *piece = (char *)arena->current->words + arena->used;
    arena->used += bytes;
    return piece;
}

void pegs_arena_reset(struct pegs_arena *arena) {
    arena->current = NULL;
}

void pegs_arena_free(struct pegs_arena *arena, struct work *work) {
    while (arena->first) {
        struct pegs_chunk *next = arena->first->next;
        work_free(work, arena->first);
        arena->first = next;
    }
    arena->current = NULL;
}

/* Turns the moves of a Hanoi cursor into the items of a list, which a stream asks for as the socket
 * has room. The items take all their memory when they are made, and never allocate again. */
#pragma once

#include "server/render/stream.h"
#include "solver/hanoi/plan/cursor.h"

struct hanoi_listing {
    enum format format;
    bool boards;
    const struct hanoi_position *board; /* before the cursor's next move */
    const struct count *moves_before;
};

/* Both take over the cursor, even where they return NULL because the work failed. */
struct items *hanoi_items_json(struct hanoi_cursor *cursor, const struct hanoi_listing *listing);
struct items *hanoi_items_text(struct hanoi_cursor *cursor, const struct hanoi_listing *listing);

/* What the items of either kind begin with. */
struct hanoi_items {
    struct items items;
    struct hanoi_cursor cursor;
    char *(*write_moves)(struct hanoi_items *items, char *out, const struct hanoi_move *moves,
                         size_t count);
};

/* Allocates `bytes` that begin with a `struct hanoi_items`, and takes over the cursor. The caller
 * sets `write_moves`, and adds to `longest` all but the digits of a move's three numbers. */
void *hanoi_items_new(struct hanoi_cursor *cursor, const struct hanoi_position *board,
                      size_t bytes);

/* Reads `count` moves from the cursor in batches, and passes them to `write_moves`. */
char *hanoi_items_write(struct items *items, char *out, size_t count);

#include "server/render/hanoi/items.h"

#include "server/render/put.h"

enum { BATCH_MOVES = 1024 };

char *hanoi_items_write(struct items *items, char *out, size_t count) {
    struct hanoi_items *hanoi = (struct hanoi_items *)items;
    struct hanoi_move moves[BATCH_MOVES];
    while (count) {
        size_t batch = count < BATCH_MOVES ? count : BATCH_MOVES;
        out =
            hanoi->write_moves(hanoi, out, moves, hanoi_cursor_read(&hanoi->cursor, moves, batch));
        count -= batch;
    }
    return out;
}

static void close_items(struct items *items) {
    struct hanoi_cursor *cursor = &((struct hanoi_items *)items)->cursor;
    struct work *work = cursor->plan.work;
    hanoi_cursor_close(cursor);
    work_free(work, items);
}

void *hanoi_items_new(struct hanoi_cursor *cursor, const struct hanoi_position *board,
                      size_t bytes) {
    struct hanoi_items *items = work_alloc(cursor->plan.work, 1, bytes);
    if (!items) {
        hanoi_cursor_close(cursor);
        return NULL;
    }
    size_t numbers = number_length(board->disks) + 2 * number_length(board->pegs);
    *items = (struct hanoi_items){{numbers, hanoi_items_write, close_items}, .cursor = *cursor};
    return items;
}

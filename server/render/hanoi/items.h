/* The moves of a Hanoi cursor as the items of a list. */
#pragma once

#include "server/render/stream.h"
#include "solver/hanoi/cursor.h"

struct hanoi_listing {
    enum format format;
    bool boards;
    const struct hanoi_position *board; /* before the cursor's next move */
    const struct count *moves_before;
};

/* Takes over the cursor, even where it returns NULL because the work failed. */
struct items *hanoi_items(struct hanoi_cursor *cursor, const struct hanoi_listing *listing);

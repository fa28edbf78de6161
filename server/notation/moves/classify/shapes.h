/* Remembers what recent lines turned out to be. A program prints many lines of one shape, which
 * differ only in some numbers and capitals; the next such line is read by comparing bytes.
 * It changes how fast a line is read, and never how. */
#pragma once

#include "server/notation/moves/classify/line.h"

enum { SHAPE_COUNT = 64 };

struct shape {
    struct entry entry; /* of the line that it was taken from */
    symbol values[ROLE_COUNT];
    size_t move_offset; /* within that line */
    int slot_count;
    struct {
        uint8_t offset, length, role;
    } slots[ROLE_NONE]; /* in order */
};

struct shapes {
    uint64_t used;            /* a bit for each shape; start with 0 */
    const struct shape *last; /* that held a move; start with NULL */
    uint64_t hash;            /* of the line that was last looked up */
    unsigned place;           /* for that line */
    struct shape table[SHAPE_COUNT];
};

/* Whether the entry's line has the shape of the last move, or any known shape. If so, the entry is
 * filled in and its move is on the tape. */
bool shapes_read_last(struct shapes *shapes, struct parser *parser, struct entry *entry);
bool shapes_read_any(struct shapes *shapes, struct parser *parser, struct entry *entry);

/* Keeps the line that shapes_read_any last failed on, which has one move or none. */
void shapes_keep(struct shapes *shapes, const struct parser *parser, const struct line *line);

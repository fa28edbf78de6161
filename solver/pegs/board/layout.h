/* Where a board's holes are, and the shapes and patterns that have names.
 *
 * A layout is a list of cells on a square or triangular grid. Its holes are numbered from 0, row by
 * row, and a position has a bit for each. All else about a board is derived (see board.h). */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    PEGS_MAX_HOLES = 64,
    PEGS_MAX_SIDE = 32,
    PEGS_NO_HOLE = -1,
    PEGS_SHAPE_COUNT = 12,
    PEGS_LAYOUT_BYTES = PEGS_MAX_SIDE * (PEGS_MAX_SIDE + 1), /* of its rows as text */
};

/* Bit h is set where hole h has a peg. */
typedef uint64_t pegs_position;

/* Pegs jump along rows and columns; on the triangle grid, along the down-right diagonal too. */
enum pegs_grid { PEGS_SQUARE, PEGS_TRIANGLE };

struct pegs_cell {
    uint8_t row, column;
};

struct pegs_layout {
    enum pegs_grid grid;
    int holes;
    struct pegs_cell cells[PEGS_MAX_HOLES];        /* zeros past the last hole */
    uint8_t numbers[PEGS_MAX_SIDE][PEGS_MAX_SIDE]; /* of the cells' holes, from 1; 0 for none */
};

/* A position that has a traditional name. */
struct pegs_pattern {
    const char *name;
    const char *holes; /* `x` for a peg and `.` for none, with `/` between rows */
};

struct pegs_shape {
    const char *name;
    enum pegs_grid grid;
    int usual_hole;
    uint8_t row_widths[PEGS_MAX_SIDE];   /* ends at the first 0 */
    const struct pegs_pattern *patterns; /* ends with a NULL name */
};

/* A layout with the name by which it was asked for. */
struct named_layout {
    const struct pegs_shape *shape; /* NULL for a layout of the user's own */
    struct pegs_layout layout;
    char rows[PEGS_LAYOUT_BYTES]; /* as in `o/oo/ooo` */
};

extern const struct pegs_shape pegs_shapes[];

/* The shape with this lower-case name or alias, or NULL. */
const struct pegs_shape *pegs_shape_named(const char *name);

struct pegs_layout pegs_shape_layout(const struct pegs_shape *shape);

pegs_position pegs_pattern_position(const struct pegs_pattern *pattern);

static inline const char *pegs_name_of(const struct named_layout *named) {
    return named->shape ? named->shape->name : "custom";
}

static inline int pegs_usual_hole(const struct named_layout *named) {
    return named->shape ? named->shape->usual_hole : 0;
}

/* Ends with a NULL name. */
const struct pegs_pattern *pegs_patterns_of(const struct named_layout *named);

/* The hole in a cell, or PEGS_NO_HOLE. Any row and column may be asked for. */
static inline int pegs_layout_hole_at(const struct pegs_layout *layout, int row, int column) {
    bool inside = row >= 0 && row < PEGS_MAX_SIDE && column >= 0 && column < PEGS_MAX_SIDE;
    return inside ? layout->numbers[row][column] - 1 : PEGS_NO_HOLE;
}

/* Holes are added in reading order, to a layout that begins zeroed. */
static inline void pegs_layout_add(struct pegs_layout *layout, struct pegs_cell cell) {
    layout->cells[layout->holes++] = cell;
    layout->numbers[cell.row][cell.column] = (uint8_t)layout->holes;
}

static inline pegs_position pegs_bit(int hole) {
    return (pegs_position)1 << hole;
}

/* Counts the set bits. Where the processor may lack an instruction for that, the builtin is a call.
 */
static inline int pegs_count(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/* Clears the lowest set bit and returns its number. There must be one. */
static inline int pegs_take_lowest(uint64_t *bits) {
    int lowest = __builtin_ctzll(*bits);
    *bits &= *bits - 1;
    return lowest;
}

/* A peg in every hole. */
static inline pegs_position pegs_layout_full(const struct pegs_layout *layout) {
    return layout->holes == PEGS_MAX_HOLES ? UINT64_MAX : pegs_bit(layout->holes) - 1;
}

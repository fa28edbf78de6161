/* Where a board's holes are, and the boards that have names. Holes count from 0, row by row. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    PEGS_MAX_HOLES = 64,
    PEGS_MAX_SIDE = 32,
    PEGS_NO_HOLE = -1,
    PEGS_SHAPE_COUNT = 12,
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
    struct pegs_cell cells[PEGS_MAX_HOLES];
};

struct pegs_shape {
    const char *name;
    enum pegs_grid grid;
    int usual_hole;
    uint8_t row_widths[PEGS_MAX_SIDE]; /* ends at the first 0 */
};

extern const struct pegs_shape pegs_shapes[];
extern const int pegs_shape_count;

/* The shape with this lower-case name or alias, or NULL. */
const struct pegs_shape *pegs_shape_named(const char *name);

struct pegs_layout pegs_shape_layout(const struct pegs_shape *shape);

/* The hole in a cell, or PEGS_NO_HOLE. Any row and column may be asked for. */
int pegs_layout_hole_at(const struct pegs_layout *layout, int row, int column);

static inline pegs_position pegs_bit(int hole) {
    return (pegs_position)1 << hole;
}

static inline int pegs_count(pegs_position position) {
    return __builtin_popcountll(position);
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

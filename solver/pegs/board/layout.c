#include "solver/pegs/board/layout.h"

#include <string.h>

static const struct pegs_pattern no_patterns[] = {{0}};

static const struct pegs_pattern english_patterns[] = {
    {"cross", ".../.x./..xxx../...x.../...x.../.../..."},
    {"plus", ".../.x./...x.../.xxxxx./...x.../.x./..."},
    {"fireplace", "xxx/xxx/..xxx../..x.x../......./.../..."},
    {"pyramid", ".../.x./..xxx../.xxxxx./xxxxxxx/.../..."},
    {"arrow", ".x./xxx/.xxxxx./...x.../...x.../xxx/xxx"},
    {"diamond", ".x./xxx/.xxxxx./xxx.xxx/.xxxxx./xxx/.x."},
    {0},
};

const struct pegs_shape pegs_shapes[] = {
    {"triangle3", PEGS_TRIANGLE, 0, {1, 2, 3}, no_patterns},
    {"triangle4", PEGS_TRIANGLE, 1, {1, 2, 3, 4}, no_patterns},
    {"triangle5", PEGS_TRIANGLE, 0, {1, 2, 3, 4, 5}, no_patterns},
    {"triangle6", PEGS_TRIANGLE, 0, {1, 2, 3, 4, 5, 6}, no_patterns},
    {"triangle7", PEGS_TRIANGLE, 1, {1, 2, 3, 4, 5, 6, 7}, no_patterns},
    {"triangle8", PEGS_TRIANGLE, 0, {1, 2, 3, 4, 5, 6, 7, 8}, no_patterns},
    {"triangle9", PEGS_TRIANGLE, 0, {1, 2, 3, 4, 5, 6, 7, 8, 9}, no_patterns},
    {"triangle10", PEGS_TRIANGLE, 1, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, no_patterns},
    {"english", PEGS_SQUARE, 16, {3, 3, 7, 7, 7, 3, 3}, english_patterns},
    {"french", PEGS_SQUARE, 0, {3, 5, 7, 7, 7, 5, 3}, no_patterns},
    {"wiegleb", PEGS_SQUARE, 22, {3, 3, 3, 9, 9, 9, 3, 3, 3}, no_patterns},
    {"diamond", PEGS_SQUARE, 1, {1, 3, 5, 7, 9, 7, 5, 3, 1}, no_patterns},
};

_Static_assert(sizeof pegs_shapes / sizeof *pegs_shapes == PEGS_SHAPE_COUNT, "count the shapes");

const struct pegs_shape *pegs_shape_named(const char *name) {
    if (strcmp(name, "triangle") == 0) {
        name = "triangle5";
    } else if (strcmp(name, "european") == 0) {
        name = "french";
    }
    for (int i = 0; i < PEGS_SHAPE_COUNT; i++) {
        if (strcmp(name, pegs_shapes[i].name) == 0) {
            return &pegs_shapes[i];
        }
    }
    return NULL;
}

struct pegs_layout pegs_shape_layout(const struct pegs_shape *shape) {
    const uint8_t *widths = shape->row_widths;
    int widest = 0;
    for (int row = 0; widths[row]; row++) {
        widest = widths[row] > widest ? widths[row] : widest;
    }
    struct pegs_layout layout = {.grid = shape->grid};
    for (int row = 0; widths[row]; row++) {
        /* The triangle grid's slant centres its rows already. */
        int indent = shape->grid == PEGS_SQUARE ? (widest - widths[row]) / 2 : 0;
        for (int i = 0; i < widths[row]; i++) {
            pegs_layout_add(&layout, (struct pegs_cell){(uint8_t)row, (uint8_t)(indent + i)});
        }
    }
    return layout;
}

const struct pegs_pattern *pegs_patterns_of(const struct named_layout *named) {
    return named->shape ? named->shape->patterns : no_patterns;
}

pegs_position pegs_pattern_position(const struct pegs_pattern *pattern) {
    pegs_position position = 0;
    int hole = 0;
    for (const char *mark = pattern->holes; *mark; mark++) {
        position |= *mark == 'x' ? pegs_bit(hole) : 0;
        hole += *mark != '/';
    }
    return position;
}

/* A map of a layout: the directions in which pegs can jump, and which hole lies in which cell. */
#pragma once

#include "solver/pegs/board/layout.h"

enum { PEGS_MAX_DIRECTIONS = 6 };

struct pegs_step {
    int rows, columns;
};

struct pegs_map {
    int direction_count;
    struct pegs_step directions[PEGS_MAX_DIRECTIONS];   /* in reading order */
    uint8_t hole_numbers[PEGS_MAX_SIDE][PEGS_MAX_SIDE]; /* from 1; 0 where there is no hole */
};

static inline struct pegs_map pegs_map_of(const struct pegs_layout *layout) {
    struct pegs_map map = {0};
    for (int rows = -1; rows <= 1; rows++) {
        for (int columns = -1; columns <= 1; columns++) {
            bool straight = (rows == 0) != (columns == 0);
            bool diagonal = rows != 0 && rows == columns;
            if (straight || (diagonal && layout->grid == PEGS_TRIANGLE)) {
                map.directions[map.direction_count++] = (struct pegs_step){rows, columns};
            }
        }
    }
    for (int hole = 0; hole < layout->holes; hole++) {
        map.hole_numbers[layout->cells[hole].row][layout->cells[hole].column] = (uint8_t)(hole + 1);
    }
    return map;
}

/* The hole in any cell, or PEGS_NO_HOLE. */
static inline int pegs_map_hole(const struct pegs_map *map, int row, int column) {
    bool inside = row >= 0 && row < PEGS_MAX_SIDE && column >= 0 && column < PEGS_MAX_SIDE;
    return inside ? map->hole_numbers[row][column] - 1 : PEGS_NO_HOLE;
}

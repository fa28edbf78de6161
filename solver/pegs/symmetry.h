/* A board's rotations and reflections, and the merging of positions that they make alike. */
#pragma once

#include "solver/pegs/board.h"
#include "solver/pegs/grid.h"

/* Fills in the board's symmetries. */
void pegs_symmetries_find(struct pegs_board *board, const struct pegs_map *map);

/* The symmetries that leave some set of holes as it is. */
struct pegs_mirrors {
    int count;
    const uint8_t *symmetries[PEGS_MAX_SYMMETRIES];
};

/* A set of holes as each mirror shows it. The images of a ^ b are those of a ^ those of b. */
struct pegs_images {
    pegs_position in[PEGS_MAX_SYMMETRIES];
};

struct pegs_mirrors pegs_mirrors_keeping(const struct pegs_board *board, pegs_position holes);

struct pegs_images pegs_images_of(const struct pegs_mirrors *mirrors, pegs_position holes);

/* The holes onto which the mirrors map this one. */
pegs_position pegs_mirrors_orbit(const struct pegs_mirrors *mirrors, int hole);

/* The least image of a ^ b, which stands for them all. */
static inline pegs_position pegs_least_image(const struct pegs_mirrors *mirrors,
                                             const struct pegs_images *a,
                                             const struct pegs_images *b) {
    pegs_position least = UINT64_MAX;
    for (int i = 0; i < mirrors->count; i++) {
        pegs_position image = a->in[i] ^ b->in[i];
        least = image < least ? image : least;
    }
    return least;
}

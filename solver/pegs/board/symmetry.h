/* A board's rotations and reflections, and the merging of positions that they make alike.
 *
 * A search keeps the images of its position under the symmetries that suit its puzzle, and updates
 * them with one XOR each at a jump. The least image stands for them all in its tables. */
#pragma once

#include "solver/pegs/board/board.h"

/* Fills in the board's symmetries, the identity first. */
void pegs_symmetries_find(struct pegs_board *board);

/* The symmetries that leave some pegs and some finishing holes as they are. */
struct pegs_symmetries {
    int count;
    const uint8_t *maps[PEGS_MAX_SYMMETRIES];
};

/* A set of holes as each symmetry shows it. The images of a ^ b are those of a ^ those of b. */
struct pegs_images {
    pegs_position in[PEGS_MAX_SYMMETRIES];
};

struct pegs_symmetries pegs_symmetries_keeping(const struct pegs_board *board, pegs_position pegs,
                                               pegs_position finishes);

struct pegs_images pegs_images_of(const struct pegs_symmetries *symmetries, pegs_position holes);

/* The images of each jump's holes. NULL if the work failed. Free them with work_free. */
struct pegs_images *pegs_flip_images_new(const struct pegs_board *board,
                                         const struct pegs_symmetries *symmetries,
                                         struct work *work);

/* The holes onto which the symmetries map this one. */
pegs_position pegs_symmetries_orbit(const struct pegs_symmetries *symmetries, int hole);

static inline void pegs_images_flip(const struct pegs_symmetries *symmetries,
                                    const struct pegs_images *a, const struct pegs_images *b,
                                    struct pegs_images *result) {
    for (int i = 0; i < symmetries->count; i++) {
        result->in[i] = a->in[i] ^ b->in[i];
    }
}

/* The numerically least image of the holes, which stands for all of their images. */
pegs_position pegs_least_image_of(const struct pegs_symmetries *symmetries, pegs_position holes);

/* The least image of a ^ b. */
static inline pegs_position pegs_least_image(const struct pegs_symmetries *symmetries,
                                             const struct pegs_images *a,
                                             const struct pegs_images *b) {
    pegs_position least = UINT64_MAX;
    for (int i = 0; i < symmetries->count; i++) {
        pegs_position image = a->in[i] ^ b->in[i];
        least = image < least ? image : least;
    }
    return least;
}

/* A symmetry that shows the least image of a ^ b. */
static inline int pegs_least_symmetry(const struct pegs_symmetries *symmetries,
                                      const struct pegs_images *a, const struct pegs_images *b) {
    pegs_position least = UINT64_MAX;
    int symmetry = 0;
    for (int i = 0; i < symmetries->count; i++) {
        pegs_position image = a->in[i] ^ b->in[i];
        symmetry = image < least ? i : symmetry;
        least = image < least ? image : least;
    }
    return symmetry;
}

/* Where a symmetry, given as the image of each hole, takes a set of holes. */
pegs_position pegs_permute(const uint8_t *symmetry, pegs_position holes);

/* The hole and all to which one symmetry takes it, again and again. */
static inline pegs_position pegs_cycle(const uint8_t *symmetry, int hole) {
    pegs_position holes = 0;
    for (; !(holes & pegs_bit(hole)); hole = symmetry[hole]) {
        holes |= pegs_bit(hole);
    }
    return holes;
}

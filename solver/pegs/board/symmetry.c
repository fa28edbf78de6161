#include "solver/pegs/board/symmetry.h"

#include <limits.h>
#include <string.h>

/* A linear map of the grid, given by what becomes of a step down and of a step right. */
struct motion {
    struct pegs_offset down, right;
};

static const struct motion IDENTITY = {{1, 0}, {0, 1}};

static struct pegs_offset moved(struct motion motion, int rows, int columns) {
    return (struct pegs_offset){rows * motion.down.rows + columns * motion.right.rows,
                                rows * motion.down.columns + columns * motion.right.columns};
}

/* Rotations and reflections are the motions that turn the directions into all the directions. */
static bool is_rigid(struct motion motion, const struct pegs_board *board) {
    int reached = 0;
    for (int i = 0; i < board->direction_count; i++) {
        struct pegs_offset step =
            moved(motion, board->directions[i].rows, board->directions[i].columns);
        for (int j = 0; j < board->direction_count; j++) {
            struct pegs_offset other = board->directions[j];
            reached |= (step.rows == other.rows && step.columns == other.columns) << j;
        }
    }
    return reached == (1 << board->direction_count) - 1;
}

/* The top left corner of the box around the moved holes. */
static struct pegs_offset corner_after(struct motion motion, const struct pegs_layout *layout) {
    struct pegs_offset corner = {INT_MAX, INT_MAX};
    for (int hole = 0; hole < layout->holes; hole++) {
        struct pegs_offset cell =
            moved(motion, layout->cells[hole].row, layout->cells[hole].column);
        corner.rows = cell.rows < corner.rows ? cell.rows : corner.rows;
        corner.columns = cell.columns < corner.columns ? cell.columns : corner.columns;
    }
    return corner;
}

/* Keeps the motion if, slid back into place, it maps the holes onto themselves in a new way. */
static void try_motion(struct pegs_board *board, struct motion motion) {
    const struct pegs_layout *layout = &board->layout;
    struct pegs_offset home = corner_after(IDENTITY, layout);
    struct pegs_offset corner = corner_after(motion, layout);
    uint8_t symmetry[PEGS_MAX_HOLES] = {0};
    for (int hole = 0; hole < layout->holes; hole++) {
        struct pegs_offset cell =
            moved(motion, layout->cells[hole].row, layout->cells[hole].column);
        int image = pegs_layout_hole_at(&board->layout, cell.rows - corner.rows + home.rows,
                                        cell.columns - corner.columns + home.columns);
        if (image == PEGS_NO_HOLE) {
            return;
        }
        symmetry[hole] = (uint8_t)image;
    }
    for (int i = 0; i < board->symmetry_count; i++) {
        if (memcmp(board->symmetries[i], symmetry, sizeof symmetry) == 0) {
            return;
        }
    }
    memcpy(board->symmetries[board->symmetry_count++], symmetry, sizeof symmetry);
}

void pegs_symmetries_find(struct pegs_board *board) {
    try_motion(board, IDENTITY);
    for (int down = 0; down < board->direction_count; down++) {
        for (int right = 0; right < board->direction_count; right++) {
            struct motion motion = {board->directions[down], board->directions[right]};
            if (is_rigid(motion, board)) {
                try_motion(board, motion);
            }
        }
    }
}

pegs_position pegs_permute(const uint8_t *symmetry, pegs_position holes) {
    pegs_position image = 0;
    while (holes) {
        image |= pegs_bit(symmetry[pegs_take_lowest(&holes)]);
    }
    return image;
}

struct pegs_symmetries pegs_symmetries_keeping(const struct pegs_board *board, pegs_position pegs,
                                               pegs_position finishes) {
    struct pegs_symmetries symmetries = {0};
    for (int i = 0; i < board->symmetry_count; i++) {
        if (pegs_permute(board->symmetries[i], pegs) == pegs &&
            pegs_permute(board->symmetries[i], finishes) == finishes) {
            symmetries.maps[symmetries.count++] = board->symmetries[i];
        }
    }
    return symmetries;
}

struct pegs_images pegs_images_of(const struct pegs_symmetries *symmetries, pegs_position holes) {
    struct pegs_images images = {0};
    images.in[0] = holes;
    for (int i = 1; i < symmetries->count; i++) {
        images.in[i] = pegs_permute(symmetries->maps[i], holes);
    }
    return images;
}

struct pegs_images *pegs_flip_images_new(const struct pegs_board *board,
                                         const struct pegs_symmetries *symmetries,
                                         struct work *work) {
    struct pegs_images *images = work_alloc(work, (size_t)board->jump_count, sizeof *images);
    for (int i = 0; images && i < board->jump_count; i++) {
        images[i] = pegs_images_of(symmetries, board->flips[i]);
    }
    return images;
}

pegs_position pegs_least_image_of(const struct pegs_symmetries *symmetries, pegs_position holes) {
    struct pegs_images images = pegs_images_of(symmetries, holes);
    return pegs_least_image(symmetries, &images, &(struct pegs_images){0});
}

pegs_position pegs_symmetries_orbit(const struct pegs_symmetries *symmetries, int hole) {
    pegs_position orbit = 0;
    for (int i = 0; i < symmetries->count; i++) {
        orbit |= pegs_bit(symmetries->maps[i][hole]);
    }
    return orbit;
}

#include "solver/pegs/search/regions.h"

#include "solver/pegs/moves.h"

static bool is_region(const struct pegs_board *board, pegs_position holes) {
    for (int i = 0; i < board->jump_count; i++) {
        if ((board->flips[i] & holes) == pegs_bit(board->jumps[i].over)) {
            return false;
        }
    }
    return true;
}

/* Keeps a region unless it holds a smaller one, which would always serve as well. */
static void consider(const struct pegs_board *board, struct pegs_regions *regions,
                     pegs_position holes) {
    if (holes & regions->corners || regions->count == PEGS_MAX_REGIONS) {
        return;
    }
    for (int i = 0; i < regions->count; i++) {
        if ((holes & regions->larger[i]) == regions->larger[i]) {
            return;
        }
    }
    if (is_region(board, holes)) {
        regions->larger[regions->count++] = holes;
    }
}

/* The holes in the two-by-two square of cells whose top left is this hole. */
static pegs_position square_from(const struct pegs_layout *layout, int hole) {
    struct pegs_cell cell = layout->cells[hole];
    pegs_position square = 0;
    for (int i = 0; i < 4; i++) {
        int other = pegs_layout_hole_at(layout, cell.row + i / 2, cell.column + i % 2);
        square |= other == PEGS_NO_HOLE ? 0 : pegs_bit(other);
    }
    return square;
}

/* The shapes worth trying: pairs along an edge, squares, and the triangle grid's hexagons. */
void pegs_regions_find(const struct pegs_board *board, struct pegs_regions *regions) {
    int holes = board->layout.holes;
    regions->count = 0;
    regions->corners = pegs_layout_full(&board->layout);
    for (int i = 0; i < board->jump_count; i++) {
        regions->corners &= ~pegs_bit(board->jumps[i].over);
    }
    for (int hole = 0; hole < holes; hole++) {
        for (pegs_position others = board->neighbours[hole]; others;) {
            consider(board, regions, pegs_bit(hole) | pegs_bit(pegs_take_lowest(&others)));
        }
    }
    for (int hole = 0; hole < holes; hole++) {
        consider(board, regions, square_from(&board->layout, hole));
    }
    for (int hole = 0; hole < holes; hole++) {
        consider(board, regions, board->neighbours[hole]);
    }
}

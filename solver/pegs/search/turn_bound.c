#include "solver/pegs/search/turn_bound.h"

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
static void consider(const struct pegs_board *board, struct pegs_turn_bound *bound,
                     pegs_position holes) {
    if (holes & bound->corners || bound->region_count == PEGS_MAX_REGIONS) {
        return;
    }
    for (int i = 0; i < bound->region_count; i++) {
        if ((holes & bound->regions[i]) == bound->regions[i]) {
            return;
        }
    }
    if (is_region(board, holes)) {
        bound->regions[bound->region_count++] = holes;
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
static void find_regions(const struct pegs_board *board, struct pegs_turn_bound *bound) {
    int holes = board->layout.holes;
    for (int hole = 0; hole < holes; hole++) {
        for (pegs_position others = board->neighbours[hole]; others;) {
            consider(board, bound, pegs_bit(hole) | pegs_bit(pegs_take_lowest(&others)));
        }
    }
    for (int hole = 0; hole < holes; hole++) {
        consider(board, bound, square_from(&board->layout, hole));
    }
    for (int hole = 0; hole < holes; hole++) {
        consider(board, bound, pegs_bit(hole) | board->neighbours[hole]);
    }
}

/* The holes that pegs from these can reach. */
static pegs_position kinds_of(const struct pegs_board *board, pegs_position holes) {
    for (pegs_position known = 0; known != holes;) {
        known = holes;
        for (int i = 0; i < board->jump_count; i++) {
            holes |= (holes >> board->jumps[i].from & 1) << board->jumps[i].to;
        }
    }
    return holes;
}

/* The holes of the pegs that can jump over the prey, and the most that one turn can take. */
static pegs_position hunters_of(const struct pegs_board *board, pegs_position prey, int *most) {
    pegs_position hunters = 0;
    for (int i = 0; i < board->jump_count; i++) {
        struct pegs_jump first = board->jumps[i];
        if (!(prey & pegs_bit(first.over)) || hunters & pegs_bit(first.from)) {
            continue;
        }
        pegs_position kind = kinds_of(board, pegs_bit(first.from));
        pegs_position taken = 0;
        for (int j = 0; j < board->jump_count; j++) {
            taken |= (kind >> board->jumps[j].from & 1) << board->jumps[j].over;
        }
        *most = pegs_count(taken & prey) > *most ? pegs_count(taken & prey) : *most;
        hunters |= kind;
    }
    return hunters;
}

static void find_prey(const struct pegs_board *board, pegs_position finishes,
                      struct pegs_turn_bound *bound) {
    pegs_position cornered = kinds_of(board, board->corners);
    pegs_position left = pegs_layout_full(&board->layout);
    while (left && bound->prey_count < PEGS_MAX_PREY) {
        pegs_position kind = kinds_of(board, left & -left);
        left &= ~kind;
        int most = 0;
        pegs_position hunters = hunters_of(board, kind, &most);
        if (most == 0 || hunters & cornered) {
            continue;
        }
        struct pegs_prey *prey = &bound->prey[bound->prey_count++];
        prey->holes = kind;
        int survivors = (kind & finishes) != 0;
        /* The last turn is by the finish's kind, which may be yet another. */
        int last_turn = ((hunters | cornered) & finishes) == 0;
        for (int pegs = 0; pegs <= PEGS_MAX_HOLES; pegs++) {
            int to_take = pegs > survivors ? pegs - survivors : 0;
            prey->turns[pegs] = (uint8_t)((to_take + most - 1) / most + last_turn);
        }
    }
}

void pegs_turn_bound_prepare(struct pegs_turn_bound *bound, const struct pegs_board *board,
                             pegs_position finishes) {
    *bound = (struct pegs_turn_bound){.corners = board->corners};
    find_regions(board, bound);
    find_prey(board, finishes, bound);
}

int pegs_least_turns(const struct pegs_turn_bound *bound, pegs_position position) {
    int others = 0;
    pegs_position unclaimed = position;
    for (int i = 0; i < bound->region_count; i++) {
        if ((unclaimed & bound->regions[i]) == bound->regions[i]) {
            others++;
            unclaimed ^= bound->regions[i];
        }
    }
    for (const struct pegs_prey *prey = bound->prey; prey < bound->prey + bound->prey_count;
         prey++) {
        int turns = prey->turns[pegs_count(position & prey->holes)];
        others = turns > others ? turns : others;
    }
    int turns = pegs_count(position & bound->corners) + others;
    return turns > 1 ? turns : 1;
}

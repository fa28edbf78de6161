#include "solver/pegs/search/turn_bound.h"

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
    if (holes & board->corners || bound->region_count == PEGS_MAX_REGIONS) {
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
static pegs_position types_of(const struct pegs_board *board, pegs_position holes) {
    for (pegs_position known = 0; known != holes;) {
        known = holes;
        for (int i = 0; i < board->jump_count; i++) {
            holes |= (holes >> board->jumps[i].from & 1) << board->jumps[i].to;
        }
    }
    return holes;
}

/* The holes of the pegs that can jump over these holes, and the most of them that one turn can
 * take. */
static pegs_position takers_of(const struct pegs_board *board, pegs_position holes, int *most) {
    pegs_position takers = 0;
    for (int i = 0; i < board->jump_count; i++) {
        struct pegs_jump first = board->jumps[i];
        if (!(holes & pegs_bit(first.over)) || takers & pegs_bit(first.from)) {
            continue;
        }
        pegs_position type = types_of(board, pegs_bit(first.from));
        pegs_position taken = 0;
        for (int j = 0; j < board->jump_count; j++) {
            taken |= (type >> board->jumps[j].from & 1) << board->jumps[j].over;
        }
        *most = pegs_count(taken & holes) > *most ? pegs_count(taken & holes) : *most;
        takers |= type;
    }
    return takers;
}

static void find_types(const struct pegs_board *board, struct pegs_goal goal,
                       struct pegs_turn_bound *bound) {
    pegs_position cornered = types_of(board, board->corners);
    pegs_position left = pegs_layout_full(&board->layout);
    while (left && bound->type_count < PEGS_MAX_TYPES) {
        pegs_position holes = types_of(board, left & -left);
        left &= ~holes;
        int most = 0;
        pegs_position takers = takers_of(board, holes, &most);
        if (most == 0 || takers & cornered) {
            continue;
        }
        struct pegs_peg_type *type = &bound->types[bound->type_count++];
        type->holes = holes;
        int in_goal = pegs_count(holes & goal.holes);
        int survivors = in_goal < goal.pegs ? in_goal : goal.pegs;
        /* The last turn ends in the goal, and may be by a type that no other turn counts. */
        int last_turn = ((takers | cornered) & goal.holes) == 0;
        for (int pegs = 0; pegs <= PEGS_MAX_HOLES; pegs++) {
            int to_take = pegs > survivors ? pegs - survivors : 0;
            type->turns[pegs] = (uint8_t)((to_take + most - 1) / most + last_turn);
        }
    }
}

/* A region that is full in the goal need never be opened. */
static void drop_regions_within(struct pegs_turn_bound *bound, pegs_position holes) {
    int kept = 0;
    for (int i = 0; i < bound->region_count; i++) {
        if (bound->regions[i] & ~holes) {
            bound->regions[kept++] = bound->regions[i];
        }
    }
    bound->region_count = kept;
}

void pegs_turn_bound_prepare(struct pegs_turn_bound *bound, const struct pegs_board *board,
                             struct pegs_goal goal) {
    /* A lone last peg has just jumped, so only a goal of several lets a peg stay where it is. */
    pegs_position may_stay = goal.pegs > 1 ? goal.holes : 0;
    *bound = (struct pegs_turn_bound){.corners = board->corners & ~may_stay};
    find_regions(board, bound);
    drop_regions_within(bound, may_stay);
    find_types(board, goal, bound);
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
    for (int i = 0; i < bound->type_count; i++) {
        const struct pegs_peg_type *type = &bound->types[i];
        int turns = type->turns[pegs_count(position & type->holes)];
        others = turns > others ? turns : others;
    }
    int turns = pegs_count(position & bound->corners) + others;
    return turns > 1 ? turns : 1;
}

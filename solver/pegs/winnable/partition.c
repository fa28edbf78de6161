#include "solver/pegs/winnable/partition.h"

uint32_t pegs_pack(pegs_position position, pegs_position holes) {
    uint32_t bits = 0;
    for (int i = 0; holes; i++) {
        bits |= (uint32_t)(position >> pegs_take_lowest(&holes) & 1) << i;
    }
    return bits;
}

pegs_position pegs_unpack(uint64_t bits, pegs_position holes) {
    pegs_position position = 0;
    for (; holes; bits >>= 1) {
        position |= (bits & 1) << pegs_take_lowest(&holes);
    }
    return position;
}

/* Adds both ends of every jump over one of the holes, until there is none to add. */
static pegs_position with_jumps_over(const struct pegs_board *board, pegs_position holes) {
    for (pegs_position before = 0; holes != before;) {
        before = holes;
        for (int i = 0; i < board->jump_count; i++) {
            holes |= holes & pegs_bit(board->jumps[i].over) ? board->flips[i] : 0;
        }
    }
    return holes;
}

/* A connected set of n holes has at most n - 1 pegs when a jump is legal, and keeps one. */
static int longest_chain_among(const struct pegs_board *board, pegs_position outer) {
    int longest = 0;
    for (pegs_position rest = outer; rest;) {
        pegs_position connected = rest & -rest;
        for (pegs_position before = 0; connected != before;) {
            before = connected;
            for (int i = 0; i < board->jump_count; i++) {
                pegs_position line = board->flips[i];
                connected |= line & connected && !(line & ~outer) ? line : 0;
            }
        }
        longest = pegs_count(connected) - 2 > longest ? pegs_count(connected) - 2 : longest;
        rest &= ~connected;
    }
    return longest;
}

/* Weights fall by one with each step away from the outer holes, and are just large enough that
 * two neighbours outweigh the hole beyond them. */
static void weigh_holes(const struct pegs_board *board, struct pegs_partition *partition) {
    int distances[PEGS_MAX_HOLES] = {0};
    int farthest = 0;
    pegs_position reached = pegs_layout_full(&board->layout) & ~partition->inner;
    for (pegs_position ring = reached; ring; reached |= ring) {
        pegs_position around = 0;
        while (ring) {
            around |= board->neighbours[pegs_take_lowest(&ring)];
        }
        ring = around & ~reached;
        farthest += ring != 0;
        for (pegs_position rest = ring; rest;) {
            distances[pegs_take_lowest(&rest)] = farthest;
        }
    }
    for (pegs_position rest = partition->inner; rest;) {
        int hole = pegs_take_lowest(&rest);
        partition->weights[hole] = farthest + 2 - distances[hole];
    }
}

static bool jumps_lower_the_weight(const struct pegs_board *board,
                                   const struct pegs_partition *partition) {
    const int *weights = partition->weights;
    for (int i = 0; i < board->jump_count; i++) {
        struct pegs_jump jump = board->jumps[i];
        if (board->flips[i] & partition->inner &&
            weights[jump.from] + weights[jump.over] <= weights[jump.to]) {
            return false;
        }
    }
    return true;
}

/* Gaussian elimination over GF(2). A hole whose class is no sum of earlier ones joins the basis,
 * and the outer holes are tried first. */
static void choose_class_basis(const struct pegs_board *board, pegs_position outer,
                               struct pegs_partition *partition) {
    uint64_t rows[PEGS_MAX_HOLES];
    uint64_t rows_in_basis[PEGS_MAX_HOLES];
    for (pegs_position inner = partition->inner, rest = outer; rest || inner;) {
        int hole = pegs_take_lowest(rest ? &rest : &inner);
        uint64_t remainder = board->classes[hole];
        uint64_t in_basis = 0;
        for (int i = 0; i < partition->class_bits; i++) {
            if ((remainder ^ rows[i]) < remainder) {
                remainder ^= rows[i];
                in_basis ^= rows_in_basis[i];
            }
        }
        if (remainder) {
            int row = partition->class_bits++;
            rows[row] = remainder;
            rows_in_basis[row] = in_basis ^ pegs_bit(row);
            in_basis = pegs_bit(row);
            partition->dependent |= outer & pegs_bit(hole);
        }
        partition->classes[hole] = in_basis;
    }
    partition->free = outer & ~partition->dependent;
}

/* False if these holes cannot be the outer ones. */
static bool divide(const struct pegs_board *board, pegs_position outer,
                   struct pegs_partition *partition) {
    *partition = (struct pegs_partition){
        .inner = pegs_layout_full(&board->layout) & ~outer,
        .longest_outer_chain = longest_chain_among(board, outer),
    };
    choose_class_basis(board, outer, partition);
    weigh_holes(board, partition);
    return pegs_count(partition->free) <= PEGS_MAX_FREE_HOLES &&
           pegs_count(partition->dependent) <= PEGS_MAX_DEPENDENT_HOLES &&
           jumps_lower_the_weight(board, partition);
}

struct pegs_partition pegs_partition_of(const struct pegs_board *board) {
    struct pegs_partition partition;
    pegs_position outer = 0;
    for (int hole = 0; hole < board->layout.holes; hole++) {
        pegs_position larger = with_jumps_over(board, outer | pegs_bit(hole));
        outer = divide(board, larger, &partition) ? larger : outer;
    }
    divide(board, outer, &partition);
    return partition;
}

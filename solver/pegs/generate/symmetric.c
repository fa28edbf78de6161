#include "solver/pegs/generate/symmetric.h"

struct orbits {
    int count;
    pegs_position holes[PEGS_MAX_HOLES];
    uint64_t ways[PEGS_MAX_HOLES + 1][PEGS_MAX_HOLES + 1]; /* [orbits used][pegs] */
};

static void count_ways(const struct pegs_board *board, int symmetry, int pegs,
                       struct orbits *orbits) {
    orbits->count = 0;
    for (int n = 0; n <= pegs; n++) {
        orbits->ways[0][n] = n == 0;
    }
    for (pegs_position rest = pegs_layout_full(&board->layout); rest; orbits->count++) {
        pegs_position orbit = pegs_cycle(board->symmetries[symmetry], __builtin_ctzll(rest));
        const uint64_t *before = orbits->ways[orbits->count];
        int size = pegs_count(orbit);
        for (int n = 0; n <= pegs; n++) {
            orbits->ways[orbits->count + 1][n] = before[n] + (n >= size ? before[n - size] : 0);
        }
        orbits->holes[orbits->count] = orbit;
        rest &= ~orbit;
    }
}

uint64_t pegs_count_symmetric(const struct pegs_board *board, int symmetry, int pegs) {
    struct orbits orbits;
    count_ways(board, symmetry, pegs, &orbits);
    return orbits.ways[orbits.count][pegs];
}

pegs_position pegs_draw_symmetric(const struct pegs_board *board, int symmetry, int pegs,
                                  struct prng *prng) {
    struct orbits orbits;
    count_ways(board, symmetry, pegs, &orbits);
    uint64_t rank = prng_below(prng, orbits.ways[orbits.count][pegs]);
    pegs_position position = 0;
    for (int orbit = orbits.count - 1; orbit >= 0; orbit--) {
        uint64_t if_empty = orbits.ways[orbit][pegs - pegs_count(position)];
        if (rank >= if_empty) {
            rank -= if_empty;
            position |= orbits.holes[orbit];
        }
    }
    return position;
}

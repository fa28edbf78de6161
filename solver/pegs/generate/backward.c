#include "solver/pegs/generate/backward.h"

#include "solver/pegs/board/moves.h"
#include "solver/pegs/board/symmetry.h"
#include "solver/prng.h"

#include <assert.h>
#include <stdlib.h>

enum {
    LUCK_BITS = 16,
    /* What counts against a position, in units of which the random noise spans 16. */
    BORDER_PENALTY = 2,
    CORNER_PENALTY = 4,
    DISTANCE_PENALTY = 1,
    ASYMMETRY_PENALTY = 32,
    PENALTY_SHIFT = LUCK_BITS - 4,
};

static const struct level {
    int width;
    int guidance; /* how much the shape of the empty holes counts against chance */
} LEVELS[PEGS_BACKWARD_LEVELS] = {{32, 0}, {32, 0}, {32, 0},  {32, 1},   {32, 1},
                                  {64, 2}, {64, 4}, {256, 4}, {1024, 4}, {4096, 4}};

struct node {
    uint64_t rank; /* the lowest are kept */
    pegs_position position;
    int jump;  /* that leads from here towards the finish */
    int after; /* the index of the node that it leads to, among those with one peg fewer */
};

struct beam {
    const struct pegs_board *board;
    const struct pegs_backward_request *request;
    struct level level;
    struct node *nodes; /* `width` for each number of pegs, and as many again to spare */
    uint64_t positions;
};

/* A position's noise is a function of the position, so that being reached twice gives it no second
 * chance. */
static uint64_t noise_of(pegs_position position, uint64_t salt) {
    return prng_scramble(position ^ salt) >> (64 - LUCK_BITS);
}

/* How hard the empty holes will be to fill: by the length of their border, by those in corners,
 * and by the sum of their squared distances from their own middle. */
static int scatter_of(const struct pegs_board *board, pegs_position position) {
    pegs_position empty = pegs_layout_full(&board->layout) & ~position;
    assert(pegs_count(empty) > 0); /* taking a jump back empties its landing */
    int slant = board->layout.grid == PEGS_TRIANGLE;
    int border = 0;
    int rows = 0;
    int columns = 0;
    int squares = 0;
    for (pegs_position rest = empty; rest;) {
        int hole = pegs_take_lowest(&rest);
        int row = board->layout.cells[hole].row;
        int column = board->layout.cells[hole].column;
        border += (slant ? 6 : 4) - pegs_count(board->neighbours[hole] & empty);
        rows += row;
        columns += column;
        squares += row * row + column * column - slant * row * column;
    }
    squares -= (rows * rows + columns * columns - slant * rows * columns) / pegs_count(empty);
    return BORDER_PENALTY * border + CORNER_PENALTY * pegs_count(empty & board->corners) +
           DISTANCE_PENALTY * squares;
}

static int asymmetry_of(const struct beam *beam, pegs_position position) {
    const uint8_t *symmetry = beam->request->symmetry;
    return symmetry ? pegs_count(position & ~pegs_permute(symmetry, position)) : 0;
}

static uint64_t rank_of(const struct beam *beam, pegs_position position, int asymmetry,
                        int steps_left) {
    int guidance = beam->level.guidance;
    int penalty = ASYMMETRY_PENALTY * asymmetry / (steps_left + 1);
    if (guidance) {
        penalty = guidance * (penalty + scatter_of(beam->board, position));
    }
    uint64_t rank = ((uint64_t)penalty << PENALTY_SHIFT) + noise_of(position, beam->request->salt);
    if (!guidance && beam->request->few_jumps) {
        uint64_t jumps = (uint64_t)pegs_legal_jump_count(beam->board, position);
        for (int i = 0; i < beam->request->few_jumps; i++) {
            rank *= jumps;
        }
    }
    return rank;
}

/* A total order, so that the result does not depend on how qsort treats ties. */
static int compare_nodes(const void *first, const void *second) {
    const struct node *a = first;
    const struct node *b = second;
    if (a->rank != b->rank) {
        return a->rank < b->rank ? -1 : 1;
    }
    if (a->position != b->position) {
        return a->position < b->position ? -1 : 1;
    }
    return a->jump - b->jump;
}

/* Sorts the nodes, and keeps the first `width` different positions. */
static int keep_best(struct node *nodes, int count, int width) {
    qsort(nodes, (size_t)count, sizeof *nodes, compare_nodes);
    int kept = 0;
    for (int i = 0; i < count && kept < width; i++) {
        if (kept == 0 || nodes[i].position != nodes[kept - 1].position) {
            nodes[kept++] = nodes[i];
        }
    }
    return kept;
}

static struct node *nodes_with(const struct beam *beam, int pegs) {
    return beam->nodes + (pegs - 1) * beam->level.width;
}

/* Makes the nodes with `pegs` pegs from the `count` with one fewer, and returns their number. A
 * jump can be taken back where it could be played if pegs and empty holes were exchanged. */
static int step_back(struct beam *beam, int pegs, int count) {
    const struct pegs_board *board = beam->board;
    const struct node *afters = nodes_with(beam, pegs - 1);
    struct node *nodes = nodes_with(beam, pegs);
    int width = beam->level.width;
    int steps_left = beam->request->pegs - pegs;
    uint64_t worst_rank = UINT64_MAX;
    int found = 0;
    for (int after = 0; after < count; after++) {
        struct pegs_moves moves =
            pegs_moves_from(afters[after].position ^ pegs_layout_full(&board->layout));
        for (int jump; (jump = pegs_moves_next(board, &moves)) != PEGS_NO_JUMP; beam->positions++) {
            pegs_position position = afters[after].position ^ board->flips[jump];
            int asymmetry = asymmetry_of(beam, position);
            if (asymmetry > 3 * steps_left) { /* a jump changes only three holes */
                continue;
            }
            uint64_t rank = rank_of(beam, position, asymmetry, steps_left);
            if (rank <= worst_rank) {
                nodes[found++] = (struct node){rank, position, jump, after};
            }
            if (found == 2 * width) {
                found = keep_best(nodes, found, width);
                worst_rank = found == width ? nodes[width - 1].rank : worst_rank;
            }
        }
    }
    return keep_best(nodes, found, width);
}

static struct pegs_game trace_win(const struct beam *beam) {
    struct pegs_game game = {0};
    int index = 0;
    for (int pegs = beam->request->pegs; pegs > 1; pegs--) {
        const struct node *node = &nodes_with(beam, pegs)[index];
        game.jumps[game.length++] = (uint16_t)node->jump;
        index = node->after;
    }
    return game;
}

struct pegs_backward_result pegs_play_backwards(const struct pegs_board *board,
                                                const struct pegs_backward_request *request,
                                                struct work *work) {
    struct beam beam = {.board = board, .request = request, .level = LEVELS[request->level]};
    size_t capacity = (size_t)(request->pegs + 1) * (size_t)beam.level.width;
    beam.nodes = work_alloc(work, capacity, sizeof *beam.nodes);
    int count = beam.nodes != NULL;
    if (beam.nodes) {
        beam.nodes[0].position = pegs_bit(request->finish);
    }
    for (int pegs = 2; pegs <= request->pegs && count; pegs++) {
        count = work_failed(work) ? 0 : step_back(&beam, pegs, count);
    }
    struct pegs_backward_result result = {.positions = beam.positions};
    if (count) {
        result.start = nodes_with(&beam, request->pegs)->position;
        result.win = trace_win(&beam);
    }
    work_free(work, beam.nodes);
    return result;
}

#include "solver/pegs/search/beam.h"

#include "solver/array.h"
#include "solver/pegs/board/moves.h"
#include "solver/pegs/board/set.h"

#include <limits.h>
#include <math.h>

enum { JUMP_BITS = 9 };
_Static_assert(PEGS_MAX_JUMPS <= 1 << JUMP_BITS, "a jump fits its bits");

/* A position, told by how it was reached. */
struct node {
    uint32_t origin; /* its parent's number in the layer before, above the jump */
    int score;       /* the lower the likelier */
};

struct beam {
    const struct pegs_board *board;
    struct work *work;
    int width;
    struct pegs_heuristic heuristic;
    pegs_position target;               /* the goal, if it has several pegs; else no pegs */
    int penalties[PEGS_MAX_HOLES];      /* of a peg in each hole */
    struct pegs_set layers[2];          /* the positions kept at even and at odd depths */
    struct node *nodes[PEGS_MAX_HOLES]; /* the same by depth, for tracing a game back */
    int child_count;
    size_t child_capacity;
    struct node *children; /* of the latest layer, with repeats */
    bool dropped;
};

static int jump_of(struct node node) {
    return (int)(node.origin & ((1U << JUMP_BITS) - 1));
}

static uint32_t parent_of(struct node node) {
    return node.origin >> JUMP_BITS;
}

/* Distances are from the middle of the holes where a last peg may stand. A peg in a hole of the
 * target is a gain, since the hole then no longer differs. */
static void weigh_holes(struct beam *beam, struct pegs_goal goal) {
    const struct pegs_layout *layout = &beam->board->layout;
    pegs_position middle = pegs_layout_full(layout) & (beam->target ? UINT64_MAX : goal.holes);
    double row = 0;
    double column = 0;
    for (pegs_position holes = middle; holes;) {
        struct pegs_cell cell = layout->cells[pegs_take_lowest(&holes)];
        row += (double)cell.row / pegs_count(middle);
        column += (double)cell.column / pegs_count(middle);
    }
    for (int hole = 0; hole < layout->holes; hole++) {
        double down = layout->cells[hole].row - row;
        double right = layout->cells[hole].column - column;
        double slant = layout->grid == PEGS_TRIANGLE ? down * right : 0;
        double squared = down * down + right * right - slant;
        bool corner = beam->board->corners >> hole & 1;
        int penalty =
            (int)lround(beam->heuristic.distance * squared) + corner * beam->heuristic.corners;
        beam->penalties[hole] = beam->target >> hole & 1 ? -penalty : penalty;
    }
}

static int pegs_beside(const struct pegs_board *board, pegs_position position, int hole) {
    return pegs_count(position & board->neighbours[hole]);
}

/* What a jump adds to the perimeter of the holes that differ from the target, halved. Flipping a
 * hole joins it to the differing holes beside it or parts it from them, and a hole that comes to
 * differ brings a perimeter of its own. */
static int perimeter_change(const struct beam *beam, pegs_position position,
                            struct pegs_jump jump) {
    const uint8_t holes[] = {jump.from, jump.over, jump.to};
    int own = beam->board->layout.grid == PEGS_TRIANGLE ? 3 : 2;
    pegs_position differing = position ^ beam->target;
    int change = 0;
    for (int i = 0; i < 3; i++) {
        int gain = own - pegs_beside(beam->board, differing, holes[i]);
        change += differing >> holes[i] & 1 ? -gain : gain;
        differing ^= pegs_bit(holes[i]);
    }
    return change;
}

/* What a jump adds to the score. */
static int score_jump(const struct beam *beam, pegs_position position, int landing, int index) {
    const struct pegs_board *board = beam->board;
    struct pegs_jump jump = board->jumps[index];
    int score = beam->penalties[jump.to] - beam->penalties[jump.from] - beam->penalties[jump.over];
    if (beam->heuristic.perimeter) {
        score += beam->heuristic.perimeter * perimeter_change(beam, position, jump);
    }
    return score + (jump.from != landing ? beam->heuristic.turns : 0);
}

static bool expand(struct beam *beam, int depth) {
    const struct pegs_set *layer = &beam->layers[depth % 2];
    beam->child_count = 0;
    for (int i = 0; i < layer->count; i++) {
        size_t needed = (size_t)beam->child_count + (size_t)beam->board->jump_count;
        if (work_failed(beam->work) ||
            !ARRAY_RESERVE(beam->work, beam->children, beam->child_capacity, needed)) {
            return false;
        }
        struct node parent = depth ? beam->nodes[depth][i] : (struct node){0};
        int landing = depth ? beam->board->jumps[jump_of(parent)].to : PEGS_NO_HOLE;
        struct pegs_moves moves = pegs_moves_from(layer->positions[i]);
        for (int jump; (jump = pegs_moves_next(beam->board, &moves)) != PEGS_NO_JUMP;) {
            beam->children[beam->child_count++] = (struct node){
                .origin = (uint32_t)(i << JUMP_BITS | jump),
                .score = parent.score + score_jump(beam, moves.position, landing, jump),
            };
        }
    }
    return beam->child_count > 0;
}

/* The children by rising score, from a counting sort. NULL if the work failed. */
static struct node *sorted_children(const struct beam *beam) {
    int least = INT_MAX;
    int most = INT_MIN;
    for (int i = 0; i < beam->child_count; i++) {
        int score = beam->children[i].score;
        least = score < least ? score : least;
        most = score > most ? score : most;
    }
    int *places = work_alloc(beam->work, (size_t)(most - least) + 2, sizeof *places);
    struct node *sorted =
        places ? work_alloc(beam->work, (size_t)beam->child_count, sizeof *sorted) : NULL;
    if (sorted) {
        for (int i = 0; i < beam->child_count; i++) {
            places[beam->children[i].score - least + 1]++;
        }
        for (int rank = 0; rank < most - least; rank++) {
            places[rank + 1] += places[rank];
        }
        for (int i = 0; i < beam->child_count; i++) {
            sorted[places[beam->children[i].score - least]++] = beam->children[i];
        }
    }
    work_free(beam->work, places);
    return sorted;
}

/* Makes the best distinct children the layer at `depth`. */
static bool keep_best(struct beam *beam, int depth) {
    const struct pegs_set *parents = &beam->layers[1 - depth % 2];
    struct pegs_set *layer = &beam->layers[depth % 2];
    int room = beam->child_count < beam->width ? beam->child_count : beam->width;
    pegs_set_clear(layer);
    struct node *sorted = sorted_children(beam);
    beam->nodes[depth] = work_alloc(beam->work, (size_t)room, sizeof(struct node));
    bool ready = sorted && beam->nodes[depth] && pegs_set_reserve(layer, room, beam->work);
    for (int i = 0; ready && i < beam->child_count && !work_failed(beam->work); i++) {
        struct node child = sorted[i];
        int kept = layer->count;
        if (kept == room) {
            beam->dropped = true;
            break;
        }
        pegs_position parent = parents->positions[parent_of(child)];
        if (pegs_set_add(layer, parent ^ beam->board->flips[jump_of(child)]) == kept) {
            beam->nodes[depth][kept] = child;
        }
    }
    work_free(beam->work, sorted);
    return ready;
}

static struct pegs_game trace_best(const struct beam *beam, int depth, struct pegs_goal goal) {
    int win = pegs_set_find(&beam->layers[depth % 2], goal.holes);
    uint32_t number = win == PEGS_NOT_IN_SET ? 0 : (uint32_t)win;
    struct pegs_game game = {.length = depth};
    for (; depth > 0; depth--) {
        struct node node = beam->nodes[depth][number];
        game.jumps[depth - 1] = (uint16_t)jump_of(node);
        number = parent_of(node);
    }
    return game;
}

struct pegs_beam_result pegs_beam(const struct pegs_puzzle *puzzle, int width,
                                  struct pegs_heuristic heuristic, struct work *work) {
    struct beam beam = {
        .board = puzzle->board, .work = work, .width = width, .heuristic = heuristic};
    struct pegs_beam_result result = {.visited = 1};
    beam.target = puzzle->goal.pegs > 1 ? puzzle->goal.holes : 0;
    weigh_holes(&beam, puzzle->goal);
    int length = pegs_goal_jumps(puzzle->goal, puzzle->start);
    int depth = 0;
    if (pegs_set_reserve(&beam.layers[0], 1, work)) {
        pegs_set_add(&beam.layers[0], puzzle->start);
        while (depth < length && expand(&beam, depth) && keep_best(&beam, depth + 1)) {
            result.visited += (uint64_t)beam.layers[++depth % 2].count;
        }
    }
    if (!work_failed(work)) {
        result.game = trace_best(&beam, depth, puzzle->goal);
        result.exhaustive = !beam.dropped;
    }
    for (int i = 0; i < PEGS_MAX_HOLES; i++) {
        work_free(work, beam.nodes[i]);
    }
    work_free(work, beam.children);
    pegs_set_free(&beam.layers[0], work);
    pegs_set_free(&beam.layers[1], work);
    return result;
}

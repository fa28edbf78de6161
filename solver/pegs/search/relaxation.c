/* The simplex method on a dense tableau. Each hole has a row: what the jumps take from it, plus
 * what the win leaves in it, plus or minus an error, equals its peg. Each way to win has a column,
 * and one more row makes their shares add up to one. The sum of the errors is minimized, and is
 * zero unless the position is lost. */
#include "solver/pegs/search/relaxation.h"

#include <math.h>
#include <string.h>

enum { LANES = 4, PIVOTS_FOR_A_ROW = 8, NONE = -1 };
static const float TINY = 1e-3F;  /* the least that is taken for more than zero */
static const float NOISE = 1e-5F; /* of rounding */

typedef float lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias));

struct pegs_relaxation {
    const struct pegs_board *board;
    struct pegs_goal goal;
    int rows;    /* and after them the row of costs */
    int columns; /* errors up and down for each row, jumps, shares; then the right-hand side */
    int stride;  /* of a row, in lanes */
    lanes tableau[];
};

struct pegs_relaxation *pegs_relaxation_new(const struct pegs_board *board, struct pegs_goal goal,
                                            struct work *work) {
    int rows = board->layout.holes + 1;
    int columns = 2 * rows + board->jump_count + pegs_count(goal.holes) / goal.pegs;
    int stride = columns / LANES + 1;
    struct pegs_relaxation *relaxation =
        work_alloc(work, 1, sizeof *relaxation + (size_t)((rows + 1) * stride) * sizeof(lanes));
    if (relaxation) {
        *relaxation = (struct pegs_relaxation){board, goal, rows, columns, stride};
    }
    return relaxation;
}

static float *row_of(struct pegs_relaxation *relaxation, int row) {
    return (float *)&relaxation->tableau[row * relaxation->stride];
}

static void subtract_row(struct pegs_relaxation *relaxation, int target, int source, float times) {
    int stride = relaxation->stride;
    lanes *to = &relaxation->tableau[target * stride];
    const lanes *from = &relaxation->tableau[source * stride];
    for (int i = 0; i < stride; i++) {
        to[i] -= times * from[i];
    }
}

/* The first basis is the upward errors: no jump is made. */
static void set_up(struct pegs_relaxation *relaxation, pegs_position position) {
    const struct pegs_board *board = relaxation->board;
    int rows = relaxation->rows;
    memset(relaxation->tableau, 0, (size_t)((rows + 1) * relaxation->stride) * sizeof(lanes));
    int column = 2 * rows;
    for (int i = 0; i < board->jump_count; i++, column++) {
        row_of(relaxation, board->jumps[i].from)[column] = 1;
        row_of(relaxation, board->jumps[i].over)[column] = 1;
        row_of(relaxation, board->jumps[i].to)[column] = -1;
    }
    for (pegs_position holes = relaxation->goal.holes; holes; column++) {
        for (int peg = 0; peg < relaxation->goal.pegs; peg++) {
            row_of(relaxation, pegs_take_lowest(&holes))[column] = 1;
        }
        row_of(relaxation, rows - 1)[column] = 1;
    }
    float *costs = row_of(relaxation, rows);
    for (int row = 0; row < rows; row++) {
        float *cells = row_of(relaxation, row);
        cells[row] = costs[row] = costs[rows + row] = 1;
        cells[rows + row] = -1;
        cells[relaxation->columns] = row == rows - 1 || (position >> row & 1) ? 1 : 0;
        subtract_row(relaxation, rows, row, 1);
    }
}

static int entering_column(struct pegs_relaxation *relaxation) {
    const float *costs = row_of(relaxation, relaxation->rows);
    int best = NONE;
    float least = -TINY;
    for (int column = 0; column < relaxation->columns; column++) {
        if (costs[column] < least) {
            least = costs[column];
            best = column;
        }
    }
    return best;
}

/* Ties are common, and go to the largest pivot. */
static int leaving_row(struct pegs_relaxation *relaxation, int column) {
    int best = NONE;
    float least = INFINITY;
    for (int row = 0; row < relaxation->rows; row++) {
        const float *cells = row_of(relaxation, row);
        if (cells[column] > TINY) {
            float ratio = (cells[relaxation->columns] + NOISE) / cells[column];
            best = ratio < least ? row : best;
            least = ratio < least ? ratio : least;
        }
    }
    return best;
}

static void pivot(struct pegs_relaxation *relaxation, int row, int column) {
    subtract_row(relaxation, row, row, 1 - 1 / row_of(relaxation, row)[column]);
    for (int other = 0; other <= relaxation->rows; other++) {
        float times = row_of(relaxation, other)[column];
        if (other != row && fabsf(times) > NOISE) {
            subtract_row(relaxation, other, row, times);
        }
    }
}

bool pegs_relaxation_refute(struct pegs_relaxation *relaxation, pegs_position position,
                            float *weights) {
    set_up(relaxation, position);
    const float *costs = row_of(relaxation, relaxation->rows);
    for (int pivots = 0; pivots < PIVOTS_FOR_A_ROW * relaxation->rows; pivots++) {
        float error = -costs[relaxation->columns];
        if (error < TINY) {
            return false;
        }
        int column = entering_column(relaxation);
        if (column == NONE) {
            for (int hole = 0; hole < relaxation->board->layout.holes; hole++) {
                weights[hole] = costs[hole] - 1;
            }
            return true;
        }
        int row = leaving_row(relaxation, column);
        if (row == NONE) {
            return false;
        }
        pivot(relaxation, row, column);
    }
    return false;
}

#include "solver/pegs/board/derive.h"

#include "solver/pegs/board/classes.h"
#include "solver/pegs/board/symmetry.h"

#include <pthread.h>

static void find_directions(struct pegs_board *board) {
    static const struct pegs_offset all[] = {{-1, -1}, {-1, 0}, {0, -1}, {0, 1}, {1, 0}, {1, 1}};
    for (int i = 0; i < PEGS_MAX_DIRECTIONS; i++) {
        if (all[i].rows != all[i].columns || board->layout.grid == PEGS_TRIANGLE) {
            board->directions[board->direction_count++] = all[i];
        }
    }
}

/* Holes and directions both come in reading order, so the jumps are ordered by (from, to). */
static void find_jumps(struct pegs_board *board) {
    board->corners = pegs_layout_full(&board->layout);
    for (int from = 0; from < board->layout.holes; from++) {
        struct pegs_cell cell = board->layout.cells[from];
        for (int i = 0; i < board->direction_count; i++) {
            struct pegs_offset step = board->directions[i];
            int over = pegs_layout_hole_at(&board->layout, cell.row + step.rows,
                                           cell.column + step.columns);
            int to = pegs_layout_hole_at(&board->layout, cell.row + 2 * step.rows,
                                         cell.column + 2 * step.columns);
            if (over == PEGS_NO_HOLE) {
                continue;
            }
            board->neighbours[from] |= pegs_bit(over);
            if (to != PEGS_NO_HOLE) {
                struct pegs_jump jump = {(uint8_t)from, (uint8_t)over, (uint8_t)to};
                board->corners &= ~pegs_bit(over);
                board->flips[board->jump_count] = pegs_after(0, jump);
                board->jumps[board->jump_count++] = jump;
            }
        }
        board->first_jumps[from + 1] = (uint16_t)board->jump_count;
    }
}

static void build_filter(const struct pegs_board *board, int first_jump,
                         struct pegs_jump_filter *filter) {
    uint64_t jumps = 0;
    pegs_position touched = 0;
    uint64_t need_peg[PEGS_MAX_HOLES] = {0};
    uint64_t need_gap[PEGS_MAX_HOLES] = {0};
    for (int i = 0; i < 64 && first_jump + i < board->jump_count; i++) {
        struct pegs_jump jump = board->jumps[first_jump + i];
        jumps |= pegs_bit(i);
        touched |= board->flips[first_jump + i];
        need_peg[jump.from] |= pegs_bit(i);
        need_peg[jump.over] |= pegs_bit(i);
        need_gap[jump.to] |= pegs_bit(i);
    }
    filter->first_nibble = __builtin_ctzll(touched) / 16 * 4;
    filter->end_nibble = (63 - __builtin_clzll(touched)) / 16 * 4 + 4;
    for (int nibble = filter->first_nibble; nibble < filter->end_nibble; nibble++) {
        for (int pegs = 0; pegs < 16; pegs++) {
            uint64_t allowed = jumps;
            for (int i = 0; i < 4; i++) {
                allowed &= ~(pegs >> i & 1 ? need_gap : need_peg)[4 * nibble + i];
            }
            filter->allowed[nibble][pegs] = allowed;
        }
    }
}

/* The board must be all zeros. */
static void derive(struct pegs_board *board, const struct pegs_layout *layout) {
    board->layout = *layout;
    find_directions(board);
    find_jumps(board);
    for (int first_jump = 0; first_jump < board->jump_count; first_jump += 64) {
        build_filter(board, first_jump, &board->filters[board->filter_count++]);
    }
    pegs_symmetries_find(board);
    pegs_classes_find(board);
}

const struct pegs_board *pegs_shape_board(const struct pegs_shape *shape) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static atomic_bool derived[PEGS_SHAPE_COUNT];
    static struct pegs_board boards[PEGS_SHAPE_COUNT];
    ptrdiff_t index = shape - pegs_shapes;
    if (!derived[index]) {
        pthread_mutex_lock(&lock);
        if (!derived[index]) {
            struct pegs_layout layout = pegs_shape_layout(shape);
            derive(&boards[index], &layout);
            derived[index] = true;
        }
        pthread_mutex_unlock(&lock);
    }
    return &boards[index];
}

struct pegs_board *pegs_board_new(const struct pegs_layout *layout, struct work *work) {
    struct pegs_board *board = work_alloc(work, 1, sizeof *board);
    if (board) {
        derive(board, layout);
    }
    return board;
}

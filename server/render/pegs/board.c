#include "server/render/pegs/board.h"

#include <limits.h>

char *pegs_put_position(char *out, const struct pegs_layout *layout, pegs_position position) {
    for (int hole = 0, holes = layout->holes; hole < holes; hole++) {
        *out++ = (char)('0' + (position >> hole & 1));
    }
    return out;
}

char *pegs_put_holes(char *out, pegs_position holes) {
    while (holes) {
        out = put_number(out, pegs_take_lowest(&holes) + 1);
        out = holes ? PUT_LITERAL(out, ",") : out;
    }
    return out;
}

static char *put_repeated(char *out, char character, int count) {
    memset(out, character, (size_t)count);
    return out + count;
}

char *pegs_put_layout(char *out, const struct pegs_layout *layout) {
    struct pegs_cell next = {0, 0};
    for (int hole = 0; hole < layout->holes; hole++) {
        struct pegs_cell cell = layout->cells[hole];
        out = put_repeated(out, '/', cell.row - next.row);
        out = put_repeated(out, '-', cell.column - (cell.row == next.row ? next.column : 0));
        out = PUT_LITERAL(out, "o");
        next = (struct pegs_cell){cell.row, (uint8_t)(cell.column + 1)};
    }
    return out;
}

void pegs_half_columns(const struct pegs_layout *layout, int halves[PEGS_MAX_HOLES]) {
    int leftmost = INT_MAX;
    for (int hole = 0; hole < layout->holes; hole++) {
        struct pegs_cell cell = layout->cells[hole];
        halves[hole] = 2 * cell.column - (layout->grid == PEGS_TRIANGLE ? cell.row : 0);
        leftmost = halves[hole] < leftmost ? halves[hole] : leftmost;
    }
    for (int hole = 0; hole < layout->holes; hole++) {
        halves[hole] -= leftmost;
    }
}

/* Shows the pegs of a position, or without one the holes' numbers, which need twice the width. */
static char *put_holes_in_rows(char *out, const struct pegs_layout *layout,
                               const pegs_position *position) {
    int halves[PEGS_MAX_HOLES];
    pegs_half_columns(layout, halves);
    int scale = position ? 1 : 2;
    const char *line = out;
    for (int hole = 0; hole < layout->holes; hole++) {
        int rows_down = hole ? layout->cells[hole].row - layout->cells[hole - 1].row : 0;
        out = put_repeated(out, '\n', rows_down);
        line = rows_down ? out : line;
        int label_length = position ? 1 : (int)number_length(hole + 1);
        out = put_repeated(out, ' ', scale * (halves[hole] + 1) - label_length - (int)(out - line));
        out = position ? put_repeated(out, *position >> hole & 1 ? 'x' : '.', 1)
                       : put_number(out, hole + 1);
    }
    return PUT_LITERAL(out, "\n");
}

char *pegs_put_drawing(char *out, const struct pegs_layout *layout, pegs_position position) {
    return put_holes_in_rows(out, layout, &position);
}

char *pegs_put_numbering(char *out, const struct pegs_layout *layout) {
    return put_holes_in_rows(out, layout, NULL);
}

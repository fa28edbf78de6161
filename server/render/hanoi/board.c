#include "server/render/hanoi/board.h"

enum { MOST_DRAWN_DISKS = 16, MOST_DRAWN_PEGS = 8 };

char *hanoi_put_stack(char *out, const struct hanoi_position *position, int peg, char separator) {
    const uint8_t *first = position->peg_of;
    const uint8_t *disk = first + position->disks;
    while ((disk = memrchr(first, peg, (size_t)(disk - first)))) {
        out = put_number(out, (int)(disk - first) + 1);
        *out++ = separator;
    }
    return out;
}

size_t hanoi_stacks_length(int disks) {
    size_t length = 0;
    for (int disk = 1; disk <= disks; disk++) {
        length += number_length(disk) + 1;
    }
    return length;
}

static char *put_stacks(char *out, const struct hanoi_position *position, const char *between) {
    for (int peg = 0; peg < position->pegs; peg++) {
        out = peg ? stpcpy(out, between) : out;
        char *end = hanoi_put_stack(out, position, peg, ',');
        out = end > out ? end - 1 : out;
    }
    return out;
}

char *hanoi_put_json(char *out, const struct hanoi_position *position) {
    out = put_stacks(PUT_LITERAL(out, "[["), position, "],[");
    return PUT_LITERAL(out, "]]");
}

char *hanoi_put_spelling(char *out, const struct hanoi_position *position) {
    return put_stacks(out, position, "/");
}

static bool is_drawn(const struct hanoi_position *position) {
    return position->disks <= MOST_DRAWN_DISKS && position->pegs <= MOST_DRAWN_PEGS;
}

/* Each peg has a column as wide as the largest disk, and a gap. */
static size_t column_width(const struct hanoi_position *position) {
    return 2 * (size_t)position->disks + 2;
}

size_t hanoi_longest_drawing(const struct hanoi_position *position) {
    size_t pegs = (size_t)position->pegs;
    return is_drawn(position)
               ? ((size_t)position->disks + 2) * pegs * column_width(position)
               : hanoi_stacks_length(position->disks) + pegs * LITERAL_LENGTH("64:\n");
}

static char *put_numbers(char *out, const struct hanoi_position *position) {
    for (int peg = 0; peg < position->pegs; peg++) {
        out = PUT_LITERAL(put_number(out, peg + 1), ": ");
        out = hanoi_put_stack(out, position, peg, ' ');
        out[-1] = '\n';
    }
    return out;
}

/* A row of the drawing. `radii` has the size of each peg's disk at this height, or 0. */
static char *put_row(char *out, const struct hanoi_position *position, const uint8_t *radii) {
    size_t width = column_width(position);
    char *end = out;
    for (int peg = 0; peg < position->pegs; peg++) {
        char *pole = out + (size_t)peg * width + position->disks;
        memset(end, ' ', (size_t)(pole - end));
        memset(pole - radii[peg], '=', 2 * (size_t)radii[peg] + 1);
        *pole = '|';
        end = pole + radii[peg] + 1;
    }
    return PUT_LITERAL(end, "\n");
}

static char *put_base(char *out, const struct hanoi_position *position) {
    size_t width = column_width(position);
    for (int peg = 0; peg < position->pegs; peg++, out += width) {
        memset(out, '-', width);
        out[position->disks] = (char)('1' + peg);
        out[width - 1] = peg + 1 < position->pegs ? ' ' : '\n';
    }
    return out;
}

char *hanoi_put_drawing(char *out, const struct hanoi_position *position) {
    if (!is_drawn(position)) {
        return put_numbers(out, position);
    }
    uint8_t radii[MOST_DRAWN_DISKS + 1][MOST_DRAWN_PEGS] = {{0}};
    int heights[MOST_DRAWN_PEGS] = {0};
    for (int disk = position->disks - 1; disk >= 0; disk--) {
        int peg = position->peg_of[disk];
        radii[heights[peg]++][peg] = (uint8_t)(disk + 1);
    }
    for (int height = position->disks; height >= 0; height--) {
        out = put_row(out, position, radii[height]);
    }
    return put_base(out, position);
}

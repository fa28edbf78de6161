/* Any bytes, as a Hanoi position, a peg layout and a peg position. */
#include "server/notation/hanoi_position.h"
#include "server/notation/pegs_position.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

enum { ROWS_BYTES = PEGS_MAX_SIDE * (PEGS_MAX_SIDE + 1) };

static void read_hanoi_position(struct text text) {
    struct hanoi_position position;
    struct complaint why = {""};
    if (!hanoi_position_read(text, &position, &why)) {
        REQUIRE(fuzz_is_message(why.text));
        return;
    }
    REQUIRE(position.pegs >= HANOI_MIN_PEGS && position.pegs <= HANOI_MAX_PEGS);
    REQUIRE(position.disks >= 0 && position.disks <= HANOI_MAX_DISKS);
    for (int disk = 0; disk < position.disks; disk++) {
        REQUIRE(position.peg_of[disk] < position.pegs);
    }
}

static void read_layout(struct text text) {
    struct pegs_layout layout;
    struct complaint why = {""};
    char rows[ROWS_BYTES];
    if (!pegs_layout_read(text, &layout, rows, &why)) {
        REQUIRE(fuzz_is_message(why.text));
        return;
    }
    REQUIRE(layout.holes >= 1 && layout.holes <= PEGS_MAX_HOLES);
    for (int hole = 0; hole < layout.holes; hole++) {
        struct pegs_cell cell = layout.cells[hole];
        REQUIRE(cell.row < PEGS_MAX_SIDE && cell.column < PEGS_MAX_SIDE);
        REQUIRE(pegs_layout_hole_at(&layout, cell.row, cell.column) == hole);
    }

    /* Replies echo `rows`, so it must stand for the same board. */
    struct pegs_layout again;
    char rows_again[ROWS_BYTES];
    REQUIRE(pegs_layout_read(text_of(rows), &again, rows_again, &why));
    REQUIRE(again.holes == layout.holes && strcmp(rows, rows_again) == 0);
    REQUIRE(memcmp(again.cells, layout.cells, (size_t)layout.holes * sizeof *layout.cells) == 0);
}

static void read_pegs_position(struct text text, const struct pegs_shape *shape) {
    struct named_layout named = {.shape = shape, .layout = pegs_shape_layout(shape)};
    struct complaint why = {""};
    pegs_position position = 0;
    if (pegs_position_read(text, &named, &position, &why)) {
        REQUIRE(position && !(position & ~pegs_layout_full(&named.layout)));
    } else {
        REQUIRE(fuzz_is_message(why.text));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct text text = {(const char *)data, size};
    read_hanoi_position(text);
    read_layout(text);
    for (int i = 0; i < PEGS_SHAPE_COUNT; i++) {
        read_pegs_position(text, &pegs_shapes[i]);
    }
    return 0;
}

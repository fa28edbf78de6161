/* Any bytes, as a move list for each puzzle. */
#include "server/notation/moves/reader.h"
#include "tests/fuzz/fuzz.h"

struct listener {
    bool is_hanoi;
    uint32_t last_line;
};

static void listen_to(void *context, const struct written_move *move) {
    struct listener *listener = context;
    REQUIRE(move->line >= listener->last_line);
    REQUIRE(move->from.number != WRITTEN_ABSENT);
    REQUIRE(move->to.number != WRITTEN_ABSENT || move->over.number != WRITTEN_ABSENT);
    REQUIRE((listener->is_hanoi ? move->over.number : move->disk) == WRITTEN_ABSENT);
    listener->last_line = move->line;
}

static void read_for(struct text body, int base, const struct pegs_layout *layout) {
    struct listener listener = {.is_hanoi = !layout, .last_line = 1};
    struct moves_request request = {body, base, layout, listen_to, &listener};
    struct moves_report report;
    struct work work = {0};
    bool read = moves_read(&request, &work, &report);
    REQUIRE(!work_failed(&work) && work.held == 0);
    if (!read) {
        REQUIRE(report.error_line >= 1 && report.error_line <= body.length);
        REQUIRE(fuzz_is_message(report.error.text));
        return;
    }
    REQUIRE(report.error_line == 0);
    for (int i = 1; i < report.skipped_count; i++) {
        REQUIRE(report.skipped_lines[i] > report.skipped_lines[i - 1]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct text body = {(const char *)data, size};
    struct pegs_layout layout =
        pegs_shape_layout(pegs_shape_named(size % 3 ? "english" : "triangle5"));
    read_for(body, (int)(size % 2), NULL);
    read_for(body, (int)(size % 2), &layout);
    return 0;
}

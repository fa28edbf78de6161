/* Any bytes are cut into the same rows whatever the pieces that they arrive in, and reading a row
 * stays within its bytes. */
#include "server/notation/batch/row.h"
#include "server/notation/batch/splitter.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

struct rows {
    char *row;
    size_t length;
    uint64_t digest; /* of every row's bytes and end */
};

static void read_row(const struct rows *rows) {
    char *exact = malloc(rows->length);
    struct row row;
    struct complaint why;
    memcpy(exact, rows->row, rows->length);
    if (row_read(exact, rows->length, &row, &why)) {
        REQUIRE(row.id.length + row.puzzle.length + row.answer.length < rows->length);
    } else {
        REQUIRE(why.text[0]);
    }
    free(exact);
}

static void take(void *context, struct text part, bool is_last) {
    struct rows *rows = context;
    memcpy(rows->row + rows->length, part.bytes, part.length);
    rows->length += part.length;
    for (size_t i = 0; i < part.length; i++) {
        rows->digest = rows->digest * 31 + (unsigned char)part.bytes[i];
    }
    if (is_last) {
        REQUIRE(rows->length > 0);
        read_row(rows);
        rows->digest = rows->digest * 31 + 256;
        rows->length = 0;
    }
}

static uint64_t split(struct text batch, size_t piece) {
    struct rows rows = {.row = malloc(batch.length + 1)};
    struct splitter splitter = {.take = take, .context = &rows};
    for (; batch.length > piece; batch = text_after(batch, piece)) {
        splitter_feed(&splitter, (struct text){batch.bytes, piece});
    }
    splitter_feed(&splitter, batch);
    bool is_whole = splitter_finish(&splitter);
    free(rows.row);
    return rows.digest + is_whole;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct text batch = {(const char *)data, size};
    uint64_t whole = split(batch, size);
    REQUIRE(split(batch, 1) == whole && split(batch, 3) == whole);
    return 0;
}

/* Runs the move reader for its tests, and writes down what it read. */
#pragma once

#include "server/notation/moves/reader.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The moves are parted by spaces. One is `from>to`, `disk:from>to`, `from>over>to` or `from>over>`.
 */
struct transcript {
    bool read;
    size_t moves;
    char text[2048];
    struct written_move last;
    struct moves_report report;
};

static inline void transcript_add(void *context, const struct written_move *move) {
    struct transcript *transcript = context;
    enum { MOVES_WRITTEN_DOWN = 100 };
    transcript->last = *move;
    if (transcript->moves++ >= MOVES_WRITTEN_DOWN) {
        return;
    }
    char disk[16] = "";
    char over[16] = "";
    char to[16] = "";
    if (move->disk != WRITTEN_ABSENT) {
        snprintf(disk, sizeof disk, "%d:", move->disk);
    }
    if (move->over.number != WRITTEN_ABSENT) {
        snprintf(over, sizeof over, "%d>", move->over.number);
    }
    if (move->to.number != WRITTEN_ABSENT) {
        snprintf(to, sizeof to, "%d", move->to.number);
    }
    size_t used = strlen(transcript->text);
    snprintf(transcript->text + used, sizeof transcript->text - used, "%s%s%d>%s%s",
             used ? " " : "", disk, move->from.number, over, to);
}

/* `shape` is NULL for Hanoi. The body is copied, so that a sanitizer sees a read past its end. */
static inline struct transcript transcribe_with(struct work *work, const char *shape, int base,
                                                struct text body) {
    struct transcript transcript = {0};
    struct pegs_layout layout = {0};
    if (shape) {
        layout = pegs_shape_layout(pegs_shape_named(shape));
    }
    char *copy = body.length ? memcpy(malloc(body.length), body.bytes, body.length) : NULL;
    struct moves_request request = {
        {copy, body.length}, base, shape ? &layout : NULL, transcript_add, &transcript};
    transcript.read = moves_read(&request, work, &transcript.report);
    free(copy);
    ck_assert_uint_eq(work->held, 0);
    return transcript;
}

static inline struct transcript transcribe(const char *shape, const char *body) {
    return transcribe_with(&(struct work){0}, shape, 1, text_of(body));
}

static inline void assert_moves(struct transcript transcript, const char *moves, const char *body) {
    ck_assert_msg(transcript.read, "%.900s\nwas refused: %s", body, transcript.report.error.text);
    ck_assert_msg(strcmp(transcript.text, moves) == 0, "%.900s\nwas read as %s", body,
                  transcript.text);
}

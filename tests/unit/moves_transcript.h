/* Runs the move reader for its tests, and writes down what it read. */
#pragma once

#include "server/notation/moves/puzzles/hanoi.h"
#include "server/notation/moves/puzzles/pegs.h"
#include "server/notation/moves/reader.h"
#include "solver/pegs/board/derive.h"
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
    uint32_t last_column;
    struct moves_report report;
};

/* Zeroed, it is a strict reading of two disks that go from peg 1 to peg 3. */
struct setting {
    const char *shape; /* NULL for Hanoi */
    const char *form, *names;
    int disks, from, to;
    bool from_zero, disks_from_zero, lenient, tagged, lost_line_ends;
};

static inline bool transcript_add(void *context, const struct written_move *move) {
    struct transcript *transcript = context;
    enum { MOVES_WRITTEN_DOWN = 100 };
    transcript->last = *move;
    if (transcript->moves++ >= MOVES_WRITTEN_DOWN) {
        return true;
    }
    char disk[16] = "";
    char over[16] = "";
    char to[16] = "";
    if (move->disk != MOVE_UNNAMED) {
        snprintf(disk, sizeof disk, "%d:", move->disk);
    }
    char from[16] = "";
    if (move->from.number != MOVE_UNNAMED) {
        snprintf(from, sizeof from, "%d", move->from.number);
    }
    if (move->over.number != MOVE_UNNAMED) {
        snprintf(over, sizeof over, "%d>", move->over.number);
    }
    if (move->to.number != MOVE_UNNAMED) {
        snprintf(to, sizeof to, "%d", move->to.number);
    }
    size_t used = strlen(transcript->text);
    snprintf(transcript->text + used, sizeof transcript->text - used, "%s%s%s>%s%s",
             used ? " " : "", disk, from, over, to);
    transcript->last_column = written_move_column(move);
    return true;
}

static inline struct pegs_puzzle usual_game(const char *name) {
    const struct pegs_shape *shape = pegs_shape_named(name);
    const struct pegs_board *board = pegs_shape_board(shape);
    pegs_position start = pegs_layout_full(&board->layout) & ~pegs_bit(shape->usual_hole);
    return (struct pegs_puzzle){board, start, pegs_goal_finish(PEGS_NO_HOLE)};
}

/* The body is copied, so that a sanitizer sees a read past its end. */
static inline struct transcript transcribe_with(struct work *work, struct setting setting,
                                                struct text body) {
    struct transcript transcript = {0};
    int disks = setting.disks ? setting.disks : 2;
    struct hanoi_puzzle tower = {HANOI_CLASSIC,
                                 hanoi_tower(disks, 3, setting.from ? setting.from - 1 : 0),
                                 hanoi_tower(disks, 3, setting.to ? setting.to - 1 : 2)};
    struct pegs_puzzle game = setting.shape ? usual_game(setting.shape) : (struct pegs_puzzle){0};
    char *copy = body.length ? memcpy(malloc(body.length), body.bytes, body.length) : NULL;
    struct moves_request request = {
        {copy, body.length},
        setting.lost_line_ends,
        {!setting.from_zero, !setting.disks_from_zero,
         setting.tagged    ? READ_TAGGED
         : setting.lenient ? READ_LENIENT
                           : READ_STRICT,
         text_of(setting.form ? setting.form : ""), text_of(setting.names ? setting.names : "")},
        setting.shape ? move_puzzle_pegs(&game) : move_puzzle_hanoi(&tower),
        transcript_add,
        &transcript};
    transcript.read = moves_read(&request, work, &transcript.report);
    free(copy);
    ck_assert_uint_eq(work->held, 0);
    return transcript;
}

static inline struct transcript transcribe_as(struct setting setting, const char *body) {
    return transcribe_with(&(struct work){0}, setting, text_of(body));
}

static inline struct transcript transcribe(const char *shape, const char *body) {
    return transcribe_as((struct setting){.shape = shape}, body);
}

static inline void assert_moves(struct transcript transcript, const char *moves, const char *body) {
    ck_assert_msg(transcript.read, "%.900s\nwas refused: %s", body, transcript.report.flaw.text);
    ck_assert_msg(strcmp(transcript.text, moves) == 0, "%.900s\nwas read as %s", body,
                  transcript.text);
}

/* `cause` is a part of the message. */
static inline void assert_flaw(struct transcript transcript, uint32_t line, const char *cause,
                               const char *body) {
    const struct moves_report *report = &transcript.report;
    ck_assert_msg(report->flaw_line, "%.900s\nwas read as %s", body, transcript.text);
    ck_assert_msg(report->flaw_line == line && strstr(report->flaw.text, cause),
                  "%.900s\nhas a flaw at line %u: %s", body, report->flaw_line, report->flaw.text);
}

/* Reads a line of text: moves, with the labels before them and the remarks after them. */
#pragma once

#include "server/notation/moves/reading.h"

enum line_kind {
    LINE_REFUSED,
    LINE_MOVES, /* which have been taken */
    LINE_BLANK, /* or as good as blank: a rule, a bullet, a step's number */
    LINE_PROSE,
};

struct line {
    struct text text;
    uint32_t number;
    int32_t step; /* set by the reading: the number that labels it, or WRITTEN_ABSENT */
};

/* Passes words that introduce the moves, such as "My answer:" or "steps =". */
bool phrases_pass_introduction(struct tokens *tokens);

enum line_kind phrases_read_line(struct reading *reading, struct line *line);

/* Reads a cell or a string, which must hold moves and nothing else. */
bool phrases_read_moves(struct reading *reading, struct text text, uint32_t line);

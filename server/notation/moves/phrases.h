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
    struct token disk; /* if a cell or a member beside the text names one */

    /* Set by reading it: */
    int32_t step;             /* the number that labels it, or WRITTEN_ABSENT */
    bool is_pair;             /* bare values, as in "1,3" */
    int phrases;              /* its moves, with a chain of jumps as one */
    struct token destination; /* of the last of them */
};

enum line_kind phrases_read_line(struct reading *reading, struct line *line);

/* Reads a string, of any number of lines, that must hold moves and nothing else. */
bool phrases_read_moves(struct reading *reading, struct line whole);

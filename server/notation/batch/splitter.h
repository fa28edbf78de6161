/* Cuts a batch into rows as its bytes arrive, in pieces of any size.
 *
 * A batch is JSON objects one after another, or one JSON array of them. The splitter follows only
 * strings and brackets, and leaves the rest of the grammar to row.h. An object may run over several
 * lines. So that a row that is cut off harms no other, it also ends at a line's end within a
 * string, and before a line that begins another row. */
#pragma once

#include "server/notation/text.h"

struct splitter {
    /* Called with each row's bytes in order, in one or more parts. `is_last` ends the row. */
    void (*take)(void *context, struct text part, bool is_last);
    void *context;
    uint32_t row_line; /* where the current row begins, from 1 */

    /* The rest starts zeroed, and is the splitter's own. */
    uint32_t lines_ended;
    enum { SPLIT_AT_START, SPLIT_LINES, SPLIT_IN_ARRAY } layout;
    bool in_row;
    struct row_scan {
        bool is_object, in_string, escaped;
        bool spans_lines;
        bool may_be_cut; /* it began as a row of one line does, but runs on */
        size_t depth;
        /* Marks are the bytes outside strings, opening quotes included, that are not spaces. */
        size_t marks;
        char last_mark;
        bool line_has_mark, is_at_margin;
    } row;
    /* The start of an object, kept back until it shows whether it is a new row or a part of one. */
    char held[12];
    size_t held_length;
};

void splitter_feed(struct splitter *splitter, struct text piece);

/* Ends the last row. False if the batch is an array that was cut off between two rows. */
bool splitter_finish(struct splitter *splitter);

/* A sentence if a body that begins so would give nothing but a bad row for each line, or NULL. */
const char *batch_why_unreadable(const char *content_type, struct text start);

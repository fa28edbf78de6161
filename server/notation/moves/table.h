/* Tables with a header: CSV, TSV, Markdown, or columns parted by spaces. */
#pragma once

#include "server/notation/moves/phrases.h"

struct table {
    int delimiter; /* 0 until a header is found */
    int columns;
    int margin;                /* the spaces before the header */
    int column_of[ROLE_COUNT]; /* from 1; 0 for a role that has none */
    uint64_t move_columns;     /* without from and to: a bit for each that may hold whole moves */
    bool ambiguous;            /* two columns have one role */
};

/* Whether the line is a header. If so, `table` describes it. */
bool table_find_header(const struct reading *reading, struct text line, struct table *table);

/* Reads the row at the scanner, which a quoted cell may carry over several lines. LINE_PROSE
 * means that it is no row of this table, and leaves the scanner where it was. */
enum line_kind table_read_row(struct reading *reading, const struct table *table,
                              struct scanner *scanner);

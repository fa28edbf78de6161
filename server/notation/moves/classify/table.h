/* Tables with a header: CSV, TSV, Markdown, or columns parted by spaces. */
#pragma once

#include "server/notation/moves/parser.h"

enum { TABLE_MAX_COLUMNS = 64 }; /* later ones are ignored */

struct table {
    char delimiter; /* 0 until a header is found */
    int columns;
    int margin;                         /* the spaces before the header */
    uint8_t role_of[TABLE_MAX_COLUMNS]; /* by column, from 0 */
    uint64_t move_columns; /* without from and to: a bit for each that may hold whole moves */
    bool has_rows;
    struct text header; /* which may be repeated */
};

static inline bool has_wide_gap(struct text line) {
    return memmem(line.bytes, line.length, "  ", 2);
}

/* Whether the entry's line is a header. If so, the entry says so and `table` describes it. */
bool table_read_header(struct parser *parser, struct entry *entry, struct table *table);

/* Whether the line at the scanner is a row. If so, it is passed and the entry describes it.
 * A quoted cell may carry a row over several lines. */
bool table_read_row(struct parser *parser, const struct table *table, struct scanner *scanner,
                    struct entry *entry);

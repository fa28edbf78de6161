/* Parts a row of a table into its cells. */
#pragma once

#include "server/notation/moves/scanner.h"

struct row {
    struct scanner scanner;
    int delimiter;
    int margin;   /* the spaces before it */
    bool is_wide; /* it takes two spaces to part its cells */
    int column;   /* of the last cell taken, from 1 */
    bool ended, unclosed, spans_lines;
};

struct row row_at(struct scanner scanner, int delimiter);

/* False after the last. A cell keeps its quotes, which are markup to the tokens. */
bool row_take_cell(struct row *row, struct text *cell);

/* The column of the last cell to come on this line that is not empty; or 0. */
int row_count_cells(struct row row);

/* Spaces cannot show an empty cell, so a row must part into as many as the header has: at its wide
 * gaps, or else at all of them. Passes the index that pandas and R print in the header's margin. */
bool row_align(struct row *row, int columns, int header_margin);

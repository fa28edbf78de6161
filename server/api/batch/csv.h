/* Grades as CSV for a spreadsheet. The figures are copied from each check's JSON reply, so the
 * formats cannot disagree. */
#pragma once

#include "server/api/call.h"
#include "server/notation/batch/row.h"

/* The columns depend on the puzzle that `route` grades. */
void csv_header(const struct route *route, struct buffer *out);

/* The row must have an id. `grade` is the check's reply, and `fault` has a `line` and a `detail`.
 */
void csv_row(const struct route *route, const struct row *row, const char *verdict,
             struct text grade, struct text fault, struct buffer *out);

/* Grades as CSV for a spreadsheet. The figures are copied from each check's JSON reply, so the
 * formats cannot disagree. */
#pragma once

#include "server/api/call.h"
#include "server/notation/batch/row.h"

/* The columns depend on the puzzle that `route` grades. */
void csv_header(const struct route *route, struct buffer *out);

/* The row must have an id. */
void csv_row(const struct route *route, const struct row *row, const char *verdict,
             const struct reply *reply, struct buffer *out);

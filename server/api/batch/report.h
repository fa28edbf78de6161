/* The reply to a batch: what is kept of each graded row, and how the rows are sent. */
#pragma once

#include "server/api/batch/row.h"

/* Keeps what is needed of a settled check: the row's `grade`, and its `line` of the reply. */
void report_row(struct batch_row *row, const struct call *check,
                const struct row_settings *settings, struct buffer *line);

/* A line for a terminal about a row that report_row has seen, as in "ada.txt: optimal, 7 moves". */
void report_in_words(const char *name, const struct batch_row *row, const struct reply *reply,
                     struct buffer *out);

/* Answers the batch's call, once all of its `count` rows are graded. */
void report_send(struct call *call, const struct batch_row *first, uint32_t count);

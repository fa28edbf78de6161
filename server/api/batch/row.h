/* Grades one row of a batch, by making the very call that a request to the check route makes. */
#pragma once

#include "server/api/call.h"
#include "server/notation/batch/row.h"

/* What all the rows of a batch share. */
struct row_settings {
    const struct route *check_route;
    struct params defaults; /* only the values count */
    enum format format;     /* of the batch's reply */
};

struct batch_row {
    struct batch_row *next;       /* in the batch */
    struct batch_row *next_retry; /* among those that wait for a second try */
    uint32_t number, line;
    enum { ROW_WHOLE, ROW_TOO_LONG, ROW_MISSING } arrival;
    struct buffer text; /* as it was sent; after grading, its line of the reply */
    struct row sent;    /* within the text; its answer has NULL bytes until the row has been read */
    struct brief_grade grade;
};

/* Reads the query for a call that has been begun, with the defaults filled in. */
void row_read_query(struct call *check, const struct row_settings *settings, struct text query);

/* `check` has been begun, and the caller ends it. Its work may be cancelled from another thread.
 * If memory is short and the row `may_retry`, this returns false and can be called again. */
bool row_grade(struct batch_row *row, struct call *check, const struct row_settings *settings,
               bool may_retry);

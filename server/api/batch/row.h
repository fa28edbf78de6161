/* Grades one row of a batch, by making the very call that a request to the check route makes. */
#pragma once

#include "server/api/call.h"

/* What all the rows of a batch share. */
struct row_settings {
    const struct route *check_route;
    struct params defaults; /* only the values count */
    bool summarises;        /* a row keeps its brief grade, and not its reply */
};

struct batch_row {
    struct batch_row *next;
    uint32_t number, line;
    enum { ROW_WHOLE, ROW_TOO_LONG, ROW_MISSING } arrival;
    struct buffer text; /* as it was sent; after grading, its line of the reply */
    struct brief_grade grade;
};

/* Reads the query for a call that has been begun, with the defaults filled in. */
void row_read_query(struct call *check, const struct row_settings *settings, struct text query);

/* `check` has been begun, and the caller ends it. Its work may be cancelled from another thread. */
void row_grade(struct batch_row *row, struct call *check, const struct row_settings *settings);

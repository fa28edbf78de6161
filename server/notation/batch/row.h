/* Reads one row of a batch: a JSON object with an `id`, a `meta`, a `puzzle` and an `answer`. */
#pragma once

#include "server/notation/text.h"

enum { ROW_MAX_META = 4 << 10 }; /* in bytes, without the spaces between its tokens */

/* Each lies within the row's bytes. */
struct row {
    struct text id;     /* a JSON string or number as it was written; NULL bytes if there is none */
    struct text meta;   /* any JSON value as it was written; NULL bytes if there is none */
    struct text puzzle; /* decoded; empty if there is none */
    struct text answer; /* text decoded, a list of moves as it was written, and empty for null */
    bool is_object;     /* its JSON is sound, whatever is wrong with its members */
};

/* Decodes strings in place. After a failure `id` and `meta` are still set, if they are sound and
 * the JSON does not break before them. */
bool row_read(char *bytes, size_t length, struct row *row, struct complaint *why);

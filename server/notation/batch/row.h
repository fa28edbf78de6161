/* Reads one row of a batch: a JSON object with an `id`, a `puzzle` and an `answer`.
 *
 * cJSON cannot do this. It rounds an id past 2^53, cuts a string at \u0000, and refuses the lone
 * surrogate with which a model's output may break off. */
#pragma once

#include "server/notation/text.h"

/* Each lies within the row's bytes. */
struct row {
    struct text id;     /* a JSON string or number as it was written; NULL bytes if there is none */
    struct text puzzle; /* decoded; empty if there is none */
    struct text answer; /* a string decoded, a list or an object as written, and empty for null */
};

/* Decodes strings in place. After a failure the id is still set if it came before the fault. */
bool row_read(char *bytes, size_t length, struct row *row, struct complaint *why);

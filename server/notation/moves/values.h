/* Hands one value at a time to cJSON. A value in the style of Python or JavaScript (tuples, other
 * quotes, bare words, comments, trailing commas) is first spelled as JSON. */
#pragma once

#include "server/notation/moves/reading.h"

#include <cJSON.h>

struct value {
    cJSON *json;
    size_t charged;
    struct text text; /* as it was written */
    uint32_t line;
};

/* Reads the value at the scanner. If that succeeds, free it with value_free. */
bool value_read(struct reading *reading, struct scanner *scanner, struct value *value);

void value_free(struct reading *reading, struct value *value);

/* Passes a value of any size. Of one too large for cJSON, only the brackets are checked. */
bool value_skip(struct reading *reading, struct scanner *scanner);

/* Passes the string at the scanner. False if it does not close on its line. */
bool value_pass_string(struct scanner *scanner);

/* Always false: says what was expected at the scanner. */
bool value_refuse(struct reading *reading, const struct scanner *scanner, const char *expected);

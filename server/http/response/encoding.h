/* Chooses a reply's encoding from the request's Accept-Encoding. */
#pragma once

#include "server/notation/text.h"

/* At equal weight, a later one is preferred. */
enum encoding { ENCODING_IDENTITY, ENCODING_GZIP, ENCODING_ZSTD, ENCODING_COUNT };

/* Zeroed for a request without the header. */
struct accepted_encodings {
    struct encoding_weight {
        bool is_given;
        int thousandths;
    } named[ENCODING_COUNT], others; /* `others` is the weight of "*" */
};

/* Adds one line of the header. */
void encodings_read(struct accepted_encodings *accepted, struct text line);

/* The client's choice among the encodings up to `best`. zstd is chosen only where it is named. */
enum encoding encodings_choose(const struct accepted_encodings *accepted, enum encoding best);

const char *encoding_name(enum encoding encoding);

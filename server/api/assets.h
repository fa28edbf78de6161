/* What the build puts into the binary: the page's files, the contract and its own identity. */
#pragma once

#include "server/notation/text.h"

struct asset {
    const char *path; /* as it is served */
    const unsigned char *bytes;
    size_t length;
};

/* Generated. The list ends with a NULL path. */
extern const struct asset assets[];
extern const char puzzled_version[];
extern const char puzzled_source_digest[]; /* the same for two builds of the same sources */

/* Or NULL. */
const struct asset *asset_at(struct text path);

/* Compresses a reply's body or stream, one block at a time. */
#pragma once

#include "server/api/call.h"

/* Reading compresses this much at most, which bounds the time that an event thread spends on it. */
enum { GZIP_BLOCK_BYTES = 16 << 10 };

/* Whether an Accept-Encoding header, which may be NULL, asks for gzip. */
bool gzip_is_accepted(const char *header);

/* NULL if the work failed. The reply must outlive it. */
struct gzip *gzip_open(const struct reply *reply, struct work *work);

/* The next block, valid until the next call; empty only at the end. Never allocates. */
struct text gzip_next(struct gzip *gzip);

void gzip_close(struct gzip *gzip);

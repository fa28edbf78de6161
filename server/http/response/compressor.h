/* Compresses a reply's body or stream as it is read, a block at a time. It takes all its memory
 * when it opens, so a reply that has begun cannot fail for lack of any. */
#pragma once

#include "server/api/call.h"
#include "server/http/response/encoding.h"

/* A shorter body is compressed whole by the first compressor_next. */
enum { COMPRESSOR_SHORT_BODY = 16 << 10 };

/* NULL if there is no memory. The reply and the work must outlive it. */
struct compressor *compressor_open(enum encoding encoding, const struct reply *reply,
                                   struct work *work);

/* The next bytes, up to `most`, valid until the next call. They are empty at the end, and NULL
 * after an error. */
struct text compressor_next(struct compressor *compressor, size_t most);

void compressor_close(struct compressor *compressor);

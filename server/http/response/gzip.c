/* gzip by zlib, at its fastest level and with a small window. */
#include "server/http/response/codec.h"

#define ZLIB_CONST
#include <zlib.h>

enum { BLOCK_BYTES = 16 << 10, WINDOW_BITS = 14, WITH_GZIP_FRAME = 16, MEMORY_LEVEL = 6 };

static void *allocate(void *work, unsigned count, unsigned size) {
    return work_alloc(work, count, size);
}

static void release(void *work, void *block) {
    work_free(work, block);
}

static void *open_gzip(struct work *work, size_t length) {
    (void)length;
    z_stream *zlib = work_alloc(work, 1, sizeof *zlib);
    if (!zlib) {
        return NULL;
    }
    *zlib = (z_stream){.zalloc = allocate, .zfree = release, .opaque = work};
    if (deflateInit2(zlib, Z_BEST_SPEED, Z_DEFLATED, WINDOW_BITS + WITH_GZIP_FRAME, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        work_free(work, zlib);
        return NULL;
    }
    return zlib;
}

static size_t compress_gzip(void *state, struct text block, bool is_last, char *out, size_t room) {
    z_stream *zlib = state;
    zlib->next_in = (const unsigned char *)block.bytes;
    zlib->avail_in = (unsigned)block.length;
    zlib->next_out = (unsigned char *)out;
    zlib->avail_out = (unsigned)room;
    deflate(zlib, is_last ? Z_FINISH : Z_SYNC_FLUSH);
    return zlib->avail_out ? room - zlib->avail_out : 0;
}

static void close_gzip(void *state, struct work *work) {
    deflateEnd(state);
    work_free(work, state);
}

const struct codec gzip_codec = {BLOCK_BYTES, open_gzip, compress_gzip, close_gzip};

#include "server/http/gzip.h"

#define ZLIB_CONST
#include <string.h>
#include <zlib.h>

enum {
    WINDOW_BITS = 14,
    WITH_GZIP_FRAME = 16,
    MEMORY_LEVEL = 6,
    /* Bytes that do not compress grow a little, and the frame and the flush add theirs. */
    OUTPUT_BYTES = GZIP_BLOCK_BYTES + GZIP_BLOCK_BYTES / 4,
};

struct gzip {
    z_stream zlib;
    struct work *work;
    struct stream *stream;
    struct text unread; /* of the body */
    bool ended;
    unsigned char output[OUTPUT_BYTES];
    char input[]; /* for a stream */
};

static bool has_zero_weight(struct text parameters) {
    if (!text_is(text_trim(text_cut(&parameters, '=')), "q") || !parameters.bytes) {
        return false;
    }
    struct text weight = text_trim(parameters);
    return strspn(weight.bytes, "0.") >= weight.length;
}

bool gzip_is_accepted(const char *header) {
    bool accepted = false;
    for (struct text rest = header ? text_of(header) : (struct text){0}; rest.bytes;) {
        struct text choice = text_cut(&rest, ',');
        struct text coding = text_trim(text_cut(&choice, ';'));
        if (text_is(coding, "gzip") || text_is(coding, "x-gzip")) {
            return !has_zero_weight(choice);
        }
        accepted = text_is(coding, "*") ? !has_zero_weight(choice) : accepted;
    }
    return accepted;
}

static void *allocate(void *work, unsigned count, unsigned size) {
    return work_alloc(work, count, size);
}

static void release(void *work, void *block) {
    work_free(work, block);
}

struct gzip *gzip_open(const struct reply *reply, struct work *work) {
    struct gzip *gzip = work_alloc(work, 1, sizeof *gzip + (reply->stream ? GZIP_BLOCK_BYTES : 0));
    if (!gzip) {
        return NULL;
    }
    gzip->zlib = (z_stream){.zalloc = allocate, .zfree = release, .opaque = work};
    gzip->work = work;
    gzip->stream = reply->stream;
    gzip->unread = reply->body;
    if (deflateInit2(&gzip->zlib, Z_BEST_SPEED, Z_DEFLATED, WINDOW_BITS + WITH_GZIP_FRAME,
                     MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
        work_fail(work, WORK_BUSY);
        work_free(work, gzip);
        return NULL;
    }
    return gzip;
}

/* A short block is the last. */
static struct text next_input(struct gzip *gzip) {
    if (gzip->stream) {
        return (struct text){gzip->input, stream_read(gzip->stream, gzip->input, GZIP_BLOCK_BYTES)};
    }
    struct text block = gzip->unread;
    block.length = block.length < GZIP_BLOCK_BYTES ? block.length : GZIP_BLOCK_BYTES;
    gzip->unread = text_after(gzip->unread, block.length);
    return block;
}

struct text gzip_next(struct gzip *gzip) {
    if (gzip->ended) {
        return (struct text){0};
    }
    struct text block = next_input(gzip);
    z_stream *zlib = &gzip->zlib;
    zlib->next_in = (const unsigned char *)block.bytes;
    zlib->avail_in = (unsigned)block.length;
    zlib->next_out = gzip->output;
    zlib->avail_out = OUTPUT_BYTES;
    gzip->ended = block.length < GZIP_BLOCK_BYTES;
    deflate(zlib, gzip->ended ? Z_FINISH : Z_SYNC_FLUSH);
    return (struct text){(const char *)gzip->output, OUTPUT_BYTES - zlib->avail_out};
}

void gzip_close(struct gzip *gzip) {
    if (gzip) {
        deflateEnd(&gzip->zlib);
        work_free(gzip->work, gzip);
    }
}

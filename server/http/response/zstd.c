/* zstd by libzstd. On lists, its negative levels are no faster than level 1, and a smaller window
 * misses the long repeats of Hanoi's moves. */
#include "server/http/response/codec.h"

#include <zstd.h>

enum { BLOCK_BYTES = 128 << 10, LEVEL = 1, WINDOW_BITS = 19 };

static void *open_zstd(struct work *work, size_t length) {
    ZSTD_CCtx *context = ZSTD_createCCtx();
    if (!context) {
        return NULL;
    }
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, LEVEL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_windowLog, WINDOW_BITS);
    if (length != CODEC_UNKNOWN_LENGTH) {
        ZSTD_CCtx_setPledgedSrcSize(context, length); /* which makes the context smaller */
    }
    /* The first call allocates, even with no input, and later ones do not. */
    size_t result =
        ZSTD_compressStream2(context, &(ZSTD_outBuffer){0}, &(ZSTD_inBuffer){0}, ZSTD_e_continue);
    if (ZSTD_isError(result) || !work_charge(work, ZSTD_sizeof_CCtx(context))) {
        ZSTD_freeCCtx(context);
        return NULL;
    }
    return context;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the library writes to `out` */
static size_t compress_zstd(void *state, struct text block, bool is_last, char *out, size_t room) {
    ZSTD_inBuffer input = {block.bytes, block.length, 0};
    ZSTD_outBuffer output = {out, room, 0};
    size_t unsent =
        ZSTD_compressStream2(state, &output, &input, is_last ? ZSTD_e_end : ZSTD_e_flush);
    return unsent ? 0 : output.pos;
}

static void close_zstd(void *state, struct work *work) {
    work_refund(work, ZSTD_sizeof_CCtx(state));
    ZSTD_freeCCtx(state);
}

const struct codec zstd_codec = {BLOCK_BYTES, open_zstd, compress_zstd, close_zstd};

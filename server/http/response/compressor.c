#include "server/http/response/compressor.h"

#include "server/http/response/codec.h"

/* Bytes that do not compress grow by less than a quarter, and the frame adds a few. */
enum { GROWTH_SHARE = 4, FRAME_BYTES = 256 };

struct compressor {
    const struct codec *codec;
    void *state;
    struct work *work;
    struct stream *stream;
    struct text unread; /* of the body */
    struct text unsent; /* of the output */
    bool ended;
    size_t output_bytes;
    char bytes[]; /* the output, and after it a stream's input */
};

struct compressor *compressor_open(enum encoding encoding, const struct reply *reply,
                                   struct work *work) {
    const struct codec *codec = encoding == ENCODING_ZSTD ? &zstd_codec : &gzip_codec;
    size_t length = reply->stream ? CODEC_UNKNOWN_LENGTH : reply->body.length;
    size_t block = length < codec->block_bytes ? length : codec->block_bytes;
    size_t output_bytes = block + block / GROWTH_SHARE + FRAME_BYTES;
    struct compressor *compressor =
        work_alloc(work, 1, sizeof *compressor + output_bytes + (reply->stream ? block : 0));
    void *state = compressor ? codec->open(work, length) : NULL;
    if (!state) {
        work_free(work, compressor);
        return NULL;
    }
    *compressor = (struct compressor){codec,         state,       work,
                                      reply->stream, reply->body, .output_bytes = output_bytes};
    compressor->unsent.bytes = compressor->bytes;
    return compressor;
}

static struct text take_front(struct text *text, size_t most) {
    struct text front = {text->bytes, text->length < most ? text->length : most};
    *text = text_after(*text, front.length);
    return front;
}

static bool compress_block(struct compressor *compressor) {
    size_t most = compressor->codec->block_bytes;
    char *input = compressor->bytes + compressor->output_bytes;
    struct text block = compressor->stream
                            ? (struct text){input, stream_read(compressor->stream, input, most)}
                            : take_front(&compressor->unread, most);
    compressor->ended = compressor->stream ? block.length < most : compressor->unread.length == 0;
    size_t length = compressor->codec->compress(compressor->state, block, compressor->ended,
                                                compressor->bytes, compressor->output_bytes);
    compressor->unsent = (struct text){compressor->bytes, length};
    return length > 0;
}

struct text compressor_next(struct compressor *compressor, size_t most) {
    if (!compressor->unsent.length && !compressor->ended && !compress_block(compressor)) {
        return (struct text){0};
    }
    return take_front(&compressor->unsent, most);
}

void compressor_close(struct compressor *compressor) {
    if (compressor) {
        compressor->codec->close(compressor->state, compressor->work);
        work_free(compressor->work, compressor);
    }
}

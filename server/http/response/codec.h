/* A compression library, as compressor.c uses it: one block in, all of its compressed bytes out. */
#pragma once

#include "server/notation/text.h"
#include "solver/work.h"

#define CODEC_UNKNOWN_LENGTH SIZE_MAX

struct codec {
    /* The most input at a time, which bounds the time for which an event thread is taken. */
    size_t block_bytes;
    /* Takes all the memory that it will need for `length` bytes of input. NULL if it cannot. */
    void *(*open)(struct work *work, size_t length);
    /* Returns how many bytes it wrote, which is 0 only after an error. */
    size_t (*compress)(void *state, struct text block, bool is_last, char *out, size_t room);
    void (*close)(void *state, struct work *work);
};

extern const struct codec gzip_codec, zstd_codec;

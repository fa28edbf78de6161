/* A stream gives the bytes of a list as they are read: first its head, then the items, which are
 * made only when they are asked for, and last its tail. The bytes are the same whatever the sizes
 * of the reads, and reading never allocates. */
#pragma once

#include "server/render/buffer.h"
#include "server/render/format.h"

/* Turns a solver's cursor into text. In JSON every item ends in ",\n"; elsewhere in "\n". */
struct items {
    size_t longest; /* no item has more bytes */
    /* Writes the next `count` items, which must exist, with put.h's slack. Returns their end. */
    char *(*write)(struct items *items, char *out, size_t count);
    void (*close)(struct items *items);
};

struct stream;

/* Takes over the items and the head's text, even where it returns NULL because the work failed. */
struct stream *stream_open(struct buffer *head, struct items *items, uint64_t count,
                           enum format format);

/* Returns how many bytes it wrote: fewer than `room` only at the end. */
size_t stream_read(struct stream *stream, char *out, size_t room);

void stream_close(struct stream *stream);

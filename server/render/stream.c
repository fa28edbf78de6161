#include "server/render/stream.h"

#include "server/render/put.h"

#define JSON_ITEM_END ",\n"
#define JSON_TAIL "]}\n"

struct stream {
    struct items *items;
    uint64_t remaining;
    enum format format;
    /* Text that waits for room: first the head, then any item that is written on its own. */
    struct buffer waiting;
    size_t sent;
};

struct stream *stream_open(struct buffer *head, struct items *items, uint64_t count,
                           enum format format) {
    if (format == FORMAT_JSON && count == 0) {
        buffer_add_string(head, JSON_TAIL);
    }
    struct stream *stream = work_alloc(head->work, 1, sizeof *stream);
    if (!stream || !buffer_reserve(head, items->longest + PUT_SLACK)) {
        work_free(head->work, stream);
        buffer_clear(head);
        items->close(items);
        return NULL;
    }
    *stream = (struct stream){items, count, format, .waiting = *head};
    *head = (struct buffer){.work = head->work};
    return stream;
}

/* The tail fits in the slack. */
static char *write_items(struct stream *stream, char *out, size_t count) {
    out = stream->items->write(stream->items, out, count);
    stream->remaining -= count;
    if (stream->remaining == 0 && stream->format == FORMAT_JSON) {
        out = PUT_LITERAL(out - LITERAL_LENGTH(JSON_ITEM_END), "\n" JSON_TAIL);
    }
    return out;
}

static char *write_waiting(struct stream *stream, char *out, size_t room) {
    size_t count = stream->waiting.length - stream->sent;
    count = count < room ? count : room;
    out = put_bytes(out, stream->waiting.bytes + stream->sent, count);
    stream->sent += count;
    return out;
}

size_t stream_read(struct stream *stream, char *out, size_t room) {
    char *end = write_waiting(stream, out, room);
    while (stream->remaining && end < out + room) {
        size_t left = (size_t)(out + room - end);
        size_t count = left > PUT_SLACK ? (left - PUT_SLACK) / stream->items->longest : 0;
        if (count) {
            end = write_items(stream, end, count < stream->remaining ? count : stream->remaining);
        } else {
            buffer_commit(&stream->waiting, write_items(stream, stream->waiting.bytes, 1));
            stream->sent = 0;
            end = write_waiting(stream, end, left);
        }
    }
    return (size_t)(end - out);
}

void stream_close(struct stream *stream) {
    if (stream) {
        struct work *work = stream->waiting.work;
        stream->items->close(stream->items);
        buffer_clear(&stream->waiting);
        work_free(work, stream);
    }
}

#include "server/render/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_CAPACITY = 192, LONGEST_COPIED = 64 << 10 };

char *buffer_reserve(struct buffer *buffer, size_t count) {
    size_t needed = buffer->length + count + 1;
    if (needed > buffer->capacity) {
        size_t capacity = buffer->capacity ? buffer->capacity * 3 / 2 : FIRST_CAPACITY;
        capacity = capacity < needed ? needed : capacity;
        char *bytes = work_resize(buffer->work, buffer->bytes, capacity, 1);
        if (!bytes) {
            return NULL;
        }
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    return buffer->bytes + buffer->length;
}

void buffer_commit(struct buffer *buffer, char *end) {
    *end = '\0';
    buffer->length = (size_t)(end - buffer->bytes);
}

void buffer_add(struct buffer *buffer, const char *bytes, size_t count) {
    char *out = buffer_reserve(buffer, count);
    if (out && count) {
        buffer_commit(buffer, mempcpy(out, bytes, count));
    }
}

static void grow_in_place(struct buffer *buffer, size_t count, size_t most) {
    size_t needed = buffer->length + count + 1;
    if (buffer->length > LONGEST_COPIED) {
        buffer->capacity =
            work_grow(buffer->work, buffer->bytes, count) ? needed : buffer->capacity;
        return;
    }
    char *block = work_alloc_growing(buffer->work, most + 1);
    if (!block || !work_grow(buffer->work, block, needed)) {
        work_free(buffer->work, block);
        return;
    }
    memcpy(block, buffer_string(buffer), buffer->length);
    work_free(buffer->work, buffer->bytes);
    buffer->bytes = block;
    buffer->capacity = needed;
}

void buffer_add_arriving(struct buffer *buffer, const char *bytes, size_t count, size_t most) {
    if (buffer->length + count > LONGEST_COPIED) {
        grow_in_place(buffer, count, most);
    }
    if (!work_failed(buffer->work)) {
        buffer_add(buffer, bytes, count);
    }
}

void buffer_add_string(struct buffer *buffer, const char *string) {
    buffer_add(buffer, string, strlen(string));
}

void buffer_printf(struct buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *out = buffer_reserve(buffer, count);
    if (out) {
        va_start(arguments, format);
        buffer_commit(buffer, out + vsnprintf(out, count + 1, format, arguments));
        va_end(arguments);
    }
}

const char *buffer_string(const struct buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

void buffer_clear(struct buffer *buffer) {
    work_free(buffer->work, buffer->bytes);
    *buffer = (struct buffer){.work = buffer->work};
}

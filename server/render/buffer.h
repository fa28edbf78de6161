/* A string that grows as text is added to it. Running out of memory fails the work, so writers need
 * not check each step. */
#pragma once

#include "solver/work.h"

struct buffer {
    struct work *work;
    char *bytes; /* terminated, or NULL while nothing has been added */
    size_t length, capacity;
};

/* Room for `count` more bytes, or NULL. Say where the writing ended with buffer_commit. */
char *buffer_reserve(struct buffer *buffer, size_t count);
void buffer_commit(struct buffer *buffer, char *end);

void buffer_add(struct buffer *buffer, const char *bytes, size_t count);
void buffer_add_string(struct buffer *buffer, const char *string);
__attribute__((format(printf, 2, 3))) void buffer_printf(struct buffer *buffer, const char *format,
                                                         ...);

/* For text that arrives in pieces and may come to `most` bytes. Once it is long it moves to a block
 * that grows in place, so it is charged only for what has come. Add to it in no other way. */
void buffer_add_arriving(struct buffer *buffer, const char *bytes, size_t count, size_t most);

/* Never NULL. */
const char *buffer_string(const struct buffer *buffer);

/* Leaves it empty, and ready for more. */
void buffer_clear(struct buffer *buffer);

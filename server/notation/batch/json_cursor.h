/* Walks JSON text without building a tree, so that a value can be passed on as it was written.
 * A call that fails leaves the cursor at the fault. Spaces before a token are skipped. */
#pragma once

#include "server/notation/text.h"

struct json_cursor {
    char *at, *end;
};

enum json_kind {
    JSON_END,
    JSON_STRING,
    JSON_NUMBER,
    JSON_NULL,
    JSON_ARRAY,
    JSON_OBJECT,
    JSON_OTHER
};

/* What the next value is, to judge by its first bytes. */
enum json_kind json_peek(struct json_cursor *cursor);

/* Takes the mark if it comes next. */
bool json_accept(struct json_cursor *cursor, char mark);

/* Checks the next value and gives its text. NaN and Infinity pass, since Python writes them. */
bool json_pass_value(struct json_cursor *cursor, struct text *value);

/* Decodes a string over its own text. A lone surrogate becomes U+FFFD. */
bool json_decode_string(struct json_cursor *cursor, struct text *string);

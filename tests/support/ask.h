/* Asks the API in-process, without a socket. */
#pragma once

#include "server/api/call.h"

#include <cJSON.h>

/* The daemon's defaults, which a test may change. */
extern struct service ask_service;

/* The size of each read from a stream. */
extern size_t ask_read_bytes;

/* The size of the pieces in which a body arrives. */
extern size_t ask_piece_bytes;

/* Valid until the next question. */
struct answer {
    int status;
    enum cost cost;
    const char *text;
    size_t length;
    const cJSON *json; /* NULL if the text is not one JSON value */
};

/* A GET, or with a body a POST. Requires that the call gives all its memory back. */
struct answer ask(const char *target, const char *body);

/* The JSON text of a member, by a path such as "moves.0.disk"; "absent" if there is none. */
const char *member(struct answer answer, const char *path);

/* `expected` is JSON, with ' for ". */
#define ASSERT_MEMBER(answer, path, expected)                                                      \
    ck_assert_str_eq(member(answer, path), double_quoted(expected))

/* The text with " for each '. Valid until the next call. */
const char *double_quoted(const char *text);

/* The text of a GET that must succeed. The caller frees it. */
char *ask_text(const char *target);

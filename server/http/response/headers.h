/* Chooses the headers of a reply: its type, caching, CORS and the page's security policy. */
#pragma once

#include "server/http/exchange.h"

enum { MOST_RESPONSE_HEADERS = 16 };

/* Borrows its strings. */
struct response_headers {
    int count;
    struct {
        const char *name, *value;
    } list[MOST_RESPONSE_HEADERS];
};

/* A NULL value adds nothing. */
void response_headers_add(struct response_headers *headers, const char *name, const char *value);

/* Those that every reply has, whatever its route. */
struct response_headers response_headers_basic(const struct settings *settings,
                                               const struct reply *reply);

/* All but those of the body's length and encoding, and Link. */
struct response_headers response_headers_of(const struct exchange *exchange);

/* The request headers that the daemon heeds, gathered in one pass. A header that HTTP defines as a
 * list may come on several lines. The strings last as long as the request. */
#pragma once

#include "server/http/response/encoding.h"

#include <microhttpd.h>

struct request_headers {
    int framings; /* the ways in which the body's end is marked: more than one is a fault */
    uint64_t content_length;
    const char *content_type;
    bool is_body_compressed, expects_continue;
    bool is_conditional; /* it has If-None-Match */
    struct accepted_encodings encodings;
};

struct request_headers request_headers_read(struct MHD_Connection *connection);

/* Whether If-None-Match lists the tag, which is "*" or a quoted string. Weakness is ignored. */
bool request_headers_list_tag(struct MHD_Connection *connection, const char *tag);

#include "server/http/request/headers.h"

#include <string.h>

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *key,
                                   const char *string) {
    (void)kind;
    struct request_headers *headers = context;
    struct text name = text_of(key);
    struct text value = text_of(string ? string : "");
    if (text_is(name, MHD_HTTP_HEADER_CONTENT_LENGTH)) {
        headers->framings++;
        text_to_number(text_trim(value), &headers->content_length);
    } else if (text_is(name, MHD_HTTP_HEADER_TRANSFER_ENCODING)) {
        headers->framings += text_is(value, "chunked") ? 1 : 2;
    } else if (text_is(name, MHD_HTTP_HEADER_CONTENT_TYPE) && !headers->content_type) {
        headers->content_type = value.bytes;
    } else if (text_is(name, MHD_HTTP_HEADER_CONTENT_ENCODING)) {
        headers->is_body_compressed |= !text_is(text_trim(value), "identity");
    } else if (text_is(name, MHD_HTTP_HEADER_EXPECT)) {
        headers->expects_continue = true;
    } else if (text_is(name, MHD_HTTP_HEADER_IF_NONE_MATCH)) {
        headers->is_conditional = true;
    } else if (text_is(name, MHD_HTTP_HEADER_ACCEPT_ENCODING)) {
        encodings_read(&headers->encodings, value);
    }
    return MHD_YES;
}

struct request_headers request_headers_read(struct MHD_Connection *connection) {
    struct request_headers headers = {0};
    MHD_get_connection_values(connection, MHD_HEADER_KIND, read_header, &headers);
    return headers;
}

struct tag_search {
    const char *tag;
    bool found;
};

static enum MHD_Result look_for_tag(void *context, enum MHD_ValueKind kind, const char *name,
                                    const char *value) {
    (void)kind;
    struct tag_search *search = context;
    if (value && text_is(text_of(name), MHD_HTTP_HEADER_IF_NONE_MATCH)) {
        search->found |= *search->tag == '*' ? text_is(text_trim(text_of(value)), "*")
                                             : strstr(value, search->tag) != NULL;
    }
    return MHD_YES;
}

bool request_headers_list_tag(struct MHD_Connection *connection, const char *tag) {
    struct tag_search search = {tag, false};
    MHD_get_connection_values(connection, MHD_HEADER_KIND, look_for_tag, &search);
    return search.found;
}

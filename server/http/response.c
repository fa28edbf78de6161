#include "server/http/response.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_HEADERS = 16,
    /* Compressing is the one slow thing that event threads do. Beyond this many long replies at
     * once, more go uncompressed, as HTTP allows. */
    MOST_GZIP_STREAMS = 32,
    /* The library's buffer for a stream that is not chunked. Chunks use the connection's memory. */
    UNCHUNKED_BLOCK_BYTES = 32 << 10,
};

#define PAGE_POLICY                                                                                \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "                    \
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

struct headers {
    int count;
    struct {
        const char *name, *value;
    } list[MOST_HEADERS];
};

/* A NULL value adds nothing. */
static void add(struct headers *headers, const char *name, const char *value) {
    if (value) {
        headers->list[headers->count].name = name;
        headers->list[headers->count++].value = value;
    }
}

static struct headers basic_headers(const struct settings *settings, const struct reply *reply) {
    struct headers headers = {0};
    add(&headers, "Content-Type", reply->type);
    if (reply->status == PROBLEM_BUSY_STATUS) {
        add(&headers, "Retry-After", "1");
    }
    if (*settings->cors_origin) {
        add(&headers, "Access-Control-Allow-Origin", settings->cors_origin);
        add(&headers, "Access-Control-Expose-Headers",
            reply->status == PROBLEM_BUSY_STATUS ? "Retry-After" : "X-Total-Count, Link, ETag");
    }
    return headers;
}

static void add_route_headers(struct headers *headers, const struct exchange *exchange) {
    static const char *const cache_controls[] = {
        [LIFETIME_NONE] = "no-store",
        [LIFETIME_BUILD] = "no-cache",
        [LIFETIME_FOREVER] = "max-age=86400",
    };
    const struct request *request = &exchange->request;
    const struct route *route = request->call.route;
    int status = request->call.reply.status;
    if (status == MHD_HTTP_OK || status == MHD_HTTP_NOT_MODIFIED) {
        add(headers, "Cache-Control", cache_controls[route->lifetime]);
        add(headers, "ETag", *request->etag ? request->etag : NULL);
        add(headers, "Vary", "Accept-Encoding");
        if (route->lifetime == LIFETIME_BUILD) {
            add(headers, "Content-Security-Policy", PAGE_POLICY);
        }
    } else if (status == MHD_HTTP_METHOD_NOT_ALLOWED || status == MHD_HTTP_NO_CONTENT) {
        add(headers, "Allow", route_methods(route));
    }
    if (status == MHD_HTTP_NO_CONTENT && *exchange->server->settings->cors_origin) {
        add(headers, "Access-Control-Allow-Methods", route_methods(route));
        add(headers, "Access-Control-Allow-Headers", "Content-Type, If-None-Match, *");
        add(headers, "Access-Control-Max-Age", "86400");
    }
    /* Only these can hold markup, their own or quoted from a user. */
    if (status != MHD_HTTP_OK || route->lifetime != LIFETIME_FOREVER) {
        add(headers, "X-Content-Type-Options", "nosniff");
    }
}

/* Takes over the response, which may be NULL. NULL unless it gets every header. */
static struct MHD_Response *with_headers(struct MHD_Response *response,
                                         const struct headers *headers) {
    for (int i = 0; response && i < headers->count; i++) {
        if (!MHD_add_response_header(response, headers->list[i].name, headers->list[i].value)) {
            MHD_destroy_response(response);
            return NULL;
        }
    }
    return response;
}

static struct MHD_Response *response_of_text(struct text text, bool copied) {
    return MHD_create_response_from_buffer(text.length, (void *)text.bytes,
                                           copied ? MHD_RESPMEM_MUST_COPY : MHD_RESPMEM_PERSISTENT);
}

struct MHD_Response *response_last_resort(const struct settings *settings) {
    struct headers headers =
        basic_headers(settings, &(struct reply){PROBLEM_BUSY_STATUS, .type = PROBLEM_TYPE});
    return with_headers(response_of_text(text_of(problem_busy_json), false), &headers);
}

static size_t read_packed(struct request *request, char *out, size_t room) {
    if (request->packed.length == 0) {
        request->packed = gzip_next(request->gzip);
    }
    size_t count = request->packed.length < room ? request->packed.length : room;
    if (count) {
        memcpy(out, request->packed.bytes, count);
        request->packed = text_after(request->packed, count);
    }
    return count;
}

static ssize_t read_stream(void *context, uint64_t position, char *out, size_t room) {
    struct request *request = context;
    size_t count = request->gzip ? read_packed(request, out, room)
                                 : stream_read(request->call.reply.stream, out, room);
    request->sent = position + count;
    return count ? (ssize_t)count : MHD_CONTENT_READER_END_OF_STREAM;
}

static bool is_long(const struct reply *reply) {
    return reply->stream || reply->body.length >= GZIP_BLOCK_BYTES;
}

static bool wants_gzip(const struct exchange *exchange) {
    return gzip_is_accepted(exchange_header(exchange, MHD_HTTP_HEADER_ACCEPT_ENCODING));
}

static struct ready_key ready_key_of(const struct exchange *exchange) {
    const struct buffer *target = &exchange->request.target;
    return (struct ready_key){{target->bytes, target->length}, wants_gzip(exchange)};
}

bool response_queue_ready(struct exchange *exchange) {
    struct request *request = &exchange->request;
    struct server *server = exchange->server;
    struct ready_reply reply;
    if (!request->is_plain_get || server->stopping ||
        !ready_queue(server->ready, ready_key_of(exchange), exchange->connection, &reply)) {
        return false;
    }
    request->call.route = reply.route;
    request->sent_status = MHD_HTTP_OK;
    request->sent = reply.body_bytes;
    return true;
}

static bool is_worth_keeping(const struct request *request) {
    const struct reply *reply = &request->call.reply;
    return request->is_plain_get && reply->status == MHD_HTTP_OK &&
           request->call.route->lifetime != LIFETIME_NONE && !reply->stream &&
           reply->body.length <= READY_LARGEST_BODY;
}

static void start_gzip(struct exchange *exchange) {
    struct request *request = &exchange->request;
    struct call *call = &request->call;
    if (call->reply.status != MHD_HTTP_OK || !wants_gzip(exchange)) {
        return;
    }
    if (is_long(&call->reply)) {
        request->counted_gzip = exchange->server->gzip_streams++ < MOST_GZIP_STREAMS;
        if (!request->counted_gzip) {
            exchange->server->gzip_streams--;
            return;
        }
    }
    /* The count of streams bounds this memory, so an answer that is ready is not lost for it. */
    call->work.reserved = true;
    request->gzip = gzip_open(&call->reply, &call->work);
}

/* A short body is compressed at once, so that zlib's memory does not wait on the client. */
static void pack_body(struct request *request) {
    struct call *call = &request->call;
    struct text packed = gzip_next(request->gzip);
    call->out.length = 0;
    buffer_add(&call->out, packed.bytes, packed.length);
    call->reply.body = (struct text){call->out.bytes, call->out.length};
    gzip_close(request->gzip);
    request->gzip = NULL;
}

static struct MHD_Response *response_with_body(struct exchange *exchange, bool is_http_1_1) {
    struct request *request = &exchange->request;
    const struct reply *reply = &request->call.reply;
    bool is_head = strcmp(request->method, MHD_HTTP_METHOD_HEAD) == 0;
    if (request->gzip && !is_long(reply)) {
        pack_body(request);
    }
    if (!request->gzip && !reply->stream) {
        request->sent = is_head ? 0 : reply->body.length;
        return response_of_text(reply->body, is_worth_keeping(request));
    }
    request->counted_stream = reply->stream != NULL;
    exchange->server->streams += request->counted_stream;
    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, is_http_1_1 ? 1 : UNCHUNKED_BLOCK_BYTES, read_stream, request, NULL);
    if (response && is_head) {
        /* Else the library sends a last chunk, which would begin the connection's next reply. */
        MHD_set_response_options(response, MHD_RF_HTTP_1_0_COMPATIBLE_STRICT, MHD_RO_END);
    }
    return response;
}

enum MHD_Result response_queue(struct exchange *exchange, bool is_http_1_1) {
    struct server *server = exchange->server;
    struct request *request = &exchange->request;
    const struct reply *reply = &request->call.reply;
    struct buffer link = {.work = &request->call.work};
    start_gzip(exchange);

    struct headers headers = basic_headers(server->settings, reply);
    add_route_headers(&headers, exchange);
    add(&headers, "X-Total-Count", reply->total);
    if (reply->next) {
        buffer_printf(&link, "<%s>; rel=\"next\"", reply->next);
    }
    add(&headers, "Link", link.bytes);
    add(&headers, "Content-Encoding", request->gzip ? "gzip" : NULL);
    add(&headers, "Connection", server->stopping ? "close" : NULL);
    struct MHD_Response *response = response_with_body(exchange, is_http_1_1);
    response = with_headers(response, &headers);
    buffer_clear(&link);

    bool whole = response && (reply->status != MHD_HTTP_OK || !work_failed(&request->call.work));
    request->sent_status = whole ? reply->status : PROBLEM_BUSY_STATUS;
    enum MHD_Result queued =
        MHD_queue_response(exchange->connection, (unsigned)request->sent_status,
                           whole ? response : server->last_resort);
    if (whole && is_worth_keeping(request)) {
        ready_keep(server->ready, ready_key_of(exchange),
                   (struct ready_reply){response, request->call.route, reply->body.length});
    } else if (response) {
        MHD_destroy_response(response);
    }
    return queued;
}

void response_send_now(struct exchange *exchange) {
    struct request *request = &exchange->request;
    const struct reply *reply = &request->call.reply;
    struct headers headers = basic_headers(exchange->server->settings, reply);
    struct buffer text = {.work = &request->call.work};
    request->call.work.reserved = true;
    request->call.work.failure = WORK_OK;
    buffer_printf(&text, "HTTP/1.1 %d %s\r\nConnection: close\r\nContent-Length: %zu\r\n",
                  reply->status, MHD_get_reason_phrase_for((unsigned)reply->status),
                  reply->body.length);
    for (int i = 0; i < headers.count; i++) {
        buffer_printf(&text, "%s: %s\r\n", headers.list[i].name, headers.list[i].value);
    }
    buffer_printf(&text, "\r\n%.*s", (int)reply->body.length, reply->body.bytes);
    if (!work_failed(text.work)) {
        send(exchange->watch.socket, text.bytes, text.length, MSG_DONTWAIT | MSG_NOSIGNAL);
    }
    shutdown(exchange->watch.socket, SHUT_WR);
    buffer_clear(&text);
    request->sent_status = reply->status;
    request->sent = reply->body.length;
}

void response_release(struct exchange *exchange) {
    struct request *request = &exchange->request;
    gzip_close(request->gzip);
    if (request->counted_stream) {
        exchange->server->streams--;
    }
    if (request->counted_gzip) {
        exchange->server->gzip_streams--;
    }
}

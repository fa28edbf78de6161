#include "server/http/response/response.h"

#include "server/http/quirks.h"
#include "server/http/response/compressor.h"
#include "server/http/response/headers.h"

#include <string.h>

enum {
    /* Compressing is the one slow thing that event threads do, so only this many long replies are
     * compressed at once. */
    MOST_COMPRESSED_STREAMS = 32,
    /* A long reply in zstd holds under 2 MiB. One is allowed for each such part of the pool. */
    POOL_BYTES_PER_ZSTD_STREAM = 14 << 20,
    /* The library's buffer for a stream that is not chunked. Chunks use the connection's memory. */
    UNCHUNKED_BLOCK_BYTES = 32 << 10,
};

/* Takes over the response, which may be NULL. NULL unless it gets every header. */
static struct MHD_Response *with_headers(struct MHD_Response *response,
                                         const struct response_headers *headers) {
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
    struct response_headers headers = response_headers_basic(
        settings, &(struct reply){PROBLEM_BUSY_STATUS, .type = PROBLEM_TYPE});
    return with_headers(response_of_text(text_of(problem_busy_json), false), &headers);
}

bool response_queue_cached(struct exchange *exchange) {
    struct request *request = &exchange->request;
    enum encoding encoding = encodings_choose(&request->headers.encodings, ENCODING_ZSTD);
    struct cached_response cached;
    if (exchange->server->stopping ||
        !cache_queue_response(exchange->server->cache, exchange_target(exchange), encoding,
                              exchange->connection, &cached)) {
        return false;
    }
    request->call.route = cached.route;
    request->sent_status = MHD_HTTP_OK;
    request->sent_bytes = cached.body_bytes;
    return true;
}

static bool is_long(const struct reply *reply) {
    return reply->stream || reply->body.length >= COMPRESSOR_SHORT_BODY;
}

static bool count_compressed_stream(struct server *server, enum encoding encoding) {
    size_t others = server->compressed_streams++;
    bool allowed =
        others < MOST_COMPRESSED_STREAMS &&
        (encoding != ENCODING_ZSTD || others < server->pool.limit / POOL_BYTES_PER_ZSTD_STREAM);
    server->compressed_streams -= !allowed;
    return allowed;
}

static bool open_compressor(struct exchange *exchange, enum encoding encoding) {
    struct server *server = exchange->server;
    struct request *request = &exchange->request;
    bool must_count = is_long(&request->call.reply);
    if (must_count && !count_compressed_stream(server, encoding)) {
        return false;
    }
    request->compressor_work = (struct work){.pool = &server->pool};
    request->compressor =
        compressor_open(encoding, &request->call.reply, &request->compressor_work);
    request->counted_compressed_stream = must_count && request->compressor;
    server->compressed_streams -= must_count && !request->compressor;
    return request->compressor != NULL;
}

/* A short body is compressed at once, so that the compressor's memory does not wait on the client.
 */
static void compress_short_body(struct request *request) {
    struct call *call = &request->call;
    struct text compressed = compressor_next(request->compressor, SIZE_MAX);
    if (!compressed.bytes) {
        work_fail(&call->work, WORK_BUSY);
    }
    call->out.length = 0;
    buffer_add(&call->out, compressed.bytes, compressed.length);
    call->reply.body = (struct text){call->out.bytes, call->out.length};
    compressor_close(request->compressor);
    request->compressor = NULL;
}

/* Returns the best encoding that the client accepts and that there is room for. */
static enum encoding start_compressing(struct exchange *exchange) {
    struct request *request = &exchange->request;
    const struct accepted_encodings *accepted = &request->headers.encodings;
    bool is_answer = request->call.reply.status == MHD_HTTP_OK;
    enum encoding encoding = is_answer ? encodings_choose(accepted, ENCODING_ZSTD) : 0;
    while (encoding != ENCODING_IDENTITY && !open_compressor(exchange, encoding)) {
        encoding = encodings_choose(accepted, encoding - 1);
    }
    if (request->compressor && !is_long(&request->call.reply)) {
        compress_short_body(request);
    }
    return encoding;
}

static ssize_t read_stream(void *context, uint64_t position, char *out, size_t room) {
    struct request *request = context;
    bool is_first_piece = position == 0; /* which was allowed as the reply was queued */
    if (!is_first_piece && !pacing_allows_piece(&request->pacing, &request->waiter)) {
        return 0;
    }
    size_t count = 0;
    if (request->compressor) {
        struct text compressed = compressor_next(request->compressor, room);
        if (!compressed.bytes) {
            return MHD_CONTENT_READER_END_WITH_ERROR;
        }
        count = compressed.length;
        memcpy(out, compressed.bytes, count);
    } else {
        count = stream_read(request->call.reply.stream, out, room);
    }
    request->sent_bytes = position + count;
    watch_count_bytes(request->waiter.watch, count);
    return count ? (ssize_t)count : MHD_CONTENT_READER_END_OF_STREAM;
}

static struct MHD_Response *streamed_response(struct exchange *exchange) {
    struct request *request = &exchange->request;
    request->counted_stream = request->call.reply.stream != NULL;
    exchange->server->streams += request->counted_stream;
    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, request->is_http_1_0 ? UNCHUNKED_BLOCK_BYTES : 1, read_stream, request,
        NULL);
    if (response && request->is_head) {
        quirk_omit_last_chunk(response);
    }
    return response;
}

static struct MHD_Response *whole_response(struct request *request, bool outlives_request) {
    const struct reply *reply = &request->call.reply;
    request->sent_bytes = request->is_head ? 0 : reply->body.length;
    struct MHD_Response *response = response_of_text(reply->body, outlives_request);
    if (response && reply->status == MHD_HTTP_NOT_MODIFIED) {
        quirk_omit_length(response);
    }
    return response;
}

/* NULL if there is no memory. */
static struct MHD_Response *make_response(struct exchange *exchange, enum encoding encoding,
                                          bool outlives_request) {
    struct request *request = &exchange->request;
    const struct reply *reply = &request->call.reply;
    struct buffer link = {.work = &request->call.work};
    if (reply->next) {
        buffer_printf(&link, "<%s>; rel=\"next\"", reply->next);
    }
    struct response_headers headers = response_headers_of(exchange);
    response_headers_add(&headers, "Link", link.bytes);
    response_headers_add(&headers, "Content-Encoding", encoding ? encoding_name(encoding) : NULL);
    struct MHD_Response *response = NULL;
    if (reply->status != MHD_HTTP_OK || !work_failed(&request->call.work)) {
        bool is_streamed = request->compressor || reply->stream;
        response = with_headers(is_streamed ? streamed_response(exchange)
                                            : whole_response(request, outlives_request),
                                &headers);
    }
    buffer_clear(&link);
    return response;
}

enum MHD_Result response_queue(struct exchange *exchange) {
    struct server *server = exchange->server;
    struct request *request = &exchange->request;
    const struct call *call = &request->call;
    if (is_long(&call->reply) && !pacing_allows_piece(&request->pacing, &request->waiter)) {
        return MHD_YES;
    }
    bool is_for_cache = request->is_plain_get && request->was_cached &&
                        call->reply.status == MHD_HTTP_OK &&
                        call->reply.body.length <= CACHE_LARGEST_RESPONSE;
    enum encoding encoding = start_compressing(exchange);
    struct MHD_Response *response = make_response(exchange, encoding, is_for_cache);

    request->sent_status = response ? call->reply.status : PROBLEM_BUSY_STATUS;
    waiting_end(&request->waiter);
    enum MHD_Result queued =
        MHD_queue_response(exchange->connection, (unsigned)request->sent_status,
                           response ? response : server->last_resort);
    if (response && is_for_cache) {
        cache_add_response(
            server->cache, call_key(call), exchange_target(exchange), encoding,
            (struct cached_response){response, call->route, call->reply.body.length});
    } else if (response) {
        MHD_destroy_response(response);
    }
    return queued;
}

void response_release(struct exchange *exchange) {
    struct request *request = &exchange->request;
    pacing_leave(&request->pacing);
    compressor_close(request->compressor);
    if (request->counted_stream) {
        exchange->server->streams--;
    }
    if (request->counted_compressed_stream) {
        exchange->server->compressed_streams--;
    }
}

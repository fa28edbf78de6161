/* The state of one connection and of its current request, which the folders here pass along:
 *
 *     request/    reads the headers and the body, and enforces their deadlines
 *     answer/     gets the reply from the cache, from an identical request or from a job
 *     response/   adds the headers, compresses and sends
 *     monitor/    logs and counts the outcome
 *
 * It belongs to the connection's event thread, except while a job has the call. */
#pragma once

#include "server/api/scheduler.h"
#include "server/http/request/headers.h"
#include "server/http/response/pacing.h"
#include "server/http/server.h"

#include <netinet/in.h>

enum stage {
    STAGE_NONE,        /* between requests */
    STAGE_TARGET,      /* the first line has come */
    STAGE_BODY,        /* the headers have come */
    STAGE_INTERRUPTED, /* answered ahead of the library; the rest is read and dropped */
    STAGE_ANSWERING,
};

struct request {
    enum stage stage;
    uint64_t began;
    char method[16];
    struct buffer target;
    struct request_headers headers;
    bool is_head, is_http_1_0;
    bool is_plain_get; /* it has no body and no condition, so its URL alone decides the response */
    char etag[sizeof "W/\"0123456789abcdef\""];

    struct waiter waiter;
    struct coalesced coalesced;
    struct job job;
    bool was_cached;

    struct pacing pacing;
    struct compressor *compressor;
    struct work compressor_work; /* apart from the call's, so that a refusal spares the reply */
    bool counted_stream, counted_compressed_stream;
    int sent_status;
    uint64_t sent_bytes; /* of the body */

    struct call call; /* last, since it clears itself */
};

struct exchange {
    struct server *server;
    struct MHD_Connection *connection;
    int wake; /* of its event loop */
    struct watch watch;
    char client[INET6_ADDRSTRLEN];
    struct request request;
};

#define EXCHANGE_OF(pointer, member)                                                               \
    ((struct exchange *)((char *)(pointer)-offsetof(struct exchange, request.member)))

static inline struct text exchange_target(const struct exchange *exchange) {
    const struct buffer *target = &exchange->request.target;
    return (struct text){buffer_string(target), target->length};
}

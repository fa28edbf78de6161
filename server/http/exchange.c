#include "server/http/exchange.h"

#include "server/http/clock.h"
#include "server/http/hash.h"
#include "server/http/log.h"
#include "server/http/response.h"

#include <inttypes.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void end_request(struct exchange *exchange, bool complete) {
    struct request *request = &exchange->request;
    struct server *server = exchange->server;
    if (request->stage == STAGE_NONE) {
        return;
    }
    uint64_t now = clock_now();
    struct outcome outcome = {
        .route = request->call.route,
        .client = exchange->client,
        .method = request->method,
        .target = {request->target.bytes, request->target.length},
        .status = request->sent_status ? request->sent_status : STATUS_CLIENT_LEFT,
        .body_bytes = request->sent,
        .microseconds = now - request->began,
        .complete = complete || request->stage == STAGE_INTERRUPTED,
    };
    metrics_count(&server->metrics, &outcome);
    if (!server->settings->quiet) {
        log_request(&outcome);
    }
    response_release(exchange);
    buffer_clear(&request->target);
    call_end(&request->call);
    request->stage = STAGE_NONE;
    watch_enter(&exchange->watch, PHASE_IDLE, now);
}

static struct exchange *open_exchange(struct server *server, struct MHD_Connection *connection) {
    struct exchange *exchange = calloc(1, sizeof *exchange);
    if (!exchange) {
        return NULL;
    }
    exchange->server = server;
    exchange->connection = connection;
    if (!server->settings->quiet) {
        const struct sockaddr *client =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
        getnameinfo(client, sizeof(struct sockaddr_in6), exchange->client, sizeof exchange->client,
                    NULL, 0, NI_NUMERICHOST);
    }
    int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    watchdog_add(&server->watchdog, &exchange->watch, socket, clock_now());
    return exchange;
}

void exchange_on_connection(void *server, struct MHD_Connection *connection, void **context,
                            enum MHD_ConnectionNotificationCode event) {
    struct exchange *exchange = *context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *context = open_exchange(server, connection);
    } else if (exchange) {
        end_request(exchange, false);
        watchdog_remove(&exchange->server->watchdog, &exchange->watch);
        free(exchange);
    }
}

static void interrupt(struct exchange *exchange) {
    response_send_now(exchange);
    exchange->request.stage = STAGE_INTERRUPTED;
}

void *exchange_on_target(void *server, const char *target, struct MHD_Connection *connection) {
    (void)server;
    struct exchange *exchange =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!exchange) {
        return NULL;
    }
    struct request *request = &exchange->request;
    memset(request, 0, offsetof(struct request, call));
    request->stage = STAGE_TARGET;
    request->began = clock_now();
    watch_enter(&exchange->watch, PHASE_HEADERS, request->began);
    call_begin(&request->call, &exchange->server->service);
    request->target.work = &request->call.work;
    struct text text = text_of(target ? target : "");
    buffer_add(&request->target, text.bytes, text.length);
    if (text.length > CALL_MAX_TARGET) {
        /* The library may have no room left in which to read the headers or to answer. */
        call_read(&request->call, "", text);
        interrupt(exchange);
    }
    /* The API reads the query from our copy. The library would parse its own next, and hang if
     * there were hundreds of arguments; so it is left an empty one. The target is const in name
     * only: it lies in the connection's read buffer. */
    char *query = strchr((char *)text.bytes, '?');
    if (query) {
        query[1] = '\0';
    }
    return exchange;
}

static enum MHD_Result count_framings(void *count, enum MHD_ValueKind kind, const char *name,
                                      const char *value) {
    (void)kind;
    if (text_is(text_of(name), MHD_HTTP_HEADER_CONTENT_LENGTH)) {
        *(int *)count += 1;
    } else if (text_is(text_of(name), MHD_HTTP_HEADER_TRANSFER_ENCODING)) {
        *(int *)count += text_is(text_of(value), "chunked") ? 1 : 2;
    }
    return MHD_YES;
}

static void read_target(struct request *request, const char *method) {
    call_read(&request->call, method,
              (struct text){buffer_string(&request->target), request->target.length});
}

static void read_headers(struct exchange *exchange, const char *method) {
    struct request *request = &exchange->request;
    struct call *call = &request->call;
    int framings = 0;
    MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, count_framings, &framings);
    memccpy(request->method, method, '\0', sizeof request->method - 1);
    request->stage = STAGE_BODY;
    request->is_plain_get = framings == 0 && strcmp(method, MHD_HTTP_METHOD_GET) == 0 &&
                            !exchange_header(exchange, MHD_HTTP_HEADER_IF_NONE_MATCH);
    if (request->is_plain_get) {
        return; /* it may need no reading at all */
    }
    watch_enter(&exchange->watch, PHASE_BODY, clock_now());
    read_target(request, method);

    const char *declared = exchange_header(exchange, MHD_HTTP_HEADER_CONTENT_LENGTH);
    const char *type = exchange_header(exchange, MHD_HTTP_HEADER_CONTENT_TYPE);
    const char *coding = exchange_header(exchange, MHD_HTTP_HEADER_CONTENT_ENCODING);
    uint64_t length = 0;
    call->content_type = type;
    if (framings > 1) {
        /* A proxy might see another end to the body, and the rest would pass for a request. */
        call_reject_body(call, "Send one Content-Length, or else Transfer-Encoding: chunked.");
        interrupt(exchange);
    } else if (declared && text_to_number(text_of(declared), &length) && length > CALL_MAX_BODY) {
        call_expect(call, length);
        interrupt(exchange);
    } else if (coding && !text_is(text_of(coding), "identity")) {
        call_reject_body(call, "The body has a Content-Encoding: send it uncompressed.");
    } else {
        call_expect(call, length);
    }
}

static void read_body(struct exchange *exchange, struct text piece) {
    struct request *request = &exchange->request;
    request->received += piece.length;
    call_expect(&request->call, request->received);
    call_receive(&request->call, piece);
    if (request->received > CALL_MAX_BODY || request->call.reply.status == PROBLEM_BUSY_STATUS) {
        interrupt(exchange);
    }
}

static void answer(struct server *server, struct call *call) {
    if (!cache_recall(server->cache, call)) {
        call_answer(call);
        cache_remember(server->cache, call);
    }
}

static struct exchange *exchange_of(struct job *job) {
    return (struct exchange *)((char *)job - offsetof(struct exchange, request.job));
}

static void job_accepted(struct job *job) {
    MHD_suspend_connection(exchange_of(job)->connection);
}

static void job_run(struct job *job) {
    answer(exchange_of(job)->server, &exchange_of(job)->request.call);
}

static void job_finished(struct job *job) {
    struct exchange *exchange = exchange_of(job);
    watchdog_release_search(&exchange->server->watchdog, &exchange->watch);
    MHD_resume_connection(exchange->connection);
}

/* True if a worker has the call now; else its reply is settled. */
static bool hand_over(struct exchange *exchange, bool may_probe) {
    struct server *server = exchange->server;
    struct request *request = &exchange->request;
    struct call *call = &request->call;
    request->job = (struct job){&call->work, job_accepted, job_run, .finished = job_finished};
    watchdog_guard_search(&server->watchdog, &exchange->watch, &call->work, may_probe, clock_now());
    if (workers_submit(call->cost == COST_FULL ? server->full : server->quick, &request->job)) {
        return true;
    }
    watchdog_release_search(&server->watchdog, &exchange->watch);
    call_refuse(call);
    return false;
}

/* The tag follows from the request alone, so confirming it takes no work. It is weak because the
 * gzipped reply shares it. */
static bool client_has_reply(struct exchange *exchange) {
    struct request *request = &exchange->request;
    if (request->call.route->lifetime == LIFETIME_NONE) {
        return false;
    }
    snprintf(request->etag, sizeof request->etag, "W/\"%016" PRIx64 "\"",
             hash_text(exchange->server->etag_seed, call_key(&request->call)));
    const char *tags = exchange_header(exchange, MHD_HTTP_HEADER_IF_NONE_MATCH);
    return tags && strstr(tags, request->etag + strlen("W/"));
}

/* "*" matches any reply but a refusal, so it can be judged only after the work. */
static bool client_has_any_reply(const struct exchange *exchange) {
    const struct request *request = &exchange->request;
    const char *tags = exchange_header(exchange, MHD_HTTP_HEADER_IF_NONE_MATCH);
    return request->call.reply.status == MHD_HTTP_OK && *request->etag && tags &&
           strcmp(tags, "*") == 0;
}

/* True if the reply is settled; else the library calls again when a worker has settled it. */
static bool settle(struct exchange *exchange, bool is_http_1_1) {
    struct call *call = &exchange->request.call;
    exchange->request.stage = STAGE_ANSWERING;
    if (exchange->request.is_plain_get) {
        read_target(&exchange->request, MHD_HTTP_METHOD_GET);
    }
    if (call->reply.status) {
        return true;
    }
    if (client_has_reply(exchange)) {
        call_confirm(call);
    } else if (call->cost < COST_QUICK) {
        answer(exchange->server, call);
    } else if (!cache_recall(exchange->server->cache, call)) {
        return !hand_over(exchange, is_http_1_1);
    }
    return true;
}

/* The library calls this after the headers, for each piece of the body, and after the body.
 * Only a reply that is queued on that last call keeps the connection open. */
enum MHD_Result exchange_on_request(void *server, struct MHD_Connection *connection,
                                    const char *path, const char *method, const char *version,
                                    const char *upload, size_t *upload_size, void **context) {
    (void)path;
    struct exchange *exchange = *context;
    if (!exchange) {
        return MHD_queue_response(connection, PROBLEM_BUSY_STATUS,
                                  ((struct server *)server)->last_resort);
    }
    struct request *request = &exchange->request;
    bool is_http_1_1 = strcmp(version, MHD_HTTP_VERSION_1_0) != 0;
    if (request->stage == STAGE_TARGET) {
        read_headers(exchange, method);
        /* A client that asks before it sends its body need not send it for nothing. */
        bool refused = request->stage == STAGE_BODY && request->call.reply.status &&
                       exchange_header(exchange, MHD_HTTP_HEADER_EXPECT);
        return refused ? response_queue(exchange, is_http_1_1) : MHD_YES;
    }
    if (*upload_size) {
        if (request->stage == STAGE_BODY) {
            read_body(exchange, (struct text){upload, *upload_size});
        }
        *upload_size = 0;
        return MHD_YES;
    }
    if (request->stage == STAGE_INTERRUPTED) {
        return MHD_NO;
    }
    watch_enter(&exchange->watch, PHASE_REPLY, 0);
    if (request->stage == STAGE_BODY &&
        (response_queue_ready(exchange) || !settle(exchange, is_http_1_1))) {
        return MHD_YES;
    }
    if (client_has_any_reply(exchange)) {
        call_confirm(&request->call);
    }
    return response_queue(exchange, is_http_1_1);
}

void exchange_on_completed(void *server, struct MHD_Connection *connection, void **context,
                           enum MHD_RequestTerminationCode ending) {
    (void)server;
    (void)connection;
    if (*context) {
        end_request(*context, ending == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    }
}

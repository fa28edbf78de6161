#include "server/http/request/callbacks.h"

#include "server/api/route.h"
#include "server/http/answer/dispatch.h"
#include "server/http/clock.h"
#include "server/http/monitor/log.h"
#include "server/http/quirks.h"
#include "server/http/request/upload.h"
#include "server/http/response/early.h"
#include "server/http/response/etag.h"
#include "server/http/response/response.h"

#include <netdb.h>
#include <stdlib.h>
#include <string.h>

static void wake_call(struct call *call) {
    waiting_wake(&EXCHANGE_OF(call, call)->request.waiter);
}

static void begin_request(struct exchange *exchange, struct text target) {
    struct request *request = &exchange->request;
    struct call *call = &request->call;
    memset(request, 0, offsetof(struct request, call));
    request->stage = STAGE_TARGET;
    request->began = clock_now();
    watch_enter(&exchange->watch, PHASE_HEADERS, request->began);
    call_begin(call, &exchange->server->service);
    call_never_block(call, wake_call);
    request->waiter = (struct waiter){.room = &exchange->server->waiting_room,
                                      .connection = exchange->connection,
                                      .wake = exchange->wake,
                                      .watch = &exchange->watch,
                                      .call = call};
    request->target.work = &call->work;
    buffer_add(&request->target, target.bytes, target.length);
}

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
        .target = exchange_target(exchange),
        .status = request->sent_status ? request->sent_status : STATUS_CLIENT_LEFT,
        .body_bytes = request->sent_bytes,
        .microseconds = now - request->began,
        .complete = complete || request->stage == STAGE_INTERRUPTED,
    };
    request_counts_add(server->request_counts, &outcome);
    if (!server->settings->quiet) {
        log_request(&outcome);
    }
    dispatch_end(exchange);
    response_release(exchange);
    buffer_clear(&request->target);
    call_end(&request->call);
    request->stage = STAGE_NONE;
    watch_enter(&exchange->watch, PHASE_IDLE, now);
}

static struct exchange *open_exchange(const struct event_loop *loop,
                                      struct MHD_Connection *connection) {
    struct server *server = loop->server;
    struct exchange *exchange = calloc(1, sizeof *exchange);
    if (!exchange) {
        return NULL;
    }
    exchange->server = server;
    exchange->connection = connection;
    exchange->wake = loop->wake;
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

void callback_connection(void *event_loop, struct MHD_Connection *connection, void **context,
                         enum MHD_ConnectionNotificationCode event) {
    struct exchange *exchange = *context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *context = open_exchange(event_loop, connection);
    } else if (exchange) {
        end_request(exchange, false);
        watchdog_remove(&exchange->server->watchdog, &exchange->watch);
        free(exchange);
    }
}

void *callback_target(void *server, const char *target, struct MHD_Connection *connection) {
    (void)server;
    struct exchange *exchange =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!exchange) {
        return NULL;
    }
    struct text text = text_of(target ? target : "");
    begin_request(exchange, text);
    if (target && text.length > CALL_MAX_TARGET) {
        /* The library may have no room left in which to read the headers or to answer. */
        exchange->request.is_head = quirk_may_be_head(target);
        call_read(&exchange->request.call, "", text);
        early_response_send(exchange);
    }
    quirk_hide_query(text.bytes);
    return exchange;
}

static enum MHD_Result after_headers(struct exchange *exchange, const char *method,
                                     const char *version) {
    struct request *request = &exchange->request;
    request->stage = STAGE_BODY;
    memccpy(request->method, method, '\0', sizeof request->method - 1);
    request->headers = request_headers_read(exchange->connection);
    request->is_head = strcmp(method, MHD_HTTP_METHOD_HEAD) == 0;
    request->is_http_1_0 = strcmp(version, MHD_HTTP_VERSION_1_0) == 0;
    request->is_plain_get = strcmp(method, MHD_HTTP_METHOD_GET) == 0 &&
                            !request->headers.framings && !request->headers.is_conditional;
    if (request->is_plain_get) {
        return MHD_YES; /* the cache may know its URL, which then needs no parsing */
    }
    call_read(&request->call, method, exchange_target(exchange));
    upload_begin(exchange);
    /* A client that asks before it sends its body need not send it for nothing. Other replies wait
     * for the body's end, since the library closes the connection after one that comes sooner. */
    bool refused = request->stage == STAGE_BODY && request->call.reply.status;
    return refused && request->headers.expects_continue ? response_queue(exchange) : MHD_YES;
}

static enum MHD_Result after_body(struct exchange *exchange) {
    struct request *request = &exchange->request;
    if (request->stage == STAGE_BODY) {
        request->stage = STAGE_ANSWERING;
        watch_enter(&exchange->watch, PHASE_REPLY, 0);
        if (request->is_plain_get && response_queue_cached(exchange)) {
            return MHD_YES;
        }
        if (request->is_plain_get) {
            call_read(&request->call, MHD_HTTP_METHOD_GET, exchange_target(exchange));
        }
        etag_check_before_work(exchange);
    }
    if (!dispatch_answer(exchange)) {
        return MHD_YES;
    }
    etag_check_after_work(exchange);
    return response_queue(exchange);
}

enum MHD_Result callback_request(void *server, struct MHD_Connection *connection, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **context) {
    (void)path;
    struct exchange *exchange = *context;
    if (!exchange) {
        return MHD_queue_response(connection, PROBLEM_BUSY_STATUS,
                                  ((struct server *)server)->last_resort);
    }
    enum stage stage = exchange->request.stage;
    if (stage == STAGE_TARGET) {
        return after_headers(exchange, method, version);
    }
    if (*upload_size) {
        if (stage == STAGE_BODY) {
            upload_receive(exchange, (struct text){upload, *upload_size});
        }
        *upload_size = 0;
        return MHD_YES;
    }
    return stage == STAGE_INTERRUPTED ? MHD_NO : after_body(exchange);
}

void callback_completed(void *server, struct MHD_Connection *connection, void **context,
                        enum MHD_RequestTerminationCode ending) {
    (void)server;
    (void)connection;
    if (*context) {
        end_request(*context, ending == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    }
}

#include "server/http/request/upload.h"

#include "server/http/clock.h"
#include "server/http/response/early.h"

void upload_begin(struct exchange *exchange) {
    const struct request_headers *headers = &exchange->request.headers;
    struct call *call = &exchange->request.call;
    watch_enter(&exchange->watch, PHASE_BODY, clock_now());
    call->content_type = headers->content_type;
    if (headers->framings > 1) {
        /* A proxy might see another end to the body, and the rest would pass for a request. */
        call_reject_body(call, "Send one Content-Length, or else Transfer-Encoding: chunked.");
        early_response_send(exchange);
    } else if (!call_allows_length(call, headers->content_length)) {
        early_response_send(exchange);
    } else if (headers->is_body_compressed) {
        call_reject_body(call, "The body has a Content-Encoding: send it uncompressed.");
    }
}

void upload_receive(struct exchange *exchange, struct text piece) {
    struct request *request = &exchange->request;
    struct call *call = &request->call;
    int earlier_status = call->reply.status;
    bool has_room = call_receive(call, piece);
    watch_count_bytes(&exchange->watch, piece.length);
    if (call->reply.status != earlier_status) {
        if (call->reply.status == PROBLEM_BUSY_STATUS) {
            scheduler_free_memory(); /* so that the client's next try finds room */
        }
        early_response_send(exchange);
    } else if (!has_room && call->received != request->headers.content_length) {
        waiting_suspend(&request->waiter, WAIT_FOR_ROOM);
    }
}

#include "server/http/response/early.h"

#include "server/http/response/headers.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

/* Holds the basic headers, with the longest origin. */
enum { HEAD_BYTES = 1024 };

/* A reply to HEAD has no length either, in case the method was only guessed. */
static size_t write_head(const struct exchange *exchange, char head[HEAD_BYTES]) {
    const struct reply *reply = &exchange->request.call.reply;
    char date[sizeof "Sat, 01 Jan 2000 00:00:00 GMT"];
    char length[sizeof "18446744073709551615"];
    struct tm parts;
    strftime(date, sizeof date, "%a, %d %b %Y %H:%M:%S GMT",
             gmtime_r(&(time_t){time(NULL)}, &parts));
    snprintf(length, sizeof length, "%zu", reply->body.length);

    struct response_headers headers = response_headers_basic(exchange->server->settings, reply);
    response_headers_add(&headers, "Date", date);
    response_headers_add(&headers, "Connection", "close");
    response_headers_add(&headers, "Content-Length", exchange->request.is_head ? NULL : length);
    response_headers_add(&headers, "X-Content-Type-Options", "nosniff");
    char *end = head + snprintf(head, HEAD_BYTES, "HTTP/1.1 %d %s\r\n", reply->status,
                                MHD_get_reason_phrase_for((unsigned)reply->status));
    for (int i = 0; i < headers.count; i++) {
        end += snprintf(end, (size_t)(head + HEAD_BYTES - end), "%s: %s\r\n", headers.list[i].name,
                        headers.list[i].value);
    }
    return (size_t)(stpcpy(end, "\r\n") - head);
}

void early_response_send(struct exchange *exchange) {
    struct request *request = &exchange->request;
    const struct reply *reply = &request->call.reply;
    int socket = exchange->watch.socket;
    request->stage = STAGE_INTERRUPTED;
    request->sent_status = reply->status;
    request->sent_bytes = request->is_head ? 0 : reply->body.length;

    char head[HEAD_BYTES];
    struct iovec parts[] = {{head, write_head(exchange, head)},
                            {(void *)reply->body.bytes, request->sent_bytes}};
    waiting_end(&request->waiter);
    sendmsg(socket, &(struct msghdr){.msg_iov = parts, .msg_iovlen = 2},
            MSG_DONTWAIT | MSG_NOSIGNAL);
    shutdown(socket, SHUT_WR);
    work_cancel(&request->call.work);
}

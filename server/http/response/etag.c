#include "server/http/response/etag.h"

#include "server/api/assets.h"
#include "server/http/hash.h"

#include <inttypes.h>
#include <stdio.h>

uint64_t etag_seed(const struct settings *settings) {
    char identity[128 + SETTING_TEXT_BYTES];
    snprintf(identity, sizeof identity, "%s %" PRIu64 " %" PRIu64 " %" PRIu64 " %s",
             puzzled_source_digest, settings->max_positions, settings->max_response,
             settings->tables, settings->prefix);
    return hash_text(0, text_of(identity));
}

static void confirm_if_listed(struct exchange *exchange, const char *tag) {
    struct request *request = &exchange->request;
    if (request->headers.is_conditional && request_headers_list_tag(exchange->connection, tag)) {
        call_reply_not_modified(&request->call);
    }
}

void etag_check_before_work(struct exchange *exchange) {
    struct request *request = &exchange->request;
    if (!request->call.reply.status && request->call.route->lifetime != LIFETIME_NONE) {
        snprintf(request->etag, sizeof request->etag, "W/\"%016" PRIx64 "\"",
                 hash_text(exchange->server->etag_seed, call_key(&request->call)));
        confirm_if_listed(exchange, request->etag + strlen("W/"));
    }
}

void etag_check_after_work(struct exchange *exchange) {
    if (exchange->request.call.reply.status == MHD_HTTP_OK && *exchange->request.etag) {
        confirm_if_listed(exchange, "*");
    }
}

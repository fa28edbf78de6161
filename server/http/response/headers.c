#include "server/http/response/headers.h"

#include "server/api/route.h"

#define PAGE_POLICY                                                                                \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "                    \
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

void response_headers_add(struct response_headers *headers, const char *name, const char *value) {
    if (value) {
        headers->list[headers->count].name = name;
        headers->list[headers->count++].value = value;
    }
}

struct response_headers response_headers_basic(const struct settings *settings,
                                               const struct reply *reply) {
    struct response_headers headers = {0};
    response_headers_add(&headers, "Content-Type", reply->type);
    if (reply->status == PROBLEM_BUSY_STATUS) {
        response_headers_add(&headers, "Retry-After", "1");
    }
    if (*settings->cors_origin) {
        response_headers_add(&headers, "Access-Control-Allow-Origin", settings->cors_origin);
        response_headers_add(&headers, "Access-Control-Expose-Headers",
                             reply->status == PROBLEM_BUSY_STATUS ? "Retry-After"
                                                                  : "X-Total-Count, Link, ETag");
    }
    return headers;
}

static void add_route_headers(struct response_headers *headers, const struct exchange *exchange) {
    static const char *const cache_controls[] = {
        [LIFETIME_NONE] = "no-store",
        [LIFETIME_BUILD] = "no-cache",
        [LIFETIME_FOREVER] = "max-age=86400",
    };
    const struct request *request = &exchange->request;
    const struct route *route = request->call.route;
    int status = request->call.reply.status;
    if (status == MHD_HTTP_OK || status == MHD_HTTP_NOT_MODIFIED) {
        response_headers_add(headers, "Cache-Control", cache_controls[route->lifetime]);
        response_headers_add(headers, "ETag", *request->etag ? request->etag : NULL);
        response_headers_add(headers, "Vary", "Accept-Encoding");
        if (route->lifetime == LIFETIME_BUILD) {
            response_headers_add(headers, "Content-Security-Policy", PAGE_POLICY);
        }
    } else if (status == MHD_HTTP_METHOD_NOT_ALLOWED || status == MHD_HTTP_NO_CONTENT) {
        response_headers_add(headers, "Allow", route_methods(route));
    }
    if (status == MHD_HTTP_NO_CONTENT && *exchange->server->settings->cors_origin) {
        response_headers_add(headers, "Access-Control-Allow-Methods", route_methods(route));
        response_headers_add(headers, "Access-Control-Allow-Headers",
                             "Content-Type, If-None-Match, *");
        response_headers_add(headers, "Access-Control-Max-Age", "86400");
    }
    /* Only these can hold markup, their own or quoted from a user. */
    if (status != MHD_HTTP_OK || route->lifetime != LIFETIME_FOREVER ||
        request->call.format == FORMAT_TEXT) {
        response_headers_add(headers, "X-Content-Type-Options", "nosniff");
    }
}

struct response_headers response_headers_of(const struct exchange *exchange) {
    const struct reply *reply = &exchange->request.call.reply;
    struct response_headers headers = response_headers_basic(exchange->server->settings, reply);
    add_route_headers(&headers, exchange);
    response_headers_add(&headers, "X-Total-Count", reply->total);
    response_headers_add(&headers, "Connection", exchange->server->stopping ? "close" : NULL);
    return headers;
}

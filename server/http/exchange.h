/* libmicrohttpd's callbacks: they carry each request of a connection through a call. */
#pragma once

#include "server/http/gzip.h"
#include "server/http/server.h"

#include <microhttpd.h>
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
    uint64_t received, sent; /* bytes of the bodies */
    char etag[sizeof "W/\"0123456789abcdef\""];
    struct job job;
    struct gzip *gzip;
    struct text packed; /* from the gzip, and not yet sent */
    bool counted_stream, counted_gzip;
    bool is_plain_get; /* no body and no condition, so that a ready reply would suit it */
    int sent_status;
    struct call call; /* last, since it clears itself */
};

/* One for each connection, used for its requests in turn. */
struct exchange {
    struct server *server;
    struct MHD_Connection *connection;
    struct watch watch;
    char client[INET6_ADDRSTRLEN];
    struct request request;
};

/* In each, `server` is the struct server. */
void exchange_on_connection(void *server, struct MHD_Connection *connection, void **context,
                            enum MHD_ConnectionNotificationCode event);
void *exchange_on_target(void *server, const char *target, struct MHD_Connection *connection);
enum MHD_Result exchange_on_request(void *server, struct MHD_Connection *connection,
                                    const char *path, const char *method, const char *version,
                                    const char *upload, size_t *upload_size, void **context);
void exchange_on_completed(void *server, struct MHD_Connection *connection, void **context,
                           enum MHD_RequestTerminationCode ending);

/* A request header, or NULL. */
static inline const char *exchange_header(const struct exchange *exchange, const char *name) {
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

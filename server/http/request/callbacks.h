/* libmicrohttpd's callbacks, which carry each request of a connection from its first line to its
 * line in the log. They run on the event threads, and never block. `server` is the struct server.
 */
#pragma once

#include "server/http/request/backlog.h"

#include <microhttpd.h>

/* What the connections of one group of event threads share. */
struct event_group {
    struct server *server;
    struct backlog *backlog; /* NULL if the group takes any number */
    atomic_size_t started;   /* connections that the threads have taken up */
};

void callback_connection(void *event_group, struct MHD_Connection *connection, void **context,
                         enum MHD_ConnectionNotificationCode event);

/* Comes with a request's first line. */
void *callback_target(void *server, const char *target, struct MHD_Connection *connection);

/* Comes after the headers, for each piece of the body, after the body, and after each suspension
 * from then on. */
enum MHD_Result callback_request(void *server, struct MHD_Connection *connection, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **context);

void callback_completed(void *server, struct MHD_Connection *connection, void **context,
                        enum MHD_RequestTerminationCode ending);

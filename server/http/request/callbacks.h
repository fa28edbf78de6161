/* libmicrohttpd's callbacks, which carry each request of a connection from its first line to its
 * line in the log. They run on the event threads, and never block. `server` is the struct server.
 */
#pragma once

#include <microhttpd.h>

/* What the connections of one event thread share. */
struct event_loop {
    struct server *server;
    int wake; /* an eventfd that ends the thread's wait for events */
};

void callback_connection(void *event_loop, struct MHD_Connection *connection, void **context,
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

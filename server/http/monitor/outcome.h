/* How a request ended, for the log and the metrics. */
#pragma once

#include "server/api/route.h"

/* nginx's status for a connection that closed before there was a reply. */
enum { STATUS_CLIENT_LEFT = 499 };

struct outcome {
    const struct route *route; /* NULL if there is none */
    const char *client, *method;
    struct text target;
    int status;
    uint64_t body_bytes; /* handed to the socket */
    uint64_t microseconds;
    bool complete; /* the whole reply was sent */
};

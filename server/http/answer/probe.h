/* Tells whether a client that waits for its reply is still there.
 *
 * A client that has closed and one that has only finished sending (a half-close) look alike, until
 * something is sent to them: the first answers with a reset. No interim reply is safe to send, as
 * Node's fetch fails on an unasked 100 and Python's http.client on any other. So the probe sends
 * the bytes that begin every reply, "HTTP/1.1 ", one at a time and at growing intervals. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct probe {
    size_t sent;
    uint64_t due; /* 0 until the client is seen to have finished sending */
};

/* Call it several times a second, while nothing else writes to the socket. */
bool probe_finds_client_gone(struct probe *probe, int socket, uint64_t now);

/* Call it before a whole reply is written. If the probe has begun a status line, this ends it, and
 * opens a header that takes the reply's own status line as its value. */
void probe_make_way(struct probe *probe, int socket, int status);

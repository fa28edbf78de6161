/* Tells whether a client that waits for its reply is still there.
 *
 * A client that has closed and one that has only finished sending (a half-close) look alike, until
 * something is sent to them: the first answers with a reset. No interim reply is safe to send, as
 * Node's fetch fails on an unasked 100 and Python's http.client on any other. So the probe sends
 * the bytes that begin every reply, "HTTP/1.1 ", one at a time and at growing intervals.
 *
 * A client that closes while its upload is paused is not even seen to finish sending, since the
 * news queues behind its unsent bytes. So a long pause is probed in the same way. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct probe {
    size_t sent;
    uint64_t due; /* of the next byte; 0 until there is a reason to send one */
};

/* Call it several times a second, while nothing else writes to the socket. */
bool probe_finds_client_gone(struct probe *probe, int socket, bool is_upload_paused, uint64_t now);

/* Call it when a wait ends, so that short waits do not add up to a long one. */
static inline void probe_reset_delay(struct probe *probe) {
    probe->due = 0;
}

/* Call it before a whole reply is written. If the probe has begun a status line, this ends it, and
 * opens a header that takes the reply's own status line as its value. */
void probe_before_reply(struct probe *probe, int socket, int status);

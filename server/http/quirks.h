/* The workarounds for libmicrohttpd, each named for what it achieves. They are needed with 0.9.75
 * and harmless with 1.0. (One more is large enough for a file of its own: response/early.h.) */
#pragma once

#include <microhttpd.h>
#include <stdbool.h>

enum {
    /* The library's timeout, for a connection without a read or a write. Only the slowest readers
     * get that far, since the watchdog ends idleness. */
    LIBRARY_TIMEOUT_SECONDS = 600,
};

/* Leaves the library an empty query to parse, since hundreds of arguments make it hang.
 * `target` is the one given to the URI callback. */
void quirk_hide_query(const char *target);

/* Whether the method before that target may be HEAD. The callback is not told the method. */
bool quirk_may_be_head(const char *target);

/* Keeps the library from ending a reply to HEAD with a last chunk, which the client would take for
 * the start of the next reply. The connection is closed after it. */
void quirk_omit_last_chunk(struct MHD_Response *response);

/* Keeps `Content-Length: 0` out of a 304, where the library's release allows that. */
void quirk_omit_length(struct MHD_Response *response);

/* Makes the library read a socket whose client has finished sending. It misses a close that comes
 * with the last bytes. */
void quirk_report_close(int socket);

/* Suspends a connection so that, once resumed, it gets its callback before its socket is read.
 * Otherwise the library finds the end of a half-closed client's input first, and closes. */
void quirk_suspend(struct MHD_Connection *connection);

/* Ends the special treatment that quirk_suspend began, which costs a little in each event loop. */
void quirk_end_suspensions(struct MHD_Connection *connection);

/* Hands a settled reply to libmicrohttpd: a document from its buffer, or a stream that is made
 * straight into the connection's buffer whenever the socket has room. It is compressed if the
 * client asks and there is memory for that; otherwise it goes as it is, which HTTP allows. */
#pragma once

#include "server/http/exchange.h"

/* A long reply may suspend the connection (see pacing.h). Call this again when it resumes. */
enum MHD_Result response_queue(struct exchange *exchange);

/* For a plain GET: queues the response that the cache keeps for its URL, if there is one. */
bool response_queue_cached(struct exchange *exchange);

/* Frees what sending took. */
void response_release(struct exchange *exchange);

/* A 503 that can be queued again and again. NULL if there is no memory. */
struct MHD_Response *response_last_resort(const struct settings *settings);

/* A settled reply as HTTP: its headers, and its body plain or gzipped. */
#pragma once

#include "server/http/exchange.h"

enum MHD_Result response_queue(struct exchange *exchange, bool is_http_1_1);

/* Queues a reply that was sent for the same request before, if one is kept. */
bool response_queue_ready(struct exchange *exchange);

/* Writes a problem straight to the socket, and closes that for writing. The library cannot answer
 * in mid-request without closing altogether, which may reset the client before it has read why. */
void response_send_now(struct exchange *exchange);

/* Frees what sending took. */
void response_release(struct exchange *exchange);

/* A 503 that can be queued again and again. NULL if there is no memory. */
struct MHD_Response *response_last_resort(const struct settings *settings);

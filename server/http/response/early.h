/* Refuses a request that is still arriving.
 *
 * libmicrohttpd cannot answer in mid-request without closing altogether, which may reset the client
 * before it has read why. So the problem is written straight to the socket, which is then closed
 * for writing only, and what the client still sends is read and dropped. */
#pragma once

#include "server/http/exchange.h"

/* Sends the call's reply, which is a problem, and cancels its work. */
void early_response_send(struct exchange *exchange);

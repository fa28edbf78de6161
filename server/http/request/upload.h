/* Passes a request's body to its call.
 *
 * A body that is too long, or whose end is in doubt, is refused at once. After other refusals that
 * the headers decide, the body is read and dropped, so that the connection can be used again. While
 * a route has no room for more, the connection is suspended and TCP holds the client back. */
#pragma once

#include "server/http/exchange.h"

/* Call it when the headers have come, and the call has read its target. */
void upload_begin(struct exchange *exchange);

void upload_receive(struct exchange *exchange, struct text piece);

/* Gets a call its reply in the cheapest way: from the cache, from an identical request that is
 * under way, or by answering it on a thread that suits its cost. Whenever the request must wait,
 * for those or for a shared table or for its route, its connection is suspended. */
#pragma once

#include "server/http/exchange.h"

/* True once the reply is settled. After false, call it again when the connection is resumed. */
bool dispatch_answer(struct exchange *exchange);

/* Call it as the request ends, settled or not. */
void dispatch_end(struct exchange *exchange);

/* ETags, and the 304 for a client that has the reply already.
 *
 * A tag follows from the call's key, the build and the settings, and not from the reply, so
 * confirming one takes no work. It is weak because the compressed replies share it. */
#pragma once

#include "server/http/exchange.h"

/* The same for all replicas that give the same bytes. */
uint64_t etag_seed(const struct settings *settings);

/* Gives the request its tag, and settles the call if the client has that. */
void etag_check_before_work(struct exchange *exchange);

/* `If-None-Match: *` matches any reply but a refusal, so it can be judged only after the work. */
void etag_check_after_work(struct exchange *exchange);

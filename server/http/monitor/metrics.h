/* The page at /metrics: the requests that have ended, and the state of the daemon's parts. */
#pragma once

#include "server/render/buffer.h"

/* `context` is the struct server. */
void metrics_write(void *context, struct buffer *out);

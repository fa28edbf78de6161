/* Counts the requests that have ended, by route, status and duration. The labels come from fixed
 * tables and never from users. Safe from any thread, without a lock. */
#pragma once

#include "server/http/monitor/outcome.h"

/* NULL if there is no memory. Free it with free(). */
struct request_counts *request_counts_new(void);

void request_counts_add(struct request_counts *counts, const struct outcome *outcome);

/* As Prometheus text. */
void request_counts_write(const struct request_counts *counts, struct buffer *out);

/* The access log: a line of JSON on standard error for each request. */
#pragma once

#include "server/http/monitor/outcome.h"

void log_request(const struct outcome *outcome);

/* The pieces of Prometheus's text format. */
#pragma once

#include "server/render/buffer.h"

#include <inttypes.h>
#include <string.h>

static inline void prometheus_describe(struct buffer *out, const char *name, const char *type,
                                       const char *help) {
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

/* A metric without labels: a counter if its name has "_total", and otherwise a gauge. */
static inline void prometheus_value(struct buffer *out, const char *name, const char *help,
                                    uint64_t value) {
    prometheus_describe(out, name, strstr(name, "_total") ? "counter" : "gauge", help);
    buffer_printf(out, "%s %" PRIu64 "\n", name, value);
}

/* How the daemon is to run. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct settings {
    const char *host;
    uint64_t port;
    uint64_t threads;
    uint64_t max_connections;
    uint64_t max_response, max_positions, max_memory;
    uint64_t cache;
    const char *cors_origin; /* empty for no CORS */
    bool quiet;
};

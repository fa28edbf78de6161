/* How the daemon is to run. server/options.c fills this from the flags and the environment. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SETTING_TEXT_BYTES = 256 };

struct settings {
    const char *host;
    uint64_t port;
    uint64_t threads;
    uint64_t max_connections;
    uint64_t max_response, max_positions, max_memory;
    uint64_t cache, tables;
    char cors_origin[SETTING_TEXT_BYTES]; /* as a browser spells it; empty for no CORS */
    char prefix[SETTING_TEXT_BYTES];      /* empty, or a path without a closing slash */
    bool quiet;
};

/* What all of a daemon's connections share. */
#pragma once

#include "server/http/cache.h"
#include "server/http/metrics.h"
#include "server/http/ready.h"
#include "server/http/settings.h"
#include "server/http/watchdog.h"
#include "server/http/workers.h"

struct server {
    const struct settings *settings;
    struct service service;
    struct memory_pool pool;
    struct cache *cache;
    struct ready *ready;          /* NULL where --cache is too small to spare it a share */
    struct workers *quick, *full; /* apart, so that a long count never delays a hint */
    struct watchdog watchdog;
    struct metrics metrics;
    uint64_t etag_seed;
    struct MHD_Response *last_resort; /* a 503 for when no other reply can be made */
    atomic_size_t streams, gzip_streams;
    atomic_bool stopping;
};

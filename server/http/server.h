/* What all of a daemon's connections share. daemon.c makes and frees it. */
#pragma once

#include "server/http/answer/cache.h"
#include "server/http/answer/coalescer.h"
#include "server/http/monitor/request_counts.h"
#include "server/http/request/watchdog.h"
#include "server/http/settings.h"

struct server {
    const struct settings *settings;
    struct service service;
    struct memory_pool pool;
    struct cache *cache;
    struct coalescer coalescer;
    struct waiting_room waiting_room;
    struct watchdog watchdog;
    struct request_counts *request_counts;
    int memory_statistics; /* /proc/self/statm, kept open since descriptors may run out; or -1 */
    uint64_t etag_seed;
    struct MHD_Response *last_resort; /* a 503 for when no other reply can be made */
    atomic_size_t streams, compressed_streams;
    atomic_bool stopping;
};

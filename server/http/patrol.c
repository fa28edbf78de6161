#include "server/http/patrol.h"

#include "server/http/clock.h"
#include "server/http/heap.h"

#include <poll.h>

enum { PAUSE_MILLISECONDS = 25, TRIM_TIME = 250 * MILLISECOND };

static void *patrol_until_stopping(void *context) {
    struct server *server = context;
    uint64_t next_trim = 0;
    while (!server->stopping) {
        watchdog_patrol(&server->watchdog, clock_now());
        waiting_patrol(&server->waiting_room, clock_now());
        scheduler_patrol(server->scheduler, clock_now());
        if (clock_now() >= next_trim) {
            heap_return_freed_memory();
            next_trim = clock_now() + TRIM_TIME;
        }
        poll(NULL, 0, PAUSE_MILLISECONDS);
    }
    return NULL;
}

bool patrol_start(pthread_t *thread, struct server *server) {
    return pthread_create(thread, NULL, patrol_until_stopping, server) == 0;
}

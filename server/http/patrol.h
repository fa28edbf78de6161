/* The thread that enforces deadlines, looks for clients that have left, ends trial runs, and gives
 * freed memory back. Those take locks that a worker of low priority may hold for tens of
 * milliseconds, so the thread that accepts connections does not do them. */
#pragma once

#include "server/http/server.h"

/* The thread ends soon after the server's `stopping` is set, and must then be joined. */
bool patrol_start(pthread_t *thread, struct server *server);

/* Opens sockets at the settings' host and port: the daemon's listener, and the client for
 * --health. */
#pragma once

#include "server/http/settings.h"
#include "server/notation/text.h"

enum { ADDRESS_BYTES = 80 };

/* Non-blocking, or -1. `address` gets HOST:PORT as bound, as a URL has it. */
int socket_listen(const struct settings *settings, char address[ADDRESS_BYTES],
                  struct complaint *why);

/* Connects to the daemon that listens by these settings, or returns -1.
 * Each operation on the socket gives up after two seconds. */
int socket_connect(const struct settings *settings, struct complaint *why);

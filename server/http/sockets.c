#include "server/http/sockets.h"

#include <errno.h>
#include <inttypes.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 2 };

/* Bounds what the kernel holds for a slow reader, and shows its progress in small steps. */
enum { UNSENT_BYTES = 128 << 10 };

static void set_option(int socket, int level, int name, int value) {
    setsockopt(socket, level, name, &value, sizeof value);
}

/* Connections inherit these options. */
static bool start_listening(int socket, const struct addrinfo *address) {
    set_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
    set_option(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, UNSENT_BYTES);
    return bind(socket, address->ai_addr, address->ai_addrlen) == 0 &&
           listen(socket, SOMAXCONN) == 0;
}

/* To Linux, connecting to the address 0.0.0.0 or :: means this machine. */
static bool start_talking(int socket, const struct addrinfo *address) {
    struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    return connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

/* Uses the first of the host's addresses that will do. */
static int open_socket(const struct settings *settings, bool listens, struct complaint *why) {
    char port[NI_MAXSERV];
    snprintf(port, sizeof port, "%" PRIu64, settings->port);
    struct addrinfo *addresses = NULL;
    int unresolved = getaddrinfo(settings->host, port,
                                 &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses);
    const char *cause = gai_strerror(unresolved);
    int opened = -1;
    for (const struct addrinfo *next = addresses; next && opened < 0; next = next->ai_next) {
        opened = socket(next->ai_family, SOCK_STREAM | (listens ? SOCK_NONBLOCK : 0), 0);
        if (opened < 0) {
            cause = strerror(errno);
        } else if (!(listens ? start_listening : start_talking)(opened, next)) {
            cause = strerror(errno);
            close(opened);
            opened = -1;
        }
    }
    if (!unresolved) {
        freeaddrinfo(addresses);
    }
    if (opened < 0) {
        complain(why, "Cannot %s %s port %s: %s. Check --host and --port.",
                 listens ? "listen on" : "reach", text_excerpt(text_of(settings->host)).text, port,
                 cause);
    }
    return opened;
}

int socket_listen(const struct settings *settings, char address[ADDRESS_BYTES],
                  struct complaint *why) {
    int listener = open_socket(settings, true, why);
    struct sockaddr_storage bound = {0};
    socklen_t length = sizeof bound;
    char host[INET6_ADDRSTRLEN] = "";
    char port[sizeof "65535"] = "";
    if (listener >= 0 && getsockname(listener, (struct sockaddr *)&bound, &length) == 0) {
        getnameinfo((struct sockaddr *)&bound, length, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV);
    }
    snprintf(address, ADDRESS_BYTES, bound.ss_family == AF_INET6 ? "[%s]:%s" : "%s:%s", host, port);
    return listener;
}

int socket_connect(const struct settings *settings, struct complaint *why) {
    return open_socket(settings, false, why);
}

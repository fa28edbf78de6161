#include "server/http/answer/probe.h"

#include "server/http/clock.h"

#include <microhttpd.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_DELAY = 200 * MILLISECOND, LONG_PAUSE = 2 * SECOND };

static const char opening[] = "HTTP/1.1 ";

bool probe_finds_client_gone(struct probe *probe, int socket, bool is_upload_paused, uint64_t now) {
    struct pollfd client = {.fd = socket, .events = POLLRDHUP | POLLOUT};
    poll(&client, 1, 0);
    if (client.revents & (POLLHUP | POLLERR)) {
        return true;
    }
    bool may_have_left = is_upload_paused || client.revents & POLLRDHUP;
    if (!may_have_left || !(client.revents & POLLOUT) || probe->sent == strlen(opening)) {
        return false;
    }
    if (!probe->due) {
        probe->due = now + (is_upload_paused ? LONG_PAUSE : FIRST_DELAY);
    } else if (now >= probe->due &&
               send(socket, opening + probe->sent, 1, MSG_DONTWAIT | MSG_NOSIGNAL) == 1) {
        probe->due = now + ((uint64_t)FIRST_DELAY << ++probe->sent);
    }
    return false;
}

void probe_before_reply(struct probe *probe, int socket, int status) {
    size_t sent = probe->sent;
    probe->sent = strlen(opening); /* which ends the probing */
    if (!sent) {
        return;
    }
    char rest[128];
    int length = snprintf(rest, sizeof rest, "%s%d %s\r\nX-Status-Line: ", opening + sent, status,
                          MHD_get_reason_phrase_for((unsigned)status));
    if (send(socket, rest, (size_t)length, MSG_DONTWAIT | MSG_NOSIGNAL) != length) {
        shutdown(socket, SHUT_RDWR); /* a cut reply is better than a garbled one */
    }
}

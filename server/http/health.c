#include "server/http/health.h"

#include "server/http/sockets.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

bool health_ask(const struct settings *settings, struct complaint *why) {
    static const char request[] =
        "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    int link = socket_connect(settings, why);
    if (link < 0) {
        return false;
    }
    char reply[1024] = "";
    if (send(link, request, strlen(request), 0) > 0) {
        recv(link, reply, sizeof reply - 1, MSG_WAITALL);
    }
    close(link);
    return (strstr(reply, "HTTP/1.1 200 ") == reply && strstr(reply, "\"status\":\"ok\"")) ||
           complain(why, "What listens there did not answer /healthz with \"ok\".");
}

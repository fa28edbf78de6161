#include "server/http/monitor/log.h"

#include "server/http/monitor/log_writer.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

enum { METHOD_BYTES = 32, TARGET_BYTES = 1024 };

/* Writes what JSON or a terminal would act on as %XX, which in a URL means the same. */
static const char *escape(struct text text, char *out, size_t room) {
    size_t used = 0;
    size_t taken = 0;
    for (; taken < text.length && used + sizeof "%XX..." <= room; taken++) {
        unsigned char byte = (unsigned char)text.bytes[taken];
        if (byte > ' ' && byte <= '~' && byte != '"' && byte != '\\') {
            out[used++] = (char)byte;
        } else {
            used += (size_t)snprintf(out + used, room - used, "%%%02X", byte);
        }
    }
    snprintf(out + used, room - used, "%s", taken < text.length ? "..." : "");
    return out;
}

void log_request(const struct outcome *outcome) {
    struct timespec now;
    struct tm parts;
    char time[sizeof "2000-01-01T00:00:00"];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(time, sizeof time, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));

    char method[METHOD_BYTES];
    char target[TARGET_BYTES];
    char line[2 * TARGET_BYTES];
    snprintf(line, sizeof line,
             "{\"time\":\"%s.%03ldZ\",\"client\":\"%s\",\"method\":\"%s\",\"target\":\"%s\","
             "\"status\":%d,\"bytes\":%" PRIu64 ",\"ms\":%" PRIu64 ".%03d,\"complete\":%s}\n",
             time, now.tv_nsec / 1000000, outcome->client,
             escape(text_of(outcome->method), method, sizeof method),
             escape(outcome->target, target, sizeof target), outcome->status, outcome->body_bytes,
             outcome->microseconds / 1000, (int)(outcome->microseconds % 1000),
             outcome->complete ? "true" : "false");
    log_writer_add(text_of(line));
}

#include "server/http/request/backlog.h"

bool backlog_admit(struct backlog *backlog, uint64_t now) {
    uint64_t heard = backlog->heard;
    /* More are heard than admitted where connections outlast the count that they were in. */
    if (now >= backlog->expiry || heard > backlog->admitted) {
        backlog->admitted = heard;
        backlog->expiry = now + BACKLOG_LIFETIME;
    }
    bool has_room = backlog->admitted - heard < BACKLOG_MOST;
    backlog->admitted += has_room;
    return has_room;
}

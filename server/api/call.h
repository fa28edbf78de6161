/* One request's trip through the API, which knows no sockets:
 *
 *     call_read      method and target → a typed query, its key and its cost
 *     call_receive   the body, piece by piece
 *     call_answer    the query → a reply; on a thread that suits the cost
 *     call_end
 *
 * Any step may settle the reply early, with a problem. */
#pragma once

#include "server/api/params.h"
#include "server/render/stream.h"

enum {
    CALL_MAX_TARGET = 32 << 10,
    CALL_MAX_BODY = 16 << 20,
};

/* What all calls share. */
struct service {
    uint64_t max_response; /* 0 for no limit */
    uint64_t max_positions;
    uint64_t max_memory;
    int threads;
    struct memory_pool *pool;
    void (*write_metrics)(void *context, struct buffer *out);
    void *context;
    struct tables *tables; /* NULL for none */
    struct pegs_count_cache *game_counts; /* NULL for none */
};

enum cost {
    COST_SMALL, /* about a millisecond at most, and never refused */
    COST_LIGHT, /* as quick, but may need memory that is not there */
    COST_QUICK, /* a fraction of a second */
    COST_FULL,
};

/* How long a successful reply stays true. */
enum lifetime {
    LIFETIME_NONE,
    LIFETIME_BUILD,   /* a file of this build: worth asking about, not worth keeping a copy of */
    LIFETIME_FOREVER, /* mathematics, which only a correction changes */
};

/* Borrows its strings from the call, or from whoever kept a copy of them. */
struct reply {
    int status; /* 0 until the reply is settled */
    const char *type;
    struct text body;
    struct stream *stream; /* in place of the body */
    const char *total;     /* of a list's items */
    const char *next;      /* a list's next page, if it has one */
};

struct call {
    const struct service *service;
    struct work work;
    const struct route *route; /* NULL if there is none */
    struct params params;
    void *query; /* of the route's own type */
    enum format format;
    enum cost cost;
    bool full_effort;
    const char *content_type; /* of the body, or NULL */
    uint64_t expected_length;
    struct buffer body;
    struct problem problem;
    struct buffer out, total, next;
    struct reply reply;
};

void call_begin(struct call *call, const struct service *service);
void call_read(struct call *call, const char *method, struct text target);

/* Says that the body has at least this length, which may be too much. */
void call_expect(struct call *call, uint64_t length);

/* For a body that is unreadable from its first byte. `why` is a sentence. */
void call_reject_body(struct call *call, const char *why);

void call_receive(struct call *call, struct text piece);

void call_answer(struct call *call);

/* Where there is a problem, or the work has failed, makes that the reply. */
void call_settle_trouble(struct call *call);

/* Replaces any reply with a 304. */
void call_confirm(struct call *call);

/* Replaces any reply with a 503. */
void call_refuse(struct call *call);

void call_end(struct call *call);

/* Two calls with the same key get the same bytes. */
static inline struct text call_key(const struct call *call) {
    return (struct text){call->params.canonical.bytes, call->params.canonical.length};
}

#include "server/http/ready.h"

#include "server/http/hash.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { SLOT_BITS = 8, SLOT_COUNT = 1 << SLOT_BITS, LONGEST_TARGET = 160 };

/* A key has one slot, and replaces whatever is there. */
struct slot {
    pthread_mutex_t lock;
    char target[LONGEST_TARGET];
    size_t target_length;
    bool gzip;
    struct ready_reply reply;
};

struct ready {
    _Atomic uint64_t hits;
    struct slot slots[SLOT_COUNT];
};

struct ready *ready_new(void) {
    struct ready *ready = calloc(1, sizeof *ready);
    for (int i = 0; ready && i < SLOT_COUNT; i++) {
        pthread_mutex_init(&ready->slots[i].lock, NULL);
    }
    return ready;
}

static void release(struct MHD_Response *response) {
    if (response) {
        MHD_destroy_response(response); /* connections that still send it have their own hold */
    }
}

void ready_free(struct ready *ready) {
    for (int i = 0; ready && i < SLOT_COUNT; i++) {
        release(ready->slots[i].reply.response);
        pthread_mutex_destroy(&ready->slots[i].lock);
    }
    free(ready);
}

/* NULL for a key that is never kept. */
static struct slot *lock_slot(struct ready *ready, struct ready_key key) {
    if (!ready || key.target.length == 0 || key.target.length > LONGEST_TARGET) {
        return NULL;
    }
    struct slot *slot = &ready->slots[hash_text(key.gzip, key.target) >> (64 - SLOT_BITS)];
    pthread_mutex_lock(&slot->lock);
    return slot;
}

void ready_keep(struct ready *ready, struct ready_key key, struct ready_reply reply) {
    struct slot *slot = lock_slot(ready, key);
    struct MHD_Response *unwanted = slot ? slot->reply.response : reply.response;
    if (slot) {
        memcpy(slot->target, key.target.bytes, key.target.length);
        slot->target_length = key.target.length;
        slot->gzip = key.gzip;
        slot->reply = reply;
        pthread_mutex_unlock(&slot->lock);
    }
    release(unwanted);
}

bool ready_queue(struct ready *ready, struct ready_key key, struct MHD_Connection *connection,
                 struct ready_reply *reply) {
    struct slot *slot = lock_slot(ready, key);
    if (!slot) {
        return false;
    }
    *reply = slot->reply;
    bool queued = slot->gzip == key.gzip && slot->target_length == key.target.length &&
                  memcmp(slot->target, key.target.bytes, key.target.length) == 0 &&
                  MHD_queue_response(connection, MHD_HTTP_OK, reply->response);
    pthread_mutex_unlock(&slot->lock);
    ready->hits += queued;
    return queued;
}

uint64_t ready_hits(struct ready *ready) {
    return ready ? ready->hits : 0;
}

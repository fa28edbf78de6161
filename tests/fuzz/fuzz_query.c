/* Any bytes, as a request to the API: its path and query, then a line end and its body. */
#include "server/api/route.h"
#include "server/api/scheduler.h"
#include "tests/fuzz/fuzz.h"

#include <cJSON.h>
#include <string.h>

/* Small limits keep each search short. */
enum { MOST_MEMORY = 2 << 20, MOST_POSITIONS = 500, STREAM_BYTES = 4096 };

static void write_no_metrics(void *context, struct buffer *out) {
    (void)context;
    buffer_add_string(out, "# none\n");
}

static struct memory_pool pool = {.limit = MOST_MEMORY};
static const struct service service = {.max_response = 1 << 30,
                                       .max_positions = MOST_POSITIONS,
                                       .max_memory = MOST_MEMORY,
                                       .threads = 1,
                                       .pool = &pool,
                                       .write_metrics = write_no_metrics};

static bool are_equal(struct text a, struct text b) {
    return a.length == b.length && (!a.length || memcmp(a.bytes, b.bytes, a.length) == 0);
}

/* Links and the cache rely on a key being a request that has the same key and the same reply. */
static void check_key(const struct call *call) {
    struct call again;
    call_begin(&again, &service);
    call_read(&again, "GET", call_key(call));
    REQUIRE(again.reply.status == 0 && are_equal(call_key(&again), call_key(call)));
    call_answer(&again);
    /* The two share a small pool, so the second may not fit. */
    REQUIRE(again.reply.status == 503 || are_equal(again.reply.body, call->reply.body));
    call_end(&again);
}

static void check_reply(const struct reply *reply) {
    REQUIRE(reply->status == 200 || (reply->status >= 400 && reply->status < 500));
    if (reply->stream) {
        char bytes[STREAM_BYTES];
        REQUIRE(stream_read(reply->stream, bytes, sizeof bytes) <= sizeof bytes);
    } else if (strstr(reply->type, "/json") || reply->status != 200) {
        cJSON *json = cJSON_ParseWithLength(reply->body.bytes, reply->body.length);
        const char *detail = cJSON_GetStringValue(cJSON_GetObjectItem(json, "detail"));
        REQUIRE(cJSON_IsObject(json));
        REQUIRE(reply->status == 200 || (detail && fuzz_is_message(detail)));
        cJSON_Delete(json);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct text body = {(const char *)data, size};
    struct text target = text_cut(&body, '\n');
    const char *method = body.length ? "POST" : "GET";
    struct call call;
    call_begin(&call, &service);
    call_read(&call, method, target);
    if (!call.reply.status) {
        call_receive(&call, body);
    }
    if (!call.reply.status) {
        call_answer(&call);
    }
    check_reply(&call.reply);
    if (call.reply.status == 200 && !body.length) {
        check_key(&call);
    }
    call_end(&call);
    scheduler_drain();
    REQUIRE(pool.used == 0);
    return 0;
}

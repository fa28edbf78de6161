/* GET /healthz and /metrics */
#include "server/api/assets.h"
#include "server/api/route.h"
#include "server/render/json.h"

static void answer_health(struct call *call, const void *query) {
    (void)query;
    struct json document = json_document(&call->work);
    json_string(document, "status", "ok");
    json_string(document, "version", puzzled_version);
    json_finish(document, &call->out);
}

static void answer_metrics(struct call *call, const void *query) {
    (void)query;
    call->reply.type = "text/plain; version=0.0.4; charset=utf-8";
    if (call->service->write_metrics) {
        call->service->write_metrics(call->service->context, &call->out);
    }
}

const struct route health_route = {.path = "/healthz", .answer = answer_health};
const struct route metrics_route = {.path = "/metrics", .answer = answer_metrics};

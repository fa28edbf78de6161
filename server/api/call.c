#include "server/api/call.h"

#include "server/api/route.h"

#include <inttypes.h>
#include <string.h>

/* A body up to this size is read in about a millisecond at worst. */
enum { SMALL_BODY_BYTES = 2 << 10 };

void call_begin(struct call *call, const struct service *service) {
    *call =
        (struct call){.service = service,
                      .work = {.pool = service->pool, .reserved = true, .tables = service->tables}};
    call->body = call->out = call->total = call->next = (struct buffer){.work = &call->work};
    params_open(&call->params, &call->work, &call->problem);
}

static void drop_reply(struct call *call) {
    stream_close(call->reply.stream);
    buffer_clear(&call->out);
    buffer_clear(&call->body);
    call->reply = (struct reply){0};
}

void call_confirm(struct call *call) {
    drop_reply(call);
    call->reply.status = 304;
}

void call_refuse(struct call *call) {
    drop_reply(call);
    call->reply =
        (struct reply){PROBLEM_BUSY_STATUS, PROBLEM_TYPE, .body = text_of(problem_busy_json)};
}

void call_settle_trouble(struct call *call) {
    if (call->work.failure == WORK_TOO_LARGE) {
        call->work.failure = WORK_OK;
        problem_set(&call->problem, PROBLEM_TOO_LARGE,
                    "This needs more memory than the server's --max-memory of %" PRIu64
                    " bytes leaves for one request. Ask for less.",
                    call->service->max_memory);
    }
    if (call->problem.code && !work_failed(&call->work)) {
        drop_reply(call);
        call->work.reserved = true;
        problem_json(&call->problem, &call->out);
        call->reply = (struct reply){problem_status(&call->problem), PROBLEM_TYPE,
                                     .body = {call->out.bytes, call->out.length}};
    }
    if (work_failed(&call->work)) {
        call_refuse(call);
    }
}

static void read_query(struct call *call, struct text query) {
    static const char *const document_formats[] = {"json", "text", NULL};
    static const char *const list_formats[] = {"json", "text", "ndjson", NULL};
    const struct route *route = call->route;
    int format = FORMAT_JSON;
    call->query = work_alloc(&call->work, 1, route->query_size);
    if (call->query && params_parse(&call->params, route->parameters, query) &&
        params_word(&call->params, PARAM_FORMAT, route->is_list ? list_formats : document_formats,
                    &format)) {
        call->format = (enum format)format;
        route->read(call, call->query);
    }
}

void call_read(struct call *call, const char *method, struct text target) {
    struct text query = target;
    struct text path = text_cut(&query, '?');
    call->route = route_find(path, &call->params.canonical);
    if (target.length > CALL_MAX_TARGET) {
        problem_set(&call->problem, PROBLEM_URI_TOO_LONG,
                    "The URL is over %d KiB long. A move list belongs in the body of a POST.",
                    CALL_MAX_TARGET >> 10);
    } else if (!call->route) {
        problem_set(&call->problem, PROBLEM_NOT_FOUND,
                    "There is nothing at %s. Try /hanoi?n=3 or /pegs; /openapi.yaml lists every "
                    "route.",
                    text_excerpt(path).text);
    } else if (strcmp(method, "OPTIONS") == 0) {
        call->reply.status = 204;
    } else if (!route_allows(call->route, method)) {
        problem_set(&call->problem, PROBLEM_METHOD_NOT_ALLOWED, "%s does not take %s: use %s.",
                    text_excerpt(path).text, text_excerpt(text_of(method)).text,
                    call->route->takes_body ? "POST, with the moves as the body" : "GET");
    } else if (call->route->read) {
        read_query(call, query);
    }
    call->work.reserved = call->cost == COST_SMALL;
    call_settle_trouble(call);
}

void call_expect(struct call *call, uint64_t length) {
    call->expected_length = length > call->expected_length ? length : call->expected_length;
    if (length > CALL_MAX_BODY) {
        problem_set(&call->problem, PROBLEM_BODY_TOO_LARGE,
                    "The body is over %d MiB. Send the moves without boards, or in a short form "
                    "such as 1-3.",
                    CALL_MAX_BODY >> 20);
        call_settle_trouble(call);
    }
}

void call_reject_body(struct call *call, const char *why) {
    problem_set(&call->problem, PROBLEM_BAD_BODY, "The body cannot be read. %s", why);
    call->problem.line = 1;
    call_settle_trouble(call);
}

void call_receive(struct call *call, struct text piece) {
    if (call->reply.status || !call->route->takes_body) {
        return;
    }
    if (call->body.length + piece.length > SMALL_BODY_BYTES) {
        call->work.reserved = false;
        call->cost = call->cost < COST_QUICK ? COST_QUICK : call->cost;
    }
    /* Room for the whole body spares copying, but a mere promise must not tie memory up. */
    if (call->body.length > call->expected_length / 8 &&
        call->expected_length > call->body.length) {
        buffer_reserve(&call->body, call->expected_length - call->body.length);
    }
    buffer_add(&call->body, piece.bytes, piece.length);
    call_settle_trouble(call);
}

void call_answer(struct call *call) {
    static const char *const types[] = {
        [FORMAT_JSON] = "application/json",
        [FORMAT_TEXT] = "text/plain; charset=utf-8",
        [FORMAT_NDJSON] = "application/x-ndjson",
    };
    call->work.threads = call->cost >= COST_QUICK ? call->service->threads : 1;
    call->reply = (struct reply){.status = 200, .type = types[call->format]};
    if (!work_failed(&call->work)) {
        call->route->answer(call, call->query);
    }
    if (!call->reply.body.bytes) {
        call->reply.body = (struct text){buffer_string(&call->out), call->out.length};
    }
    buffer_clear(&call->body);
    call_settle_trouble(call);
}

void call_end(struct call *call) {
    drop_reply(call);
    buffer_clear(&call->total);
    buffer_clear(&call->next);
    params_close(&call->params);
    work_free(&call->work, call->query);
}

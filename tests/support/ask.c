#include "tests/support/ask.h"

#include "server/api/route.h"
#include "server/api/scheduler.h"
#include "server/api/table_families.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>

static struct memory_pool pool = {.limit = 1 << 30};
struct service ask_service = {(uint64_t)4 << 30, 64 << 20, 1 << 30, 2, .pool = &pool};
size_t ask_read_bytes = 1 << 16;
size_t ask_piece_bytes = 1 << 16;

static void write_body(const struct reply *reply, FILE *out) {
    char *block = malloc(ask_read_bytes); /* exact, so that the sanitizer sees any overrun */
    for (size_t count = 0;
         reply->stream && (count = stream_read(reply->stream, block, ask_read_bytes));) {
        fwrite(block, 1, count, out);
    }
    free(block);
    fwrite(reply->body.bytes, 1, reply->body.length, out);
}

/* ThreadSanitizer reports any thread that was never joined. */
static void end_threads(void) {
    tables_stop(ask_service.tables);
}

struct answer ask(const char *target, const char *body) {
    static char *text;
    static cJSON *json;
    if (!ask_service.tables) {
        ask_service.tables = tables_new(&(struct tables_settings){
            table_families, .most_bytes = 512 << 20, .threads = ask_service.threads});
        atexit(end_threads);
    }
    struct call call;
    call_begin(&call, &ask_service);
    call_read(&call, body ? "POST" : "GET", text_of(target));
    for (struct text rest = text_of(body ? body : ""); rest.length > 0;) {
        size_t length = rest.length < ask_piece_bytes ? rest.length : ask_piece_bytes;
        call_receive(&call, (struct text){rest.bytes, length});
        rest = text_after(rest, length);
    }
    if (!call.reply.status) {
        call_answer(&call);
    }
    char *previous = text; /* the question may have come from it */
    struct answer answer = {.status = call.reply.status, .cost = call.cost};
    FILE *out = open_memstream(&text, &answer.length);
    write_body(&call.reply, out);
    fclose(out);
    call_end(&call);
    scheduler_drain();
    REQUIRE(call.work.held == 0);
    free(previous);
    cJSON_Delete(json);
    answer.text = text;
    answer.json = json = cJSON_ParseWithOpts(text, NULL, true);
    return answer;
}

const char *member(struct answer answer, const char *path) {
    static char *printed;
    const cJSON *node = answer.json;
    for (struct text rest = text_of(path); rest.bytes && node;) {
        struct text step = text_cut(&rest, '.');
        uint64_t index = 0;
        node = cJSON_IsArray(node) && text_to_number(step, &index)
                   ? cJSON_GetArrayItem(node, (int)index)
                   : cJSON_GetObjectItemCaseSensitive(node, text_excerpt(step).text);
    }
    cJSON_free(printed);
    printed = cJSON_PrintUnformatted(node);
    return printed ? printed : "absent";
}

const char *double_quoted(const char *text) {
    static char *copy;
    free(copy);
    copy = strdup(text);
    for (char *quote = copy; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    return copy;
}

char *ask_text(const char *target) {
    struct answer answer = ask(target, NULL);
    ck_assert_msg(answer.status == 200, "%s: %s", target, answer.text);
    return strdup(answer.text);
}

#include "server/http/answer/document.h"

#include <stdlib.h>
#include <string.h>

static struct text copy_to(char **end, struct text text) {
    struct text copy = {*end, text.length};
    *end = mempcpy(*end, text.bytes, text.length);
    return copy;
}

struct document *document_of(const struct call *call) {
    const struct reply *reply = &call->reply;
    struct text key = call_key(call);
    struct text total = text_of(reply->total ? reply->total : "");
    struct text next = text_of(reply->next ? reply->next : "");
    size_t size =
        sizeof(struct document) + key.length + reply->body.length + total.length + next.length;
    struct document *document = malloc(size);
    if (document) {
        *document = (struct document){1, size, call->route, reply->status, .type = reply->type};
        char *end = document->bytes;
        document->key = copy_to(&end, key);
        document->body = copy_to(&end, reply->body);
        document->total = copy_to(&end, total);
        document->next = copy_to(&end, next);
    }
    return document;
}

struct document *document_hold(struct document *document) {
    document->holders++;
    return document;
}

void document_release(struct document *document) {
    if (document && --document->holders == 0) {
        free(document);
    }
}

/* NULL for an empty text. */
static const char *copy_into(struct buffer *buffer, struct text text) {
    if (text.length) {
        buffer_add(buffer, text.bytes, text.length);
    }
    return buffer->bytes;
}

void document_answer(const struct document *document, struct call *call) {
    copy_into(&call->out, document->body);
    call->reply = (struct reply){document->status,
                                 document->type,
                                 {buffer_string(&call->out), call->out.length},
                                 .total = copy_into(&call->total, document->total),
                                 .next = copy_into(&call->next, document->next)};
    call_reply_if_failed(call);
}

#include "server/api/list.h"

#include "server/render/put.h"

#include <inttypes.h>

enum {
    DOCUMENT_BYTES = 16 << 10, /* a list this short is made at once, to be measured and cached */
    /* The same limit for a list that took a search, which identical requests can then share. */
    SEARCHED_DOCUMENT_BYTES = 240 << 10,
    MODEST_PAGE = 100,
};

/* Returns the digits without leading zeros, or NULL after setting the problem. */
static const char *read_count(struct params *params, enum parameter parameter,
                              struct count *count) {
    struct text text = params_text(params, parameter);
    uint64_t unused = 0;
    if (!text.bytes) {
        return "0";
    }
    if (!text_to_number(text, &unused)) {
        params_refuse(params, parameter,
                      "is not a whole number: write it in digits alone, from 0 up.");
        return NULL;
    }
    while (text.length > 1 && text.bytes[0] == '0') {
        text = text_after(text, 1);
    }
    *count = count_from_digits(text.bytes, text.length);
    if (parameter == PARAM_LIMIT || count_clamp(count) > 0) {
        params_spell(params, parameter, text.bytes);
    }
    return text.bytes;
}

bool page_read_offset(struct call *call, struct page *page) {
    page->unpaged_length = call->params.canonical.length;
    page->offset_digits = read_count(&call->params, PARAM_OFFSET, &page->offset);
    return page->offset_digits != NULL;
}

bool page_read(struct call *call, struct page *page) {
    page->limited = params_has(&call->params, PARAM_LIMIT);
    return page_read_offset(call, page) && read_count(&call->params, PARAM_LIMIT, &page->limit);
}

void page_write_url(struct call *call, const struct page *page, const struct count *offset,
                    const struct count *limit) {
    struct buffer *url = &call->next;
    buffer_add_string(url, call->service->prefix ? call->service->prefix : "");
    buffer_add(url, call_key(call).bytes, page->unpaged_length);
    buffer_printf(url, "%coffset=%s&limit=%s", strchr(buffer_string(url), '?') ? '&' : '?',
                  count_digits(offset).text, count_digits(limit).text);
}

static void refuse_length(struct call *call, const struct page *page, const struct list *list,
                          uint64_t most) {
    struct count modest = count_of(most < MODEST_PAGE ? most : MODEST_PAGE);
    page_write_url(call, page, &page->offset, &modest);
    if (most) {
        problem_set(&call->problem, PROBLEM_TOO_LARGE,
                    "That many %s could pass the --max-response of %" PRIu64
                    " bytes. Take them in pages, with offset and a limit of up to %" PRIu64 ".",
                    list->name, call->service->max_response, most);
    } else {
        problem_set(&call->problem, PROBLEM_TOO_LARGE,
                    "Even one of these %s could pass the --max-response of %" PRIu64
                    " bytes. Ask without boards, or for the summary alone with limit=0.",
                    list->name, call->service->max_response);
    }
    call->problem.total = buffer_string(&call->total);
    call->problem.try = buffer_string(&call->next);
}

/* Counts the page's items, and links to the next page or refuses this one. */
static uint64_t measure_page(struct call *call, const struct page *page, const struct list *list) {
    struct count rest = list->total;
    if (!count_take(&rest, &page->offset)) {
        return 0;
    }
    bool more_follow = page->limited && count_compare(&page->limit, &rest) < 0;
    /* Without a size limit this may saturate, at more items than any stream lives to send. */
    uint64_t count = count_clamp(more_follow ? &page->limit : &rest);
    uint64_t most = call->service->max_response / list->items->longest;
    if (call->service->max_response && count > most) {
        refuse_length(call, page, list, most);
    } else if (more_follow && count) {
        struct count next_offset = page->offset;
        count_add(&next_offset, &page->limit);
        page_write_url(call, page, &next_offset, &page->limit);
        call->reply.next = buffer_string(&call->next);
    }
    return count;
}

void list_answer(struct call *call, const struct page *page, const struct list *list) {
    buffer_add_string(&call->total, count_digits(&list->total).text);
    call->reply.total = buffer_string(&call->total);
    uint64_t count = list->items ? measure_page(call, page, list) : 0;
    if (call->format == FORMAT_JSON) {
        json_string(list->summary, "next", call->reply.next);
        json_finish_in_array(list->summary, list->name, &call->out);
    }
    if (!list->items) {
        return;
    }
    size_t head = call->out.length;
    size_t longest = list->items->longest;
    struct stream *stream = stream_open(&call->out, list->items, count, call->format);
    size_t most_at_once = call->cost >= COST_QUICK ? SEARCHED_DOCUMENT_BYTES : DOCUMENT_BYTES;
    if (!stream || count > most_at_once / longest) {
        call->reply.stream = stream;
        return;
    }
    size_t room = head + count * longest + PUT_SLACK;
    char *out = buffer_reserve(&call->out, room);
    if (out) {
        buffer_commit(&call->out, out + stream_read(stream, out, room));
    }
    stream_close(stream);
}

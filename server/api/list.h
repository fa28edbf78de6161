/* Sends one page of a list. It reads `offset` and `limit`, links to the next page, and refuses a
 * page that could pass --max-response. A short page is made whole, so that it can be cached, and a
 * long one is streamed. */
#pragma once

#include "server/api/call.h"
#include "server/render/json.h"

#define LIST_PARAMETERS (TAKES(BOARDS) | TAKES(FORMAT) | TAKES(OFFSET) | TAKES(LIMIT))

struct page {
    struct count offset, limit;
    const char *offset_digits; /* exact, where `offset` saturates */
    bool limited;
    size_t unpaged_length; /* of the canonical URL, before offset and limit */
};

/* Call one of these after reading every other parameter. The second leaves `limit` unread. */
bool page_read(struct call *call, struct page *page);
bool page_read_offset(struct call *call, struct page *page);

/* Writes the URL of another page of the same list to the call's `next`. */
void page_write_url(struct call *call, const struct page *page, const struct count *offset,
                    const struct count *limit);

struct list {
    const char *name; /* of the items, and of their JSON member */
    struct count total;
    struct items *items; /* standing at the page's offset; NULL if the work failed */
    struct json summary; /* in JSON; in text the call's `out` holds what comes first */
};

/* Takes over the items and the summary. */
void list_answer(struct call *call, const struct page *page, const struct list *list);

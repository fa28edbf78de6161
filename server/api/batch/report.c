#include "server/api/batch/report.h"

#include "server/render/batch.h"
#include "server/render/put.h"

#include <stdio.h>

static void write_line(struct buffer *out, struct text id, const struct reply *reply) {
    bool is_error = reply->status != 200;
    /* A grade's members follow the id. A problem goes in whole, but for its line end. */
    struct text members = is_error ? (struct text){reply->body.bytes, reply->body.length - 1}
                                   : text_after(reply->body, 1);
    buffer_reserve(out, sizeof "{\"id\":,\"error\":}\n" + id.length + members.length);
    buffer_add_string(out, "{\"id\":");
    buffer_add(out, id.bytes, id.length);
    buffer_add_string(out, is_error ? ",\"error\":" : ",");
    buffer_add(out, members.bytes, members.length);
    buffer_add_string(out, is_error ? "}\n" : "");
}

void report_row(struct batch_row *row, const struct call *check, enum format format,
                struct buffer *line) {
    if (format == FORMAT_TEXT && check->reply.status == PROBLEM_BUSY_STATUS) {
        work_fail(line->work, WORK_BUSY); /* a summary could not say which row to send again */
    } else if (format == FORMAT_TEXT) {
        row->grade = check->reply.status == 200 ? check->grade
                                                : (struct brief_grade){.outcome = OUTCOME_ERROR};
    } else {
        char number[sizeof "4294967295"];
        snprintf(number, sizeof number, "%u", row->number);
        write_line(line, row->sent.id.bytes ? row->sent.id : text_of(number), &check->reply);
    }
}

struct row_items {
    struct items items;
    struct work *work;
    const struct batch_row *next;
};

static char *write_rows(struct items *items, char *out, size_t count) {
    struct row_items *rows = (struct row_items *)items;
    for (; count > 0; count--, rows->next = rows->next->next) {
        out = put_bytes(out, rows->next->text.bytes, rows->next->text.length);
    }
    return out;
}

static void close_rows(struct items *items) {
    work_free(((struct row_items *)items)->work, items);
}

static void send_rows(struct call *call, const struct batch_row *first, uint32_t count) {
    size_t longest = 1;
    for (const struct batch_row *row = first; row; row = row->next) {
        longest = row->text.length > longest ? row->text.length : longest;
    }
    struct row_items *rows = work_alloc(&call->work, 1, sizeof *rows);
    if (rows) {
        *rows = (struct row_items){{longest, write_rows, close_rows}, &call->work, first};
        call->reply.stream = stream_open(&call->out, &rows->items, count, FORMAT_NDJSON);
    }
}

static void send_summary(struct call *call, const struct batch_row *first) {
    struct batch_summary summary = {0};
    for (const struct batch_row *row = first; row; row = row->next) {
        batch_summary_add(&summary, row->grade);
    }
    batch_summary_text(&call->out, &summary);
}

void report_send(struct call *call, const struct batch_row *first, uint32_t count) {
    if (call->format == FORMAT_TEXT) {
        send_summary(call, first);
    } else {
        send_rows(call, first, count);
    }
}

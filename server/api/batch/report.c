#include "server/api/batch/report.h"

#include "server/api/batch/csv.h"
#include "server/api/batch/summary.h"
#include "server/notation/batch/json_cursor.h"
#include "server/render/put.h"

#include <stdio.h>

static struct brief_grade brief_grade_of(const struct call *check) {
    if (check->reply.status == 200) {
        return check->grade;
    }
    /* Strict reading refuses the answers at which lenient reading stops. A row that is itself
     * unreadable never reaches the route. */
    if (check->route && check->problem.code == PROBLEM_BAD_BODY) {
        bool breaks_off = check->grade.outcome == OUTCOME_BROKEN_OFF;
        return (struct brief_grade){.outcome =
                                        breaks_off ? OUTCOME_BROKEN_OFF : OUTCOME_UNREADABLE};
    }
    return (struct brief_grade){.outcome = OUTCOME_ERROR};
}

/* The object whose `line` and `detail` say what is wrong with the answer, if anything is. */
static struct text first_fault(const struct reply *reply) {
    if (reply->status != 200) {
        return reply->body;
    }
    struct text fault = json_member(reply->body, "fault");
    return text_is(fault, "null") ? json_member(reply->body, "stopped") : fault;
}

void report_in_words(const char *name, const struct batch_row *row, const struct reply *reply,
                     struct buffer *out) {
    struct text fault = first_fault(reply);
    struct text line = json_member(fault, "line");
    struct text detail = json_member(fault, "detail");
    struct text moves = json_member(reply->body, "moves_read");
    buffer_printf(out, "%s: %s", name, verdict_names[row->grade.outcome]);
    if (line.length) {
        buffer_printf(out, ", line %.*s", (int)line.length, line.bytes);
    }
    if (!detail.length) {
        buffer_printf(out, ", %.*s move%s\n", (int)moves.length, moves.bytes,
                      text_is(moves, "1") ? "" : "s");
        return;
    }
    buffer_add_string(out, ": ");
    struct json_cursor cursor = json_cursor_on(detail);
    char *room = buffer_reserve(out, detail.length);
    if (room && json_decode_string(&cursor, room, &detail)) {
        buffer_commit(out, PUT_LITERAL(room + detail.length, "\n"));
    }
}

static void json_row(const struct row *row, const struct reply *reply, const char *line_end,
                     struct buffer *out) {
    bool is_error = reply->status != 200;
    /* A problem goes in whole, and a grade without its braces. */
    struct text members = {reply->body.bytes + !is_error, reply->body.length - (is_error ? 1 : 3)};
    buffer_reserve(out, sizeof "{\"id\":,\"meta\":,\"error\":},\n" + row->id.length +
                            row->meta.length + members.length);
    buffer_add_string(out, "{\"id\":");
    buffer_add(out, row->id.bytes, row->id.length);
    buffer_add_string(out, row->meta.bytes ? ",\"meta\":" : "");
    buffer_add(out, row->meta.bytes, row->meta.length);
    buffer_add_string(out, is_error ? ",\"error\":" : ",");
    buffer_add(out, members.bytes, members.length);
    buffer_add_string(out, line_end);
}

void report_row(struct batch_row *row, const struct call *check,
                const struct row_settings *settings, struct buffer *line) {
    row->grade = brief_grade_of(check);
    if (settings->format == FORMAT_TEXT) {
        if (check->reply.status == PROBLEM_BUSY_STATUS) {
            work_fail(line->work, WORK_BUSY); /* a summary could not say which row to send again */
        }
        return;
    }
    char number[sizeof "4294967295"];
    char meta[ROW_MAX_META];
    snprintf(number, sizeof number, "%u", row->number);
    struct row echo = {.id = row->sent.id.bytes ? row->sent.id : text_of(number)};
    if (row->sent.meta.bytes) {
        echo.meta = json_compact(row->sent.meta, meta, sizeof meta);
    }
    if (settings->format == FORMAT_CSV) {
        /* An answer that a person has yet to look at must not count as 0 in a column's mean. */
        struct text figures =
            row->grade.outcome == OUTCOME_UNREADABLE ? text_of("") : check->reply.body;
        csv_row(settings->check_route, &echo, verdict_names[row->grade.outcome], figures,
                first_fault(&check->reply), line);
    } else {
        json_row(&echo, &check->reply, settings->format == FORMAT_JSON ? "},\n" : "}\n", line);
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
        call->reply.stream = stream_open(&call->out, &rows->items, count, call->format);
    }
}

void report_send(struct call *call, const struct batch_row *first, uint32_t count) {
    struct summary summary = {0};
    for (const struct batch_row *row = first; row; row = row->next) {
        summary_add(&summary, row->grade);
    }
    if (call->format == FORMAT_TEXT) {
        summary_text(&summary, &call->out);
        return;
    }
    if (call->format == FORMAT_JSON) {
        summary_json_head(&summary, &call->out);
    } else if (call->format == FORMAT_CSV) {
        csv_header(call->route, &call->out);
    }
    send_rows(call, first, count);
}

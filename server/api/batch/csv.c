#include "server/api/batch/csv.h"

#include "server/notation/batch/json_cursor.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

enum { FIGURE_COUNT = 7, MOST_EXACT_DIGITS = 15 };

static const char *const *figures_of(const struct route *route) {
    static const char *const hanoi[FIGURE_COUNT] = {
        "score", "progress", "moves_read", "moves_played", "faults", "best_known", "first_wasted"};
    static const char *const pegs[FIGURE_COUNT] = {
        "score", "progress", "moves_read", "moves_played", "faults", "pegs_left", "lost_at"};
    return strstr(route->path, "hanoi") ? hanoi : pegs;
}

void csv_header(const struct route *route, struct buffer *out) {
    /* Without the byte order mark, Excel does not take the file for UTF-8. */
    buffer_add_string(out, "\uFEFFid,verdict");
    for (int i = 0; i < FIGURE_COUNT; i++) {
        buffer_printf(out, ",%s", figures_of(route)[i]);
    }
    buffer_add_string(out, ",line,reason,meta\r\n");
}

/* As "May 5" and "SEPT2" do. `text` is terminated. */
static bool looks_like_a_date(const char *text) {
    for (const char *month = "janfebmaraprmayjunjulaugsepoctnovdec"; *month; month += 3) {
        if (strncasecmp(text, month, 3) == 0) {
            return strpbrk(text, "0123456789") != NULL;
        }
    }
    return false;
}

/* Whether a spreadsheet surely takes it for no formula, number, date or truth value. */
static bool stays_text(struct text text) {
    uint32_t first = 0;
    text_character(text, &first);
    utf8proc_category_t category = utf8proc_category((int32_t)first);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO &&
           !text_is(text_trim(text), "true") && !text_is(text_trim(text), "false") &&
           !looks_like_a_date(text.bytes);
}

/* Quotes do not keep a cell as text, but an apostrophe before it does. `text` is terminated. */
static void add_text(struct buffer *out, struct text text) {
    buffer_add_string(out, text.length == 0 || stays_text(text) ? "\"" : "\"'");
    for (size_t i = 0; i < text.length; i++) {
        char byte = text.bytes[i];
        if (byte == '"') {
            buffer_add_string(out, "\"\"");
        } else if ((unsigned char)byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r') {
            buffer_add_string(out, "\uFFFD");
        } else {
            buffer_add(out, &byte, 1);
        }
    }
    buffer_add_string(out, "\"");
}

/* For a JSON value that a user wrote, or that may quote one. */
static void add_value(struct buffer *out, struct text value) {
    struct json_cursor cursor = json_cursor_on(value);
    enum json_kind kind = json_peek(&cursor);
    if (kind == JSON_NUMBER && value.length <= MOST_EXACT_DIGITS) {
        buffer_add(out, value.bytes, value.length);
    } else if (kind != JSON_NULL && kind != JSON_END) {
        char *decoded = work_alloc(out->work, value.length + 1, 1);
        if (decoded && kind == JSON_STRING) {
            json_decode_string(&cursor, decoded, &value);
            add_text(out, value);
        } else if (decoded) {
            add_text(out, (struct text){memcpy(decoded, value.bytes, value.length), value.length});
        }
        work_free(out->work, decoded);
    }
}

/* A count is digits in a string. */
static void add_figure(struct buffer *out, struct text figure) {
    size_t quote = figure.length && figure.bytes[0] == '"';
    if (!text_is(figure, "null")) {
        buffer_add(out, figure.bytes + quote, figure.length - 2 * quote);
    }
    buffer_add_string(out, ",");
}

void csv_row(const struct route *route, const struct row *row, const char *verdict,
             struct text grade, struct text fault, struct buffer *out) {
    add_value(out, row->id);
    buffer_printf(out, ",%s,", verdict);
    for (int i = 0; i < FIGURE_COUNT; i++) {
        add_figure(out, json_member(grade, figures_of(route)[i]));
    }
    add_figure(out, json_member(fault, "line"));
    add_value(out, json_member(fault, "detail"));
    buffer_add_string(out, ",");
    add_value(out, row->meta.bytes ? row->meta : text_of(""));
    buffer_add_string(out, "\r\n");
}

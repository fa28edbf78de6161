#include "server/notation/batch/splitter.h"

#include <string.h>

static bool is_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

/* Files that were joined have one before each part. */
static bool is_of_byte_order_mark(char byte) {
    return byte == '\xEF' || byte == '\xBB' || byte == '\xBF';
}

/* Passes what stands between rows, and returns where the next row begins, or `end`. */
static const char *find_row(struct splitter *splitter, const char *at, const char *end) {
    for (; at < end; at++) {
        bool in_array = splitter->layout == SPLIT_IN_ARRAY;
        splitter->lines_ended += *at == '\n';
        if (*at == '[' && splitter->layout == SPLIT_AT_START) {
            splitter->layout = SPLIT_IN_ARRAY;
        } else if (*at == ']' && in_array) {
            splitter->layout = SPLIT_AT_START;
        } else if (!is_space(*at) && !is_of_byte_order_mark(*at) && !(*at == ',' && in_array)) {
            splitter->layout = in_array ? SPLIT_IN_ARRAY : SPLIT_LINES;
            splitter->row_line = splitter->lines_ended + 1;
            splitter->row = (struct row_scan){.is_object = *at == '{'};
            splitter->in_row = true;
            break;
        }
    }
    return at;
}

/* Returns what follows the closing quote, or else the line's end or `end`. Strings are nearly all
 * of a batch, so this goes from quote to quote and looks back for the backslashes. */
static const char *pass_string(struct row_scan *row, const char *at, const char *end) {
    for (;;) {
        const char *quote = memchr(at, '"', (size_t)(end - at));
        const char *stop = quote ? quote : end;
        const char *line_end = memchr(at, '\n', (size_t)(stop - at));
        if (line_end) {
            return line_end;
        }
        const char *backslashes = stop;
        while (backslashes > at && backslashes[-1] == '\\') {
            backslashes--;
        }
        bool escaped = ((stop - backslashes) % 2 == 1) != (backslashes == at && row->escaped);
        row->escaped = escaped && !quote;
        if (!quote) {
            return end;
        }
        at = quote + 1;
        if (!escaped) {
            row->in_string = false;
            return at;
        }
    }
}

static bool ends_at_line_end(const struct splitter *splitter) {
    const struct row_scan *row = &splitter->row;
    bool may_go_on = splitter->layout == SPLIT_IN_ARRAY || row->is_object;
    return row->depth == 0 || !(row->spans_lines || (may_go_on && !row->in_string));
}

static bool expects_a_value(const struct row_scan *row) {
    return row->last_mark == ':' || (row->depth > 1 && strchr("[,", row->last_mark));
}

/* Whether the row ends before this byte, which is outside its strings or is a line's end. */
static bool ends_before(const struct splitter *splitter, char byte) {
    const struct row_scan *row = &splitter->row;
    switch (byte) {
    case '\n':
        return ends_at_line_end(splitter);
    case ',':
    case ']':
        return splitter->layout == SPLIT_IN_ARRAY && row->depth == 0;
    case '{':
        /* The next row follows on the same line, as curl's -d leaves it. Or this row was cut off,
         * and the next begins a line where no value can be. */
        return row->depth == 0 ? row->last_mark == '}'
                               : row->is_object && !row->line_has_mark && !expects_a_value(row);
    default:
        return false;
    }
}

/* Returns where the row ends, or where an object must be held back, or else `end`. */
static const char *pass_row(struct splitter *splitter, const char *at, const char *end) {
    struct row_scan *row = &splitter->row;
    while (at < end) {
        if (row->in_string && *at != '\n') {
            at = pass_string(row, at, end);
            continue;
        }
        if (ends_before(splitter, *at)) {
            splitter->in_row = false;
            break;
        }
        if (*at == '{' && row->may_be_cut && row->is_at_margin) {
            break;
        }
        char byte = *at++;
        row->is_at_margin = byte == '\n';
        if (byte == '\n') {
            splitter->lines_ended++;
            row->may_be_cut |=
                !row->spans_lines && row->marks > 1 && splitter->layout == SPLIT_LINES;
            row->spans_lines = true;
            row->line_has_mark = row->in_string = row->escaped = false;
        } else if (!is_space(byte)) {
            row->in_string = byte == '"';
            row->depth += byte == '{' || byte == '[';
            row->depth -= (byte == '}' || byte == ']') && row->depth > 0;
            row->marks++;
            row->last_mark = byte;
            row->line_has_mark = true;
        }
    }
    return at;
}

/* Whether the held object is a move, a message or a content block, to judge by its first name. */
static bool is_part_of_an_answer(struct text held) {
    static const char *const names[] = {"\"from\"", "\"to\"",   "\"disk\"", "\"move\"",
                                        "\"step\"", "\"role\"", "\"type\"", "\"content\""};
    bool found = false;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        found |= memmem(held.bytes, held.length, names[i], strlen(names[i])) != NULL;
    }
    return found;
}

/* NOLINTNEXTLINE(misc-no-recursion): what is fed again is too short to be released again. */
static void release_held(struct splitter *splitter) {
    char bytes[sizeof splitter->held];
    struct text held = {memcpy(bytes, splitter->held, sizeof bytes), splitter->held_length};
    splitter->held_length = 0;
    splitter->row.is_at_margin = false;
    if (!is_part_of_an_answer(held)) {
        splitter->in_row = false;
        splitter->take(splitter->context, text_of(""), true);
    }
    splitter_feed(splitter, held);
}

/* NOLINTNEXTLINE(misc-no-recursion): see release_held. */
void splitter_feed(struct splitter *splitter, struct text piece) {
    const char *end = piece.bytes + piece.length;
    for (const char *at = piece.bytes; at < end;) {
        if (splitter->held_length) {
            splitter->held[splitter->held_length++] = *at++;
            if (splitter->held_length == sizeof splitter->held) {
                release_held(splitter);
            }
            continue;
        }
        const char *start = splitter->in_row ? at : find_row(splitter, at, end);
        if (!splitter->in_row) {
            return;
        }
        at = pass_row(splitter, start, end);
        splitter->take(splitter->context, (struct text){start, (size_t)(at - start)},
                       !splitter->in_row);
        if (splitter->in_row && at < end) {
            splitter->held[splitter->held_length++] = *at++;
        }
    }
}

bool splitter_finish(struct splitter *splitter) {
    while (splitter->held_length) {
        release_held(splitter);
    }
    bool row_is_cut = splitter->in_row && (splitter->row.depth > 0 || splitter->row.in_string);
    if (splitter->in_row) {
        splitter->in_row = false;
        splitter->take(splitter->context, text_of(""), true);
    }
    splitter->row_line = splitter->lines_ended + 1;
    return splitter->layout != SPLIT_IN_ARRAY || row_is_cut;
}

/* gzip, zstd, xz, bzip2, lz4, zip (and so .xlsx) and Parquet. */
static bool is_packed(struct text start) {
    static const char *const signatures[] = {"\x1F", "\x28\xB5", "\xFD", "BZh",
                                             "\x04", "PK\x03",   "PAR1"};
    bool found = false;
    for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++) {
        size_t length = strlen(signatures[i]);
        found |= start.length >= length && memcmp(start.bytes, signatures[i], length) == 0;
    }
    return found;
}

const char *batch_why_unreadable(const char *content_type, struct text start) {
    if (content_type && strcasestr(content_type, "multipart/")) {
        return "Send the file itself, as curl's --data-binary does, and not a form.";
    }
    unsigned char first = (unsigned char)start.bytes[0];
    if (first >= 0xFE || first == 0 || (start.length > 1 && start.bytes[1] == 0)) {
        return "It looks like UTF-16. Save the batch as UTF-8.";
    }
    return is_packed(start) ? "It looks compressed. Send the batch as plain text." : NULL;
}

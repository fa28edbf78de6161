#include "server/notation/moves/values.h"

#include <errno.h>
#include <string.h>

enum {
    SPELLING_BYTES = 32 << 10, /* eight times a move with a board of 1000 disks */
    DEEPEST_NESTING = 32,      /* cJSON recurses */
    TREE_BYTES_PER_BYTE = 64,  /* more than cJSON allocates */
};

/* A value as strict JSON. What does not fit is counted, but not kept. */
struct spelling {
    size_t length;
    char bytes[SPELLING_BYTES];
};

static void put(struct spelling *spelling, int byte) {
    if (spelling->length < SPELLING_BYTES) {
        spelling->bytes[spelling->length] = (char)byte;
    }
    spelling->length++;
}

static void put_text(struct spelling *spelling, struct text text) {
    for (size_t i = 0; i < text.length; i++) {
        put(spelling, text.bytes[i]);
    }
}

/* Escapes stay as they are, but for \', which JSON lacks. */
static void put_string(struct spelling *spelling, struct text content) {
    put(spelling, '"');
    for (size_t i = 0; i < content.length; i++) {
        bool escaped = content.bytes[i] == '\\' && i + 1 < content.length;
        i += escaped;
        if (escaped ? content.bytes[i] != '\'' : content.bytes[i] == '"') {
            put(spelling, '\\');
        }
        put(spelling, content.bytes[i]);
    }
    put(spelling, '"');
}

bool value_refuse(struct reading *reading, const struct scanner *scanner, const char *expected) {
    if (scanner->at == scanner->end) {
        bool after_line_end = scanner->line > 1 && strchr("\r\n", scanner->at[-1]);
        return reading_refuse(reading, scanner->line - after_line_end,
                              "The JSON or list is cut short: %s is missing.", expected);
    }
    struct scanner rest = *scanner;
    return reading_refuse(reading, scanner->line,
                          "The JSON or list is broken: %s was expected at \"%s\".", expected,
                          text_excerpt(scanner_take_line(&rest)).text);
}

/* A straight quote is closed only by a straight one, so that curly ones may stand inside. */
static bool take_string(struct scanner *scanner, struct text *content) {
    struct glyph quote = scanner_glyph(scanner);
    struct scanner ahead = *scanner;
    scanner_next(&ahead);
    const char *start = ahead.at;
    for (bool escaped = false; ahead.at < ahead.end && *ahead.at != '\n' && *ahead.at != '\r';) {
        struct glyph next = scanner_glyph(&ahead);
        if (!escaped && next.seen_as == quote.seen_as && (quote.length > 1 || next.length == 1)) {
            *content = text_between(start, ahead.at);
            scanner->at = ahead.at + next.length;
            return true;
        }
        escaped = !escaped && *ahead.at == '\\';
        ahead.at += next.length;
    }
    return false;
}

bool value_pass_string(struct scanner *scanner) {
    struct text content;
    return take_string(scanner, &content);
}

static bool is_number(struct text text) {
    size_t at = text.bytes[0] == '-';
    bool begins_well = at < text.length && is_digit(text.bytes[at]);
    while (at < text.length && (is_digit(text.bytes[at]) || strchr(".eE+", text.bytes[at]))) {
        at++;
    }
    return begins_well && at == text.length;
}

/* A number, a word for nothing, or else unquoted text such as A->C. */
static bool spell_bare(struct scanner *scanner, struct spelling *spelling) {
    const char *start = scanner->at;
    const char *end = start;
    while (scanner->at < scanner->end && !scanner_sees(scanner, ",:[](){}\"#/\n")) {
        int passed = scanner_next(scanner);
        end = passed == ' ' || passed == '\t' ? end : scanner->at;
    }
    struct text bare = text_between(start, end);
    if (bare.length == 0) {
        return false;
    }
    if (is_number(bare)) {
        put_text(spelling, bare);
    } else if (text_is(bare, "null") || text_is(bare, "none")) {
        put_text(spelling, text_of("null"));
    } else {
        put_string(spelling, bare);
    }
    put(spelling, ' '); /* or numbers on two lines would run together */
    return true;
}

static bool spell_scalar(struct reading *reading, struct scanner *scanner,
                         struct spelling *spelling) {
    if (!scanner_sees(scanner, "\"'")) {
        return spell_bare(scanner, spelling) || value_refuse(reading, scanner, "a value");
    }
    struct text content;
    if (!take_string(scanner, &content)) {
        return value_refuse(reading, scanner, "a string that closes on its line");
    }
    put_string(spelling, content);
    return true;
}

static bool spell_value(struct reading *reading, struct scanner *scanner,
                        struct spelling *spelling) {
    char closers[DEEPEST_NESTING];
    int depth = 0;
    spelling->length = 0;
    do {
        scanner_skip_code_space(scanner);
        int next = scanner_peek(scanner);
        if (next == '[' || next == '(' || next == '{') {
            if (depth == DEEPEST_NESTING) {
                return reading_refuse(reading, scanner->line,
                                      "Brackets are nested more than %d deep.", DEEPEST_NESTING);
            }
            closers[depth++] = strchr("[](){}", scanner_next(scanner))[1];
            put(spelling, next == '{' ? '{' : '[');
        } else if (depth && next == closers[depth - 1]) {
            depth--;
            put(spelling, scanner_next(scanner) == '}' ? '}' : ']');
        } else if (depth && (next == ',' || next == ':')) {
            scanner_next(scanner);
            scanner_skip_code_space(scanner);
            if (next == ':' || scanner_peek(scanner) != closers[depth - 1]) {
                put(spelling, next);
            }
        } else if (depth && (next == GLYPH_END || scanner_sees(scanner, "])}"))) {
            return value_refuse(reading, scanner, (char[]){closers[depth - 1], '\0'});
        } else if (!spell_scalar(reading, scanner, spelling)) {
            return false;
        }
    } while (depth);
    return true;
}

/* cJSON would end a string early at \u0000, and at any \u that lacks its four digits. */
static bool has_bad_escape(struct text json) {
    enum { DIGITS = 4 };
    for (size_t i = 0; i + 1 < json.length; i++) {
        if (json.bytes[i] != '\\' || json.bytes[++i] != 'u') {
            continue;
        }
        char digits[DIGITS + 1] = "";
        if (json.length - i > DIGITS) {
            memcpy(digits, json.bytes + i + 1, DIGITS);
        }
        if (strspn(digits, "0123456789abcdefABCDEF") < DIGITS || strcmp(digits, "0000") == 0) {
            return true;
        }
    }
    return false;
}

/* cJSON returns NULL both for broken JSON and for want of memory; errno tells them apart. */
static bool parse(struct reading *reading, struct text json, size_t tree_bytes,
                  struct value *value) {
    if (has_bad_escape(json)) {
        return reading_refuse(
            reading, value->line,
            "The JSON is broken: a string holds \\u0000, or a \\u without four digits.");
    }
    if (!work_charge(reading->work, tree_bytes)) {
        return false;
    }
    const char *end = NULL;
    errno = 0;
    value->charged = tree_bytes;
    value->json = cJSON_ParseWithLengthOpts(json.bytes, json.length, &end, false);
    bool out_of_memory = errno == ENOMEM;
    if (value->json && text_trim(text_between(end, json.bytes + json.length)).length == 0) {
        return true;
    }
    value_free(reading, value);
    if (out_of_memory) {
        work_fail(reading->work, WORK_BUSY);
        return false;
    }
    return reading_refuse(reading, value->line, "The JSON or list is broken in \"%s\".",
                          text_excerpt(value->text).text);
}

static bool read_if_it_fits(struct reading *reading, struct scanner *scanner, struct value *value) {
    struct spelling spelling;
    scanner_skip_code_space(scanner);
    *value = (struct value){.text.bytes = scanner->at, .line = scanner->line};
    if (work_failed(reading->work) || !spell_value(reading, scanner, &spelling)) {
        return false;
    }
    value->text = text_between(value->text.bytes, scanner->at);
    if (spelling.length <= SPELLING_BYTES) {
        return parse(reading, (struct text){spelling.bytes, spelling.length},
                     (spelling.length + 1) * TREE_BYTES_PER_BYTE, value);
    }
    return true;
}

bool value_read(struct reading *reading, struct scanner *scanner, struct value *value) {
    if (!read_if_it_fits(reading, scanner, value)) {
        return false;
    }
    if (value->json) {
        return true;
    }
    if (value->text.bytes[0] == '"') { /* a string costs no more than its length */
        return parse(reading, value->text, value->text.length + sizeof(cJSON), value);
    }
    return reading_refuse(reading, value->line, "\"%s\" is too long for one move: over %d KiB.",
                          text_excerpt(value->text).text, SPELLING_BYTES >> 10);
}

void value_free(struct reading *reading, struct value *value) {
    cJSON_Delete(value->json);
    work_refund(reading->work, value->charged);
    value->json = NULL;
    value->charged = 0;
}

bool value_skip(struct reading *reading, struct scanner *scanner) {
    struct value value;
    if (!read_if_it_fits(reading, scanner, &value)) {
        return false;
    }
    value_free(reading, &value);
    return true;
}

#include "server/notation/batch/row.h"

#include "server/notation/batch/json_cursor.h"

#include <string.h>

struct members {
    bool has_id, has_puzzle, has_answer;
};

static bool read_id(struct json_cursor *cursor, struct row *row, struct complaint *why) {
    enum json_kind kind = json_peek(cursor);
    struct text id;
    if (!json_pass_value(cursor, &id)) {
        return false;
    }
    if (kind == JSON_NULL) {
        return true;
    }
    if (kind != JSON_NUMBER && !(kind == JSON_STRING && text_is_plain_utf8(id))) {
        return complain(why, "Its id, %s, is neither a number nor a string in UTF-8.",
                        text_excerpt(id).text);
    }
    row->id = id;
    return true;
}

static bool read_puzzle(struct json_cursor *cursor, struct row *row, struct complaint *why) {
    enum json_kind kind = json_peek(cursor);
    struct text value;
    if (kind == JSON_STRING) {
        return json_decode_string(cursor, &row->puzzle);
    }
    return json_pass_value(cursor, &value) &&
           (kind == JSON_NULL ||
            complain(why, "Its puzzle, %s, is not a query in a string, such as \"n=3\".",
                     text_excerpt(value).text));
}

static bool read_answer(struct json_cursor *cursor, struct row *row, struct complaint *why) {
    enum json_kind kind = json_peek(cursor);
    struct text value;
    if (kind == JSON_STRING) {
        return json_decode_string(cursor, &row->answer);
    }
    if (kind == JSON_ARRAY || kind == JSON_OBJECT) {
        return json_pass_value(cursor, &row->answer);
    }
    return json_pass_value(cursor, &value) &&
           (kind == JSON_NULL ||
            complain(why, "Its answer, %s, is not text, a list of moves or null.",
                     text_excerpt(value).text));
}

static bool is_named(struct text name, const char *word) {
    return name.length == strlen(word) && memcmp(name.bytes, word, name.length) == 0;
}

static bool is_first(bool *seen, struct text name, struct complaint *why) {
    bool first = !*seen;
    *seen = true;
    return first || complain(why, "It has \"%s\" twice.", text_excerpt(name).text);
}

static bool read_member(struct json_cursor *cursor, struct row *row, struct members *members,
                        struct complaint *why) {
    struct text name;
    if (!json_decode_string(cursor, &name) || !json_accept(cursor, ':')) {
        return false;
    }
    if (is_named(name, "id")) {
        return is_first(&members->has_id, name, why) && read_id(cursor, row, why);
    }
    if (is_named(name, "puzzle")) {
        return is_first(&members->has_puzzle, name, why) && read_puzzle(cursor, row, why);
    }
    if (is_named(name, "answer")) {
        return is_first(&members->has_answer, name, why) && read_answer(cursor, row, why);
    }
    struct text ignored;
    return json_pass_value(cursor, &ignored);
}

static bool read_members(struct json_cursor *cursor, struct row *row, struct members *members,
                         struct complaint *why) {
    if (json_accept(cursor, '}')) {
        return true;
    }
    do {
        if (!read_member(cursor, row, members, why)) {
            return false;
        }
    } while (json_accept(cursor, ','));
    return json_accept(cursor, '}');
}

bool row_read(char *bytes, size_t length, struct row *row, struct complaint *why) {
    char *end = bytes + length;
    struct json_cursor cursor = {bytes, end};
    struct members members = {0};
    *row = (struct row){.puzzle = text_of(""), .answer = text_of("")};
    why->text[0] = '\0';
    if (!json_accept(&cursor, '{')) {
        return complain(why,
                        "%s is not a JSON object, such as {\"puzzle\":\"n=3\",\"answer\":\"…\"}.",
                        text_excerpt(text_trim((struct text){bytes, length})).text);
    }
    if (read_members(&cursor, row, &members, why) && json_peek(&cursor) == JSON_END) {
        return members.has_answer ||
               complain(why, "It has no \"answer\". For an answer that was not given, write null.");
    }
    struct text rest = text_trim((struct text){cursor.at, (size_t)(cursor.end - cursor.at)});
    if (why->text[0]) {
        return false;
    }
    return rest.length
               ? complain(why, "Its JSON is broken at: %s", text_excerpt(rest).text)
               : complain(why, "Its JSON breaks off. In a string, write a line's end as \\n.");
}

#include "server/notation/batch/row.h"

#include "server/notation/batch/chat.h"
#include "server/notation/batch/json_cursor.h"

#include <string.h>

enum member { ID, META, PUZZLE, ANSWER, OTHER };

/* A member's value. A puzzle or an answer in a string is decoded, and any other is as written. */
struct value {
    enum json_kind kind; /* JSON_END if the row has no such member */
    struct text text;
};

static enum member member_named(struct text name) {
    static const char *const names[] = {"id", "meta", "puzzle", "answer"};
    enum member member = ID;
    while (member < OTHER && (name.length != strlen(names[member]) ||
                              memcmp(name.bytes, names[member], name.length) != 0)) {
        member++;
    }
    return member;
}

/* False if the JSON is broken. */
static bool read_members(struct json_cursor *cursor, char *bytes, struct value values[OTHER + 1],
                         struct complaint *why) {
    if (json_accept(cursor, '}')) {
        return true;
    }
    do {
        struct text name;
        if (!json_decode_string(cursor, bytes + (cursor->at - bytes), &name) ||
            !json_accept(cursor, ':')) {
            return false;
        }
        enum member member = member_named(name);
        struct value value = {.kind = json_peek(cursor)};
        bool is_text = value.kind == JSON_STRING && (member == PUZZLE || member == ANSWER);
        if (is_text ? !json_decode_string(cursor, bytes + (cursor->at - bytes), &value.text)
                    : !json_pass_value(cursor, &value.text)) {
            return false;
        }
        if (member != OTHER && values[member].kind != JSON_END) {
            complain(why, "It has \"%s\" twice.", text_excerpt(name).text);
        } else {
            values[member] = value;
        }
    } while (json_accept(cursor, ','));
    return json_accept(cursor, '}');
}

static bool is_given(struct value value) {
    return value.kind != JSON_END && value.kind != JSON_NULL;
}

static void take_id(struct value id, struct row *row, struct complaint *why) {
    if (id.kind == JSON_NUMBER || (id.kind == JSON_STRING && text_is_plain_utf8(id.text))) {
        row->id = id.text;
    } else if (is_given(id)) {
        complain(why, "Its id, %s, is neither a number nor a string in UTF-8.",
                 text_excerpt(id.text).text);
    }
}

static void take_meta(struct text meta, struct row *row, struct complaint *why) {
    char room[ROW_MAX_META];
    struct text compact = json_compact(meta, room, sizeof room);
    if (!compact.bytes) {
        complain(why, "Its meta is over %d KiB.", ROW_MAX_META >> 10);
    } else if (!text_is_plain_utf8(compact)) {
        complain(why, "Its meta, %s, is not JSON in UTF-8.", text_excerpt(compact).text);
    } else {
        row->meta = meta;
    }
}

static bool take_puzzle(struct value puzzle, struct row *row, struct complaint *why) {
    if (puzzle.kind == JSON_STRING) {
        row->puzzle = puzzle.text;
        return true;
    }
    return !is_given(puzzle) ||
           complain(why, "Its puzzle, %s, is not a query in a string, such as \"n=3\".",
                    text_excerpt(puzzle.text).text);
}

static bool take_answer(struct value answer, char *bytes, struct row *row, struct complaint *why) {
    switch (answer.kind) {
    case JSON_END:
        return complain(why, "It has no \"answer\". For an answer that was not given, write null.");
    case JSON_NULL:
        return true;
    case JSON_STRING:
        row->answer = answer.text;
        return true;
    case JSON_ARRAY:
    case JSON_OBJECT:
        row->answer = answer.text;
        return chat_unwrap(&row->answer, bytes + (answer.text.bytes - bytes), why);
    default:
        return complain(why, "Its answer, %s, is not text, a list of moves, a chat or null.",
                        text_excerpt(answer.text).text);
    }
}

bool row_read(char *bytes, size_t length, struct row *row, struct complaint *why) {
    struct json_cursor cursor = json_cursor_on((struct text){bytes, length});
    struct value values[OTHER + 1] = {0};
    *row = (struct row){.puzzle = text_of(""), .answer = text_of("")};
    why->text[0] = '\0';
    if (!json_accept(&cursor, '{')) {
        return complain(why,
                        "%s is not a JSON object, such as {\"puzzle\":\"n=3\",\"answer\":\"…\"}.",
                        text_excerpt(text_trim((struct text){bytes, length})).text);
    }
    row->is_object = read_members(&cursor, bytes, values, why) && json_peek(&cursor) == JSON_END;
    take_id(values[ID], row, why);
    if (values[META].kind != JSON_END) {
        take_meta(values[META].text, row, why);
    }
    if (row->is_object) {
        return !why->text[0] && take_puzzle(values[PUZZLE], row, why) &&
               take_answer(values[ANSWER], bytes, row, why);
    }
    struct text rest = text_trim((struct text){cursor.at, (size_t)(cursor.end - cursor.at)});
    return rest.length
               ? complain(why, "Its JSON is broken at: %s", text_excerpt(rest).text)
               : complain(why, "Its JSON breaks off. In a string, write a line's end as \\n.");
}

#include "server/notation/batch/chat.h"

#include "server/notation/batch/json_cursor.h"

/* Steps through a list of objects, and takes an object alone as a list of one. It stops at any
 * other item, so that a long list of moves is not walked. */
static bool next_object(struct json_cursor *cursor, struct text *object) {
    return (json_peek(cursor) == JSON_OBJECT ? json_pass_value(cursor, object)
                                             : json_next_item(cursor, object)) &&
           object->bytes[0] == '{';
}

/* Moves may be objects too, but they have neither of these. */
static bool is_of_a_chat(struct text value) {
    struct json_cursor cursor = json_cursor_on(value);
    struct text first;
    return next_object(&cursor, &first) &&
           (json_member(first, "role").length || json_member(first, "type").length);
}

/* Narrows a list of messages to the content of the assistant's last. */
static bool choose_message(struct text *value, struct complaint *why) {
    struct json_cursor cursor = json_cursor_on(*value);
    struct text last = {0};
    bool has_messages = false;
    for (struct text message; next_object(&cursor, &message);) {
        struct text role = json_member(message, "role");
        has_messages |= role.length > 0;
        last = text_is(role, "\"assistant\"") ? message : last;
    }
    if (last.bytes) {
        struct text content = json_member(last, "content");
        *value = content.length ? content : json_member(last, "parts");
    }
    return last.bytes || !has_messages ||
           complain(why, "Its answer is a chat with no message whose role is \"assistant\".");
}

/* Narrows a list of blocks to their text, with each block on a new line. */
static void join_blocks(struct text *value, char *out) {
    struct json_cursor cursor = json_cursor_on(*value);
    char *end = out;
    bool has_blocks = false;
    for (struct text block; next_object(&cursor, &block);) {
        struct text type = json_member(block, "type");
        bool is_text = text_is(type, "\"text\"") || text_is(type, "\"output_text\"");
        struct json_cursor string = json_cursor_on(json_member(block, "text"));
        has_blocks |= is_text || text_is(type, "\"thinking\"") || text_is(type, "\"reasoning\"");
        if (is_text && json_peek(&string) == JSON_STRING) {
            if (end > out && end[-1] != '\n') {
                *end++ = '\n';
            }
            struct text text;
            json_decode_string(&string, end, &text);
            end += text.length;
        }
    }
    *value = has_blocks ? (struct text){out, (size_t)(end - out)} : *value;
}

bool chat_unwrap(struct text *answer, char *out, struct complaint *why) {
    if (!is_of_a_chat(*answer)) {
        return true;
    }
    if (!choose_message(answer, why)) {
        return false;
    }
    struct json_cursor content = json_cursor_on(*answer);
    if (json_peek(&content) == JSON_STRING) {
        return json_decode_string(&content, out, answer);
    }
    if (json_peek(&content) == JSON_NULL) {
        answer->length = 0;
    }
    join_blocks(answer, out);
    return true;
}

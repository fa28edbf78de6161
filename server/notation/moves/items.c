#include "server/notation/moves/items.h"

#include "server/notation/moves/fields.h"
#include "server/notation/moves/phrases.h"
#include "server/notation/moves/values.h"

#include <math.h>

enum { PAIR = 2, TRIPLE = 3 };

static enum role role_in_tuple(const struct reading *reading, int size, int index) {
    if (size == PAIR) {
        return index == 0 ? ROLE_FROM : ROLE_TO;
    }
    return reading->vocabulary->triple[index];
}

/* The longest lists are of tuples such as [1, 2, 3], on which cJSON would spend ten times as long
 * as all else. Returns how many numbers this one has, or 0 to leave anything unusual to cJSON. */
static int scan_plain_tuple(struct scanner *scanner, int32_t numbers[TRIPLE]) {
    enum { MOST_DIGITS = 4 };
    const char *at = scanner->at;
    const char *end = scanner->end;
    if (at == end || (*at != '[' && *at != '(')) {
        return 0;
    }
    char closer = *at++ == '[' ? ']' : ')';
    for (int size = 1; size <= TRIPLE; size++) {
        at += at < end && *at == ' ';
        const char *digits = at;
        int32_t number = 0;
        while (at < end && is_digit(*at) && at - digits < MOST_DIGITS) {
            number = number * 10 + (*at++ - '0');
        }
        numbers[size - 1] = number;
        if (at == digits || at == end) {
            return 0;
        }
        if (*at == closer && size >= PAIR) {
            scanner->at = at + 1;
            return size;
        }
        if (*at++ != ',') {
            return 0;
        }
    }
    return 0;
}

static bool take_plain_tuple(struct reading *reading, const int32_t *numbers, int size,
                             uint32_t line) {
    int32_t values[ROLE_COUNT] = {[ROLE_OVER] = WRITTEN_ABSENT, [ROLE_DISK] = WRITTEN_ABSENT};
    for (int i = 0; i < size; i++) {
        values[role_in_tuple(reading, size, i)] = numbers[i];
    }
    struct written_move move = {.from = reading_numeral(reading, values[ROLE_FROM]),
                                .to = reading_numeral(reading, values[ROLE_TO]),
                                .over.number = WRITTEN_ABSENT,
                                .disk = values[ROLE_DISK],
                                .line = line};
    if (values[ROLE_OVER] != WRITTEN_ABSENT) {
        move.over = reading_numeral(reading, values[ROLE_OVER]);
    }
    return reading_take(reading, &move);
}

/* False for what cannot be a place or a disk. */
static bool token_of(const struct reading *reading, const cJSON *json, struct token *token) {
    if (cJSON_IsString(json)) {
        *token = field_value(reading, text_of(json->valuestring));
        return true;
    }
    if (cJSON_IsNumber(json) && json->valuedouble == floor(json->valuedouble)) {
        double number = fmin(fmax(json->valuedouble, -WRITTEN_LARGEST), WRITTEN_LARGEST);
        *token = (struct token){.kinds = TOKEN_NUMBER, .number = (int32_t)number};
        return true;
    }
    return cJSON_IsNull(json);
}

static bool read_tuple(struct reading *reading, const cJSON *tuple, const struct value *item,
                       struct token disk) {
    int size = cJSON_GetArraySize(tuple);
    struct draft draft = {.line = item->line, .values[ROLE_DISK] = disk};
    bool readable = size == PAIR || size == TRIPLE;
    int index = 0;
    for (const cJSON *json = tuple->child; json && readable; json = json->next) {
        struct token *value = &draft.values[role_in_tuple(reading, size, index++)];
        readable = !value->kinds && token_of(reading, json, value) && value->kinds;
    }
    if (!readable || draft_may_begin_with_disk(&draft)) {
        return reading_refuse_move(reading, item->line, item->text);
    }
    return reading_take_draft(reading, &draft);
}

static bool read_tuple_or_string(struct reading *reading, const cJSON *json,
                                 const struct value *item, struct token disk) {
    if (json && cJSON_IsArray(json)) {
        if (cJSON_GetArraySize(json) != 1) {
            return read_tuple(reading, json, item, disk);
        }
        json = json->child; /* [A C] has been spelled as ["A C"] */
    }
    if (!json || !cJSON_IsString(json)) {
        return reading_refuse_move(reading, item->line, item->text);
    }
    return phrases_read_moves(
        reading,
        (struct line){.text = text_of(json->valuestring), .number = item->line, .disk = disk});
}

static bool read_object(struct reading *reading, const struct value *item) {
    struct draft draft = {.line = item->line};
    const cJSON *whole_move = NULL; /* as in {"step": 1, "move": "A->C"} */
    for (const cJSON *member = item->json->child; member; member = member->next) {
        struct text name = text_of(member->string);
        enum role role = field_role(reading, name);
        if (role && draft.values[role].kinds) {
            return reading_refuse(reading, item->line,
                                  "\"%s\" says again what another member of this move says.",
                                  text_excerpt(name).text);
        }
        if (role ? !token_of(reading, member, &draft.values[role])
                 : cJSON_IsArray(member) && field_may_hold_list(reading, name)) {
            return reading_refuse_move(reading, item->line, item->text);
        }
        if (!role && !whole_move && !cJSON_IsNumber(member) && field_holds_moves(reading, name)) {
            whole_move = member;
        }
    }
    if (draft.values[ROLE_FROM].kinds || draft.values[ROLE_TO].kinds) {
        return reading_take_draft(reading, &draft);
    }
    return read_tuple_or_string(reading, whole_move, item, draft.values[ROLE_DISK]);
}

bool item_read(struct reading *reading, struct scanner *scanner) {
    int32_t numbers[TRIPLE];
    int size = scan_plain_tuple(scanner, numbers);
    if (size) {
        return take_plain_tuple(reading, numbers, size, scanner->line);
    }
    struct value item;
    if (!value_read(reading, scanner, &item)) {
        return false;
    }
    bool read = cJSON_IsObject(item.json)
                    ? read_object(reading, &item)
                    : read_tuple_or_string(reading, item.json, &item, (struct token){0});
    value_free(reading, &item);
    return read;
}

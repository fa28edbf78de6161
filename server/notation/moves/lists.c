#include "server/notation/moves/lists.h"

#include "server/notation/moves/document.h"
#include "server/notation/moves/items.h"
#include "server/notation/moves/values.h"

bool list_begins(struct text text) {
    enum { LONGEST_QUOTED_PLACE = 3 };
    struct scanner scanner = scanner_of(text, 0);
    int opener = scanner_next(&scanner);
    if (opener != '[' && opener != '(' && opener != '{') {
        return false;
    }
    scanner_skip_code_space(&scanner);
    if (scanner.at == scanner.end) {
        return true;
    }
    if (opener == '{') {
        scanner_skip(&scanner, "abcdefghijklmnopqrstuvwxyz_ ");
        return scanner_sees(&scanner, "\"':");
    }
    if (scanner_sees(&scanner, "\"'")) { /* ["A->C", ...], but not ["A", "C"] */
        int quote = scanner_next(&scanner);
        for (int i = 0; i < LONGEST_QUOTED_PLACE; i++) {
            if (scanner_next(&scanner) == quote) {
                return false;
            }
        }
        return opener == '[';
    }
    if (scanner_accept(&scanner, ']')) { /* [], but not a check box */
        scanner_skip(&scanner, " \t;.`");
        return scanner.at == scanner.end;
    }
    return scanner_sees(&scanner, "[({");
}

/* After an item or a member: passes a comma, unless the closing bracket is next. */
static bool pass_comma(struct reading *reading, struct scanner *scanner, char closer) {
    scanner_skip_code_space(scanner);
    if (scanner_accept(scanner, ',')) {
        scanner_skip_code_space(scanner);
        return true;
    }
    char expected[] = "a comma or ?";
    expected[sizeof expected - 2] = closer;
    return scanner_peek(scanner) == closer || value_refuse(reading, scanner, expected);
}

static bool read_items(struct reading *reading, struct scanner *scanner) {
    if (!reading_may_begin_list(reading, scanner->line)) {
        return false;
    }
    char closer = scanner_next(scanner) == '[' ? ']' : ')';
    scanner_skip_code_space(scanner);
    while (!scanner_accept(scanner, closer)) {
        if (!item_read(reading, scanner) || !pass_comma(reading, scanner, closer)) {
            return false;
        }
    }
    reading->has_whole_list = true;
    return true;
}

static bool read_list_or_string(struct reading *reading, struct scanner *scanner) {
    if (scanner_sees(scanner, "[(")) {
        return read_items(reading, scanner);
    }
    uint32_t outer_line = reading->string_line;
    reading->string_line = outer_line ? outer_line : scanner->line;
    bool read =
        reading_may_begin_list(reading, scanner->line) && document_read_string(reading, scanner);
    reading->string_line = outer_line;
    reading->has_whole_list = true;
    return read;
}

/* Objects that wrap a list */

enum key { KEY_OTHER, KEY_MOVES, KEY_GAMES, KEY_ANSWER };

struct wrapper {
    bool has_moves;
    int answers; /* members that may hold the moves, in want of "moves" */
    enum key answer_key;
    struct scanner answer;
};

static enum key key_named(struct text name) {
    static const char *const answers[] = {"solution", "answer",   "steps", "jumps",
                                          "result",   "sequence", "game"};
    for (size_t i = 0; i < sizeof answers / sizeof *answers; i++) {
        if (text_is(name, answers[i])) {
            return KEY_ANSWER;
        }
    }
    if (text_is(name, "games")) {
        return KEY_GAMES;
    }
    return text_is(name, "moves") ? KEY_MOVES : KEY_OTHER;
}

static bool read_key(struct reading *reading, struct scanner *scanner, enum key *key) {
    struct value name;
    if (!value_read(reading, scanner, &name)) {
        return false;
    }
    bool is_name = cJSON_IsString(name.json);
    *key = is_name ? key_named(text_of(name.json->valuestring)) : KEY_OTHER;
    value_free(reading, &name);
    scanner_skip_code_space(scanner);
    if (!is_name || !scanner_accept(scanner, ':')) {
        return value_refuse(reading, scanner, "a name and a colon");
    }
    scanner_skip_code_space(scanner);
    return true;
}

/* Passes an object, and reads its "moves" on the way. */
static bool read_members(struct reading *reading, struct scanner *scanner, struct wrapper *found) {
    *found = (struct wrapper){0};
    scanner_next(scanner);
    scanner_skip_code_space(scanner);
    while (!scanner_accept(scanner, '}')) {
        enum key key = KEY_OTHER;
        if (!read_key(reading, scanner, &key)) {
            return false;
        }
        bool is_moves = key == KEY_MOVES && scanner_sees(scanner, "[(\"'");
        found->has_moves |= is_moves;
        if ((key == KEY_ANSWER && scanner_sees(scanner, "[({\"'")) ||
            (key == KEY_GAMES && scanner_sees(scanner, "["))) {
            found->answers++;
            found->answer_key = key;
            found->answer = *scanner;
        }
        if (!(is_moves ? read_list_or_string(reading, scanner) : value_skip(reading, scanner)) ||
            !pass_comma(reading, scanner, '}')) {
            return false;
        }
    }
    return true;
}

/* Moves the scanner from a list of games to its only game. */
static bool enter_only_game(struct reading *reading, struct scanner *games) {
    scanner_next(games);
    scanner_skip_code_space(games);
    struct scanner after = *games;
    bool has_game = scanner_peek(games) == '{';
    if (has_game && (!value_skip(reading, &after) || !pass_comma(reading, &after, ']'))) {
        return false;
    }
    return (has_game && scanner_peek(&after) == ']') ||
           reading_refuse(reading, after.line,
                          "\"games\" must hold exactly one game. Ask for one with limit=1.");
}

/* Follows members such as "solution" inwards until one has the moves. */
static bool read_answer(struct reading *reading, struct wrapper found, uint32_t line) {
    enum { MOST_WRAPPERS = 3 };
    for (int depth = 0; depth < MOST_WRAPPERS && !found.has_moves && found.answers == 1; depth++) {
        struct scanner answer = found.answer;
        if (found.answer_key == KEY_GAMES && !enter_only_game(reading, &answer)) {
            return false;
        }
        if (scanner_peek(&answer) != '{') {
            return read_list_or_string(reading, &answer);
        }
        if (!read_members(reading, &answer, &found)) {
            return false;
        }
    }
    return found.has_moves ||
           reading_refuse(reading, line,
                          "It is not clear where this object has its moves. Put them in a member "
                          "called \"moves\".");
}

/* NDJSON, or the same spread over lines by jq. */
static bool read_run_of_objects(struct reading *reading, struct scanner *scanner) {
    struct scanner next = *scanner;
    while (scanner_peek(&next) == '{') {
        if (!item_read(reading, &next)) {
            return false;
        }
        scanner_accept(&next, ',');
        *scanner = next;
        scanner_skip(&next, " \t\n");
    }
    return true;
}

bool list_read(struct reading *reading, struct scanner *scanner) {
    if (scanner_peek(scanner) != '{') {
        return read_items(reading, scanner);
    }
    struct scanner start = *scanner;
    struct wrapper found;
    if (!read_members(reading, scanner, &found)) {
        return false;
    }
    if (found.has_moves || found.answers) {
        return read_answer(reading, found, start.line);
    }
    *scanner = start;
    return read_run_of_objects(reading, scanner);
}

#include "server/notation/moves/classify/lists.h"

#include "server/notation/moves/classify/items.h"
#include "server/notation/moves/classify/json.h"

static bool list_begins(struct text text) {
    struct scanner scanner = scanner_of(text, 0);
    int opener = scanner_next(&scanner);

    if (!json_skip_space(&scanner) || scanner.at == scanner.end) {
        return true;
    }
    int quote = scanner_sees(&scanner, "\"'") ? scanner_next(&scanner) : 0;
    const char *first = scanner.at;
    while (is_letter(scanner_peek(&scanner)) || is_digit(scanner_peek(&scanner)) ||
           scanner_peek(&scanner) == '_') {
        scanner.at++;
    }
    if (opener == '{') {
        scanner_skip(&scanner, " ");
        return quote || scanner_sees(&scanner, ":\xE2");
    }
    if (quote) { /* ["A->C", ...], but not ["A", "C"] */
        return opener == '[' && scanner_peek(&scanner) != quote;
    }
    if (scanner.at == first && scanner_accept(&scanner, ']')) { /* [], but not a check box */
        scanner_skip(&scanner, " \t.`");
        return scanner.at == scanner.end || *scanner.at == ';';
    }
    return scanner.at == first ? scanner_sees(&scanner, "[({") : scanner_peek(&scanner) == '(';
}

/* "", "The answer is", "X =", "Result: (1,". */
static bool introduces_list(struct parser *parser, struct text words, token_kinds *said) {
    struct tokens tokens;
    token_kinds last = TOKEN_COLON;
    tokens_start(&tokens, &parser->vocabulary, words);
    for (*said = 0; !tokens_see(&tokens, 0, TOKEN_END); tokens_pass(&tokens, 1)) {
        if (last & TOKEN_COLON &&
            TOKENS_MATCH(&tokens, 0, TOKEN_OPEN, TOKEN_ANY, TOKEN_COMMA, TOKEN_END)) {
            break;
        }
        last = tokens_peek(&tokens, 0)->kinds;
        *said |= last;
    }
    token_kinds other_subject =
        *said & WORD_ANSWER ? TOKEN_ARROW : WORD_WHOLE | WORD_STEP | TOKEN_LINK | TOKEN_NUMBER;
    return last & (TOKEN_COLON | WORD_IS | WORD_ANSWER) &&
           !(*said & (WORD_STATE | WORD_EXAMPLE | WORD_DOUBT | other_subject));
}

const char *list_find(struct parser *parser, struct text line, token_kinds *said) {
    enum { LONGEST_INTRODUCTION = 200, MOST_BRACKETS = 3 }; /* as in "moves: number[][] = [" */
    size_t length = text_up_to(line, LONGEST_INTRODUCTION).length;
    for (size_t i = 0, brackets = 0; i < length && brackets < MOST_BRACKETS; i++) {
        bool is_bracket = is_among(line.bytes[i], "[({") && (!i || line.bytes[i - 1] != '\\');
        brackets += is_bracket;
        if (is_bracket && list_begins(text_after(line, i))) {
            return introduces_list(parser, text_up_to(line, i), said) ? line.bytes + i : NULL;
        }
    }
    return NULL;
}

bool list_has_value(struct parser *parser, struct text list) {
    enum { ENOUGH_BYTES = 1024 };
    struct scanner scanner = scanner_of(text_after(text_up_to(list, ENOUGH_BYTES), 1), 0);
    struct tokens tokens;
    json_skip_space(&scanner);
    tokens_start(&tokens, &parser->vocabulary, scanner_rest(&scanner));
    token_kinds said = tokens_skip(&tokens, TOKEN_WORD | TOKEN_OPEN | TOKEN_COMMA | TOKEN_ELLIPSIS);
    return !tokens_see(&tokens, 0, TOKEN_CLOSE) ||
           (said & TOKEN_NAME && !(said & WORD_PIECE) && !tokens_see(&tokens, 2, TOKEN_ELLIPSIS));
}

static void note_flaw(struct entry *entry, enum cause cause, struct scanner where) {
    if (cause && !entry->flaw.cause) {
        entry->flaw = (struct flaw){cause, where.line, scanner_rest(&where)};
    }
}

static void read_items(struct parser *parser, struct scanner *scanner, struct entry *entry) {
    struct scanner start = *scanner;
    char closer = scanner_next(scanner) == '[' ? ']' : ')';
    enum cause cause = CAUSE_NONE;
    while (!cause && !work_failed(parser->tape.work)) {
        items_read_plain(parser, scanner);
        const char *at = scanner->at;
        if (!json_skip_space(scanner)) {
            cause = CAUSE_OMISSION;
        } else if (scanner_accept(scanner, closer)) {
            return;
        } else if (scanner->at == at) {
            cause = at == scanner->end ? CAUSE_CUT_SHORT : item_read(parser, scanner, entry);
            cause = cause ? cause : json_pass_comma(scanner, closer);
        }
    }
    if (cause == CAUSE_CUT_SHORT && !entry->flaw.cause) { /* on the last line that has anything */
        struct text list = text_trim(scanner_rest(&start));
        const char *line_end = memrchr(list.bytes, '\n', list.length);
        scanner_move_to(&start, line_end ? line_end + 1 : start.at);
    }
    note_flaw(entry, cause, cause == CAUSE_CUT_SHORT ? start : *scanner);
}

/* Objects that wrap a list */

enum key { KEY_OTHER, KEY_ANSWER, KEY_GAMES, KEY_MOVES };

static enum key key_named(struct text name) {
    if (name.length > 2 && is_among(*name.bytes, "\"'")) {
        name = (struct text){name.bytes + 1, name.length - 2};
    }
    if (text_is_among(name,
                      "solution answer steps jumps result game sequence plan content response")) {
        return KEY_ANSWER;
    }
    return text_is(name, "moves") ? KEY_MOVES : text_is(name, "games") ? KEY_GAMES : KEY_OTHER;
}

struct wrapper {
    enum key key;         /* of the member that holds the moves */
    struct scanner value; /* at that member's value */
    int candidates;
};

/* Passes members up to the value of "moves", or else to the end of the object. */
static enum cause find_moves(struct scanner *scanner, struct wrapper *found) {
    *found = (struct wrapper){0};
    enum cause cause = json_skip_space(scanner) ? CAUSE_NONE : CAUSE_OMISSION;
    while (!cause && !scanner_accept(scanner, '}')) {
        struct text text;
        if ((cause = json_take_key(scanner, &text))) {
            break;
        }
        enum key key = scanner_sees(scanner, "[({\"'") ? key_named(text) : KEY_OTHER;
        if (key) {
            *found = (struct wrapper){key, *scanner, key == KEY_MOVES ? 1 : found->candidates + 1};
        }
        if (key == KEY_MOVES) {
            break;
        }
        cause = json_take_value(scanner, false, &text) ? json_pass_comma(scanner, '}')
                                                       : CAUSE_CUT_SHORT;
    }
    return cause;
}

/* Follows members such as "solution" inwards, to a list or a string. */
static enum cause unwrap(struct wrapper *found) {
    enum { MOST_WRAPPERS = 3 };
    for (int depth = 0; depth < MOST_WRAPPERS && found->candidates == 1; depth++) {
        struct scanner inner = found->value;
        if (found->key == KEY_GAMES) {
            struct text game;
            inner.at++;
            json_skip_space(&inner);
            struct scanner after = inner;
            if (scanner_peek(&inner) != '{' || !json_take_value(&after, false, &game) ||
                json_pass_comma(&after, ']') || scanner_peek(&after) != ']') {
                return CAUSE_SEVERAL_GAMES;
            }
        }
        if (!scanner_accept(&inner, '{')) {
            return CAUSE_NONE;
        }
        find_moves(&inner, found);
    }
    return CAUSE_UNCLEAR_OBJECT;
}

static void read_wrapped(struct parser *parser, struct scanner *scanner, struct wrapper found,
                         struct entry *entry) {
    bool is_open = found.key == KEY_MOVES; /* so the scanner is at its value */
    struct scanner start = found.value;
    note_flaw(entry, unwrap(&found), start);
    if (entry->flaw.cause) {
        return;
    }
    if (scanner_sees(&found.value, "[(")) {
        read_items(parser, &found.value, entry);
    } else {
        item_read(parser, &found.value, entry);
    }
    *scanner = found.value; /* later members are read as any text is */
    if (is_open) {
        struct scanner rest = found.value;
        enum cause cause = json_pass_comma(&rest, '}');
        cause = cause ? cause : find_moves(&rest, &found);
        note_flaw(entry, found.key == KEY_MOVES && !cause ? CAUSE_SECOND_LIST : cause,
                  rest.at == rest.end ? start : rest);
    }
}

static void read_list_or_object(struct parser *parser, struct scanner *scanner,
                                struct entry *entry) {
    struct scanner start = *scanner;
    struct wrapper found;
    entry->style = STYLE_LIST;
    entry->flaw.cause = CAUSE_NONE;
    if (!scanner_accept(scanner, '{')) {
        read_items(parser, scanner, entry);
    } else {
        enum cause cause = find_moves(scanner, &found);
        if (found.candidates) {
            read_wrapped(parser, scanner, found, entry);
        } else if (!cause) {
            struct scanner object = start;
            entry->style = STYLE_OBJECT;
            item_read(parser, &object, entry);
        }
        note_flaw(entry, cause, start);
    }
    if (entry->style == STYLE_LIST) {
        entry->step = entry->last_step = NO_STEP;
    }
}

const char *list_read(struct parser *parser, struct scanner *scanner, struct entry *entry) {
    const char *end = NULL;
    do {
        read_list_or_object(parser, scanner, entry);
        end = scanner->at;
        scanner_skip(scanner, " \t;.`*)}$");
        if (entry->style == STYLE_OBJECT) {
            scanner_skip(scanner, ", ");
        }
    } while (entry->style == STYLE_OBJECT && !entry->flaw.cause && scanner_peek(scanner) == '{');
    return end;
}

bool list_is_quoted(struct scanner *text) {
    struct scanner whole = *text;
    scanner_skip(&whole, " \t\n");
    struct scanner scanner = whole;
    struct wrapper found = {.value = whole};
    struct text value;
    if (scanner_accept(&scanner, '{') && (find_moves(&scanner, &found) || unwrap(&found))) {
        return false;
    }
    if (scanner_peek(&found.value) != '"' || !json_take_value(&whole, false, &value) ||
        text_trim(scanner_rest(&whole)).length) {
        return false;
    }
    scanner = found.value;
    if (!json_pass_string(&scanner) ||
        (found.value.at == value.bytes && scanner.at != value.bytes + value.length)) {
        return false;
    }
    *text = (struct scanner){found.value.at, scanner.at, found.value.line};
    return true;
}

#include "server/notation/moves/classify/items.h"

#include "server/notation/moves/classify/fields.h"
#include "server/notation/moves/classify/json.h"
#include "server/notation/moves/classify/line.h"
#include "server/notation/moves/classify/mentions.h"
#include "server/notation/moves/lex/decode.h"

enum { TRIPLE = 3 };

/* Returns the end of a tuple such as [1, 2, 3], or NULL. */
static inline const char *scan_plain_tuple(const char *at, symbol *values, int *count) {
    char closer = *at == '[' ? ']' : ')';
#pragma GCC unroll 3
    for (int i = 0; i < TRIPLE; i++) {
        at += 1 + (at[1] == ' ');
        if (!is_digit(*at)) {
            return NULL;
        }
        int32_t number = *at++ - '0';
        for (int digits = 1; digits < 4 && is_digit(*at); digits++) {
            number = number * 10 + (*at++ - '0');
        }
        values[i] = symbol_of(SYMBOL_NUMBER, number);
        *count = i + 1;
        if (*at != ',') {
            return *at == closer && *count > 1 ? at + 1 : NULL;
        }
    }
    return NULL;
}

void items_read_plain(struct parser *parser, struct scanner *scanner) {
    enum { LONGEST_PLAIN_TUPLE = sizeof "[ 9999, 9999, 9999]," };
    struct scanner ahead = *scanner;
    while (ahead.end - ahead.at > LONGEST_PLAIN_TUPLE && is_among(*ahead.at, "[(")) {
        symbol values[TRIPLE] = {0};
        int count = 0;
        const char *end = scan_plain_tuple(ahead.at, values, &count);
        struct draft draft = parser_draft(parser, ahead.line, ahead.at);
        if (!end || !is_among(*end, ",])")) {
            break;
        }
        if (count == TRIPLE && !has_disks(parser)) {
            struct draft run = draft;
            phrase_add_tuple(parser, &run, (symbol[]){values[0], values[1], values[2]}, count);
        } else {
            draft.values[ROLE_DISK] = count == TRIPLE ? values[0] : 0;
            draft.values[ROLE_FROM] = count == TRIPLE ? values[1] : values[0];
            draft.values[ROLE_TO] = count == TRIPLE ? values[2] : values[1];
            tape_add(&parser->tape, &draft);
        }
        ahead.at = end + (*end == ',');
        while (scanner_sees(&ahead, " \n\t")) {
            ahead.line += *ahead.at++ == '\n';
        }
    }
    *scanner = ahead;
}

static bool read_lines(struct parser *parser, struct text text, struct line line) {
    uint32_t moves = parser->tape.end.moves;
    for (struct scanner scanner = scanner_of(text, 0); scanner.at < scanner.end;) {
        struct text part = scanner_take_line(&scanner);
        if (text_trim(part).length && !line_read_whole(parser, part, line)) {
            return false;
        }
    }
    return parser->tape.end.moves > moves;
}

/* An item is read as a line is, for quotes are markup. Escapes and comments need a copy. */
static enum cause read_text(struct parser *parser, struct text text, uint32_t line_number,
                            symbol disk) {
    struct entry entry = {.line = line_number, .flaw.cause = CAUSE_NOT_A_MOVE};
    struct line line = {&entry, text.bytes, .disk = disk};
    bool needs_copy = false;
    for (size_t i = 0; i < text.length; i++) {
        needs_copy |= is_among(text.bytes[i], "\\#/");
    }
    char *copy = needs_copy ? work_alloc(parser->tape.work, text.length, 1) : NULL;
    bool is_string = text.length && is_among(*text.bytes, "\"'");
    struct text plain = copy ? decode_into(json_unescape(text, copy), copy) : text;
    bool is_read =
        is_string ? read_lines(parser, plain, line) : line_read_whole(parser, plain, line);
    work_free(parser->tape.work, copy);
    return is_read ? CAUSE_NONE : entry.flaw.cause;
}

struct members {
    struct draft draft;
    unsigned roles;       /* a bit for each that has been named */
    struct text moves;    /* as in {"step": 1, "move": "A->C"} */
    bool has_other_value; /* which may be the peg that the disk leaves */
};

static enum cause read_member(struct parser *parser, struct scanner *scanner,
                              struct members *members, struct entry *entry) {
    struct text key;
    struct text text;
    enum cause cause = json_take_key(scanner, &key);
    if (cause || !json_take_value(scanner, false, &text) || !text.length) {
        return cause ? cause : CAUSE_CUT_SHORT;
    }
    struct field field = field_named(parser, key);
    symbol value = 0;
    bool is_value = field.role != ROLE_NONE && field_value(parser, text, &value);
    if (field.role < ROLE_COUNT) {
        if (members->roles & 1U << field.role) {
            return CAUSE_NAMED_TWICE;
        }
        members->roles |= 1U << field.role;
        members->draft.values[field.role] = value;
        return is_value ? CAUSE_NONE : CAUSE_MISSING_VALUE;
    }
    if (field.role == ROLE_STEP && symbol_is_number(value)) {
        entry->step = entry->last_step = symbol_value(value);
    } else if (field.holds_moves && !members->moves.bytes) {
        members->moves = text;
    } else if (field.said & WORD_ANSWER && !(field.said & WORD_STATE) && *text.bytes == '[') {
        return CAUSE_UNCLEAR_OBJECT; /* with "moveList", `from` and `to` may be the puzzle's */
    } else if (is_among(*text.bytes, "\"'")) {
        mentions_find_beside(parser, text, &members->draft);
    }
    members->has_other_value |= field.role == ROLE_NONE && text.length <= strlen("'A'");
    return CAUSE_NONE;
}

static enum cause read_object(struct parser *parser, struct scanner *scanner, struct entry *entry) {
    struct members members = {.draft = parser_draft(parser, scanner->line, scanner->at)};
    scanner->at++;
    enum cause cause = json_skip_space(scanner) ? CAUSE_NONE : CAUSE_OMISSION;
    while (!cause && !scanner_accept(scanner, '}')) {
        cause = read_member(parser, scanner, &members, entry);
        cause = cause ? cause : json_pass_comma(scanner, '}');
    }
    if (cause) {
        return cause;
    }
    const symbol *values = members.draft.values;
    if (values[ROLE_FROM] || values[ROLE_TO]) {
        return !values[ROLE_FROM] && members.has_other_value
                   ? CAUSE_MISSING_VALUE
                   : fields_add_move(parser, &members.draft);
    }
    return members.moves.bytes && symbol_type(values[ROLE_DISK]) <= SYMBOL_NUMBER
               ? read_text(parser, members.moves, members.draft.line, values[ROLE_DISK])
               : CAUSE_UNCLEAR_OBJECT;
}

enum cause item_read(struct parser *parser, struct scanner *scanner, struct entry *entry) {
    struct scanner start = *scanner;
    struct tape_mark mark = parser->tape.end;
    struct text text;
    enum cause cause = CAUSE_NONE;
    if (scanner_peek(scanner) == '{') {
        cause = read_object(parser, scanner, entry);
    } else if (!json_take_value(scanner, false, &text) ||
               (scanner->at == scanner->end && text.length < 2)) {
        cause = CAUSE_CUT_SHORT;
    } else {
        cause = json_is_omission(scanner_of(text, 0)) ? CAUSE_OMISSION
                : text.length                         ? read_text(parser, text, start.line, 0)
                                                      : CAUSE_BROKEN_LIST;
    }
    if (cause) {
        parser->tape.end = mark;
        entry->flaw = (struct flaw){cause, start.line,
                                    scanner->at > start.at ? text_between(start.at, scanner->at)
                                                           : scanner_rest(&start)};
    }
    return cause;
}

#include "server/notation/moves/classify/template.h"

#include "server/notation/moves/classify/fields.h"
#include "server/notation/moves/lex/decode.h"

const char *const template_fields[] = {[ROLE_FROM] = "{from}",
                                       [ROLE_OVER] = "{over}",
                                       [ROLE_TO] = "{to}",
                                       [ROLE_DISK] = "{disk}",
                                       [ROLE_STEP] = "{step}"};

static uint32_t take_folded(struct scanner *scanner) {
    uint32_t character = (uint32_t)scanner_peek(scanner);
    if (character < 0x80) {
        scanner_next(scanner);
        return is_capital((int)character) ? character | 0x20 : character;
    }
    size_t length = text_character(scanner_rest(scanner), &character);
    scanner->at += length ? length : 1;
    return lexicon_fold(character);
}

static struct template_item take_item(struct scanner *scanner) {
    for (uint32_t role = 0; role <= ROLE_STEP; role++) {
        if (scanner_accept_spelling(scanner, template_fields[role])) {
            return (struct template_item){.type = ITEM_FIELD, .value = role};
        }
    }
    if (scanner_accept_spelling(scanner, "{*}")) {
        return (struct template_item){.type = ITEM_ANYTHING};
    }
    return (struct template_item){.type = ITEM_CHARACTER, .value = take_folded(scanner)};
}

static bool sees_unknown_field(struct scanner scanner) {
    const char *name = ++scanner.at;
    while (is_letter(scanner_peek(&scanner))) {
        scanner.at++;
    }
    return scanner.at > name && scanner_peek(&scanner) == '}';
}

bool template_compile(struct template *template, struct text form, const struct dialect *dialect,
                      struct complaint *why) {
    char folded[TEMPLATE_MAX_BYTES];
    if (form.length >= sizeof folded) {
        return complain(why, "is longer than %d bytes.", TEMPLATE_MAX_BYTES - 1);
    }
    unsigned roles = 0;
    unsigned allowed = 1U << ROLE_FROM | 1U << ROLE_TO | 1U << ROLE_STEP | 1U << dialect->third;
    template->length = 0;
    for (struct scanner scanner = scanner_of(decode_into(form, folded), 0);
         scanner.at < scanner.end;) {
        struct scanner start = scanner;
        struct template_item item = take_item(&scanner);
        unsigned role = item.type == ITEM_FIELD ? 1U << item.value : 0;
        if (role & (roles | ~allowed) || (item.value == '{' && sees_unknown_field(start))) {
            return complain(why,
                            "may have each of {from}, {to}, %s and {step} once, {*} for anything, "
                            "and no other field.",
                            template_fields[dialect->third]);
        }
        roles |= role;
        item.is_tight = !scanner_sees(&scanner, " \t\n");
        scanner_skip(&scanner, " \t\n");
        template->items[template->length] = item;
        template->length += item.type != ITEM_CHARACTER || item.value > ' ';
    }
    return (roles & (1U << ROLE_FROM | 1U << ROLE_DISK) &&
            roles & (1U << ROLE_TO | 1U << ROLE_OVER)) ||
           complain(why, "needs the fields {from} and {to}, as in \"Move from {from} to {to}\".");
}

/* Values that touch, as in "AC" or "13", are one character each. `next` is the item that touches
 * this one, if any does. */
static symbol take_value(const struct parser *parser, struct scanner *scanner, enum role role,
                         const struct template_item *next) {
    bool is_place = role != ROLE_DISK && role != ROLE_STEP;
    struct scanner value = *scanner;
    struct token token;
    if (next && next->type == ITEM_FIELD && value.at < value.end) {
        value.end = value.at + 1;
    }
    if (is_digit(scanner_peek(&value))) {
        int32_t number = scanner_take_digits(&value, MOVE_LARGEST);
        scanner->at = value.at;
        return symbol_of(SYMBOL_NUMBER, number);
    }
    token_scan(&parser->vocabulary, &value, &token);
    if (!(token.kinds & TOKEN_VALUE) && next && next->type == ITEM_CHARACTER &&
        is_capital(scanner_peek(scanner))) {
        value = (struct scanner){scanner->at, scanner->at + 1, 0};
        token_scan(&parser->vocabulary, &value, &token);
    }
    scanner->at = value.at;
    return is_place && token.kinds & parser->dialect->place_kinds ? symbol_of_token(&token) : 0;
}

/* Passes a character, or a whole number or ASCII word, so that no field begins within one. */
static void pass_unit(struct scanner *scanner) {
    uint32_t first = take_folded(scanner);
    while ((is_digit((int)first) && is_digit(scanner_peek(scanner))) ||
           (first < 0x80 && is_letter((int)first) && is_letter(scanner_peek(scanner)))) {
        scanner->at++;
    }
}

/* Passes what the item, a field or a character, stands for. */
static bool pass_item(const struct template *template, int index, const struct parser *parser,
                      struct scanner *scanner, symbol values[ROLE_NONE]) {
    const struct template_item *item = &template->items[index];
    if (item->type == ITEM_FIELD) {
        bool touches = item->is_tight && index + 1 < template->length;
        return (values[item->value] =
                    take_value(parser, scanner, item->value, touches ? item + 1 : NULL));
    }
    uint32_t found = 0;
    while (scanner->at < scanner->end && !(found = take_folded(scanner))) {
    }
    return found == item->value;
}

/* As in "to empty peg 3". */
static bool pass_filler(const struct parser *parser, struct scanner *scanner) {
    struct token word;
    token_scan(&parser->vocabulary, scanner, &word);
    return word.kinds & WORD_FILLER;
}

/* As with a shell's pattern, only the last {*} ever needs to take more. */
static bool matches(const struct template *template, struct parser *parser, struct text line,
                    symbol values[ROLE_NONE]) {
    struct scanner scanner = scanner_of(line, 0);
    struct scanner retry = {0};
    for (int i = 0, after_anything = 0;;) {
        scanner_skip(&scanner, " \t");
        struct scanner start = scanner;
        bool has_item = i < template->length;
        if (has_item && template->items[i].type == ITEM_ANYTHING) {
            retry = scanner;
            after_anything = ++i;
        } else if (has_item && pass_item(template, i, parser, &scanner, values)) {
            i++;
        } else if (has_item && (!i || !template->items[i - 1].is_tight) &&
                   pass_filler(parser, &start)) {
            scanner = start;
        } else if (!has_item && scanner.at == scanner.end) {
            return true;
        } else if (retry.at == retry.end) {
            return false;
        } else {
            pass_unit(&retry);
            scanner_skip(&retry, " \t");
            scanner = retry;
            i = after_anything;
        }
    }
}

bool template_read(const struct template *template, struct parser *parser, struct entry *entry,
                   bool is_first) {
    symbol values[ROLE_NONE] = {0};
    struct scanner prompt = scanner_of(entry->text, 0);
    while (is_first && prompt.at < prompt.end && !is_among(scanner_next(&prompt), ":?")) {
    }
    if (!matches(template, parser, entry->text, values) &&
        !(is_first && matches(template, parser, scanner_rest(&prompt), values))) {
        return false;
    }
    struct draft draft = parser_draft(parser, entry->line, text_trim(entry->text).bytes);
    memcpy(draft.values, values, sizeof draft.values);
    entry->step = entry->last_step = values[ROLE_STEP] ? symbol_value(values[ROLE_STEP]) : NO_STEP;
    parser->may_confuse_disks |= !values[ROLE_DISK] && !parser->request->options.form.length &&
                                 symbol_is_number(values[ROLE_FROM]);
    return !fields_add_move(parser, &draft);
}

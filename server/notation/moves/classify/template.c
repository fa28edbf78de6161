#include "server/notation/moves/classify/template.h"

#include "server/notation/moves/classify/fields.h"
#include "server/notation/moves/lex/decode.h"

#include <stdio.h>

static const char *const field_names[] = {[ROLE_FROM] = "{from}",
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
        if (scanner_accept_spelling(scanner, field_names[role])) {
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
                            field_names[dialect->third]);
        }
        roles |= role;
        item.is_tight = !scanner_sees(&scanner, " \t\n");
        scanner_skip(&scanner, " \t\n");
        template->items[template->length] = item;
        template->length += item.type != ITEM_CHARACTER || item.value > ' ';
    }
    return (roles & 1U << ROLE_FROM && roles & (1U << ROLE_TO | 1U << ROLE_OVER)) ||
           complain(why, "needs the fields {from} and {to}, as in \"Move from {from} to {to}\".");
}

/* Values that touch, as in "AC" or "13", are one character each. */
static symbol take_value(const struct parser *parser, struct scanner *scanner, enum role role,
                         const struct template_item *item, const struct template_item *next) {
    bool is_place = role != ROLE_DISK && role != ROLE_STEP;
    struct scanner value = *scanner;
    struct token token;
    if (item->is_tight && next && next->type == ITEM_FIELD && value.at < value.end) {
        value.end = value.at + 1;
    }
    if (is_digit(scanner_peek(&value))) {
        int32_t number = scanner_take_digits(&value, MOVE_LARGEST);
        scanner->at = value.at;
        return symbol_of(SYMBOL_NUMBER, number);
    }
    token_scan(&parser->vocabulary, &value, &token);
    if (!(token.kinds & TOKEN_VALUE) && item->is_tight && next && next->type == ITEM_CHARACTER &&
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

/* As with a shell's pattern, only the last {*} ever needs to take more. */
static bool matches(const struct template *template, struct parser *parser, struct text line,
                    symbol values[ROLE_STEP + 1]) {
    struct scanner scanner = scanner_of(line, 0);
    struct scanner retry = {0};
    int after_anything = 0;
    for (int i = 0;;) {
        scanner_skip(&scanner, " \t");
        parser->vocabulary.bytes_examined++;
        const struct template_item *item = &template->items[i];
        bool fits = false;
        if (i++ == template->length) {
            if (scanner.at == scanner.end) {
                return true;
            }
        } else if (item->type == ITEM_ANYTHING) {
            fits = true;
            retry = scanner;
            after_anything = i;
        } else if (item->type == ITEM_FIELD) {
            values[item->value] = take_value(parser, &scanner, item->value, item,
                                             i < template->length ? item + 1 : NULL);
            fits = values[item->value] != 0;
        } else {
            uint32_t found = 0;
            while (scanner.at < scanner.end && !(found = take_folded(&scanner))) {
            }
            fits = found == item->value;
        }
        if (!fits && retry.at == retry.end) {
            return false;
        }
        if (!fits) {
            pass_unit(&retry);
            scanner_skip(&retry, " \t");
            scanner = retry;
            i = after_anything;
        }
    }
}

bool template_read(const struct template *template, struct parser *parser, struct entry *entry) {
    symbol values[ROLE_STEP + 1] = {0};
    if (!matches(template, parser, entry->text, values)) {
        return false;
    }
    struct draft draft = parser_draft(parser, entry->line, text_trim(entry->text).bytes);
    memcpy(draft.values, values, sizeof draft.values);
    entry->step = entry->last_step = values[ROLE_STEP] ? symbol_value(values[ROLE_STEP]) : NO_STEP;
    return !fields_add_move(parser, &draft);
}

/* Suggestions */

enum { MOST_TOKENS = 24, MOST_FIELDS = 4, MOST_SAMPLES = 32 };

struct sample {
    int length;
    struct token tokens[MOST_TOKENS];
};

static bool read_sample(struct parser *parser, struct text line, struct sample *sample) {
    struct tokens tokens;
    tokens_start(&tokens, &parser->vocabulary, line);
    for (sample->length = 0; sample->length < MOST_TOKENS && !tokens_see(&tokens, 0, TOKEN_END);
         tokens_pass(&tokens, 1)) {
        sample->tokens[sample->length++] = *tokens_peek(&tokens, 0);
    }
    return sample->length < MOST_TOKENS && line.length < TEMPLATE_MAX_BYTES / 2;
}

/* A bit for each token that has another value in `other`; 0 if the two differ in anything else. */
static uint32_t differences(const struct sample *sample, const struct sample *other,
                            uint32_t *counting, int32_t rank) {
    uint32_t differing = 0;
    uint32_t counted = 0;
    for (int i = 0; i < sample->length && sample->length == other->length; i++) {
        const struct token *a = &sample->tokens[i];
        const struct token *b = &other->tokens[i];
        if (a->end - a->at != b->end - b->at ||
            memcmp(a->at, b->at, (size_t)(a->end - a->at)) != 0) {
            if (!(a->kinds & TOKEN_VALUE) || !(b->kinds & TOKEN_VALUE)) {
                return 0;
            }
            differing |= 1U << i;
            counted |=
                (uint32_t)(a->kinds & b->kinds & TOKEN_NUMBER && b->number == a->number + rank)
                << i;
        }
    }
    *counting &= differing ? counted : ~0U;
    return differing;
}

/* Gives the fields their roles: a step if one counts the lines, then the puzzle's own order,
 * unless only one of three is a number. */
static bool assign_roles(const struct dialect *dialect, const struct sample *sample,
                         uint32_t fields, uint32_t counting, enum role *roles) {
    uint32_t step = __builtin_popcount(fields) == MOST_FIELDS && !counting ? fields : counting;
    step = __builtin_popcount(fields) > 2 ? step & -step : 0;
    uint32_t numbers = 0;
    for (int i = 0; i < sample->length; i++) {
        numbers |= (uint32_t)((sample->tokens[i].kinds & TOKEN_NUMBER) != 0) << i;
    }
    numbers &= fields & ~step;
    int count = __builtin_popcount(fields & ~step);
    uint32_t disk =
        count == 3 && dialect->third == ROLE_DISK && __builtin_popcount(numbers) == 1 ? numbers : 0;
    bool is_pair = count == 2 || disk;
    for (int i = 0, next = 0; i < sample->length && (count == 2 || count == 3); i++) {
        roles[i] = step >> i & 1        ? ROLE_STEP
                   : disk >> i & 1      ? ROLE_DISK
                   : !(fields >> i & 1) ? ROLE_NONE
                   : is_pair            ? (next++ ? ROLE_TO : ROLE_FROM)
                                        : dialect->triple[next++];
    }
    return count == 2 || count == 3;
}

void template_suggest(struct parser *parser, struct text lines, char out[TEMPLATE_MAX_BYTES]) {
    struct scanner scanner = scanner_of(lines, 0);
    struct text line = text_trim(scanner_take_line(&scanner));
    struct sample sample;
    struct sample other;
    uint32_t fields = 0;
    uint32_t counting = ~0U;
    int32_t rank = 1;
    bool is_short = read_sample(parser, line, &sample);
    for (int i = 0; is_short && i < MOST_SAMPLES && scanner.at < scanner.end; i++) {
        uint32_t differing = read_sample(parser, scanner_take_line(&scanner), &other)
                                 ? differences(&sample, &other, &counting, rank)
                                 : 0;
        fields |= differing;
        rank += differing != 0;
    }
    uint32_t values = fields;
    for (int i = 0; i < sample.length; i++) { /* in a few lines, a field may not have changed yet */
        const struct token *token = &sample.tokens[i];
        values |= (uint32_t)(token->kinds & TOKEN_NUMBER ||
                             (token->kinds & TOKEN_LETTER && is_capital(*token->at)))
                  << i;
    }
    enum role roles[MOST_TOKENS];
    out[0] = '\0';
    if (!fields || !assign_roles(parser->dialect, &sample, rank > 2 ? fields : values,
                                 rank > 2 ? counting : 0, roles)) {
        return;
    }
    const char *at = line.bytes;
    for (int i = 0; i <= sample.length; i++) {
        bool is_last = i == sample.length;
        if (is_last || roles[i] != ROLE_NONE) {
            const char *end = is_last ? line.bytes + line.length : sample.tokens[i].at;
            size_t used = strlen(out);
            snprintf(out + used, TEMPLATE_MAX_BYTES - used, "%.*s%s", (int)(end - at), at,
                     is_last ? "" : field_names[roles[i]]);
            at = is_last ? end : sample.tokens[i].end;
        }
    }
}

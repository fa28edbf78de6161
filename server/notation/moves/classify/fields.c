#include "server/notation/moves/classify/fields.h"

#include "server/notation/moves/classify/mentions.h"
#include "server/notation/moves/classify/terms.h"

static enum role role_of_word(token_kinds kinds) {
    return kinds & WORD_SOURCE               ? ROLE_FROM
           : kinds & (WORD_TARGET | WORD_TO) ? ROLE_TO
           : kinds & WORD_ACTION             ? ROLE_NONE
           : kinds & WORD_OVER               ? ROLE_OVER
           : kinds & WORD_PIECE              ? ROLE_DISK
                                             : ROLE_NONE;
}

struct field field_named(struct parser *parser, struct text name) {
    const token_kinds padding = WORD_PLACE | WORD_FILLER | WORD_VERB | WORD_NUMBER | WORD_STEP |
                                WORD_ACTION | TOKEN_HASH | TOKEN_OPEN | TOKEN_CLOSE | TOKEN_DASH |
                                TOKEN_COLON | TOKEN_STOP | TOKEN_ARROW;
    struct tokens tokens;
    tokens_start(&tokens, &parser->vocabulary, name);
    struct field field = {
        ROLE_NONE, .holds_moves = TOKENS_MATCH(&tokens, 0, WORD_ACTION, TOKEN_END | TOKEN_OPEN)};
    unsigned roles = 0;
    bool is_understood = true;
    for (; !tokens_see(&tokens, 0, TOKEN_END); tokens_pass(&tokens, 1)) {
        const struct token *word = tokens_peek(&tokens, 0);
        token_kinds kinds = word->kinds;
        enum role role = role_of_word(kinds);
        /* Only in a name do these mean the hole that is passed, so they are not in the lexicon. */
        if (!has_disks(parser) &&
            (token_is(word, "middle") || token_is(word, "mid") || token_is(word, "through"))) {
            role = ROLE_OVER;
        }
        bool means_of =
            kinds & WORD_FROM && tokens_see(&tokens, 1, TOKEN_NAME); /* "torre de destino" */
        is_understood &= role != ROLE_NONE || kinds & padding;
        roles |= role == ROLE_NONE || means_of ? 0 : 1U << role;
        field.said |= kinds;
    }
    roles = roles == (1U << ROLE_DISK | 1U << ROLE_TO) && field.said & WORD_VERB
                ? 1U << ROLE_DISK
                : roles; /* "Disk to move" */
    if (is_understood && roles == (1U << ROLE_FROM | 1U << ROLE_TO)) {
        field.holds_moves = field.said & (TOKEN_ARROW | TOKEN_DASH);
    } else if (is_understood && roles && !(roles & (roles - 1))) {
        field.role = (enum role)__builtin_ctz(roles);
    } else if (is_understood && !roles && field.said & (WORD_STEP | TOKEN_HASH)) {
        field.role = ROLE_STEP;
    }
    return field;
}

/* {"row": 2, "col": 4}, in either order. */
static bool read_row_and_column(const struct parser *parser, struct tokens *tokens, symbol *value) {
    enum { SECOND = 4, NUMBER = 2 };
    unsigned row = token_is(tokens_peek(tokens, 0), "row") ? 0 : SECOND;
    const struct token *column = tokens_peek(tokens, SECOND - row);
    if (!token_is(tokens_peek(tokens, row), "row") ||
        !(token_is(column, "col") || token_is(column, "column")) ||
        !tokens_see(tokens, NUMBER, TOKEN_NUMBER) ||
        !TOKENS_MATCH(tokens, SECOND + NUMBER, TOKEN_NUMBER, TOKEN_END)) {
        return false;
    }
    *value = term_cell(parser, tokens_peek(tokens, row + NUMBER)->number,
                       tokens_peek(tokens, SECOND - row + NUMBER)->number);
    return true;
}

bool field_value(struct parser *parser, struct text text, symbol *value) {
    struct scanner digits = scanner_of(text, 0);
    int32_t number = scanner_take_digits(&digits, MOVE_LARGEST);
    if (digits.at == digits.end) {
        *value = text.length ? symbol_of(SYMBOL_NUMBER, number) : 0;
        return true;
    }
    if (text.length == 1 && is_letter(*text.bytes) && parser->dialect->place_kinds & TOKEN_LETTER) {
        *value = symbol_of(SYMBOL_LETTER, *text.bytes & 0x1F);
        return true;
    }
    struct tokens tokens;
    struct term term;
    tokens_start(&tokens, &parser->vocabulary, text);
    if (*text.bytes == '{' && !has_disks(parser) && read_row_and_column(parser, &tokens, value)) {
        return true;
    }
    if (term_read_disk(parser, &tokens, &term)) {
        *value = term.value;
        return tokens_see(&tokens, term.next, TOKEN_END);
    }
    tokens_skip(&tokens, WORD_PLACE | WORD_PIECE | TOKEN_HASH);
    bool is_negative = tokens_accept(&tokens, TOKEN_DASH);
    *value = 0;
    if (!term_read_value(parser, &tokens, 0, &term)) {
        const struct token *first = tokens_peek(&tokens, 0);
        return first->kinds & TOKEN_END || token_is(first, "null") || token_is(first, "none");
    }
    unsigned end = tokens_past(&tokens, term.next, WORD_PLACE | TOKEN_STOP);
    if (TOKENS_MATCH(&tokens, end, TOKEN_OPEN, WORD_FILLER | TOKEN_NAME)) { /* "A (source)" */
        end = tokens_past(&tokens, end + 1, WORD_FILLER | TOKEN_NAME | TOKEN_CLOSE);
    }
    if (!tokens_see(&tokens, end, TOKEN_END) || (is_negative && !symbol_is_number(term.value))) {
        return false;
    }
    *value = is_negative ? symbol_of(SYMBOL_NEGATIVE, symbol_value(term.value)) : term.value;
    return true;
}

void fields_take(struct parser *parser, struct fields *fields, struct field field,
                 struct text text) {
    bool has_arrow = field.holds_moves && memchr(text.bytes, '>', text.length);
    bool may_be_value = (field.role != ROLE_NONE || field.holds_moves) && !has_arrow;
    symbol value = 0;
    bool is_value = may_be_value && field_value(parser, text, &value);
    bool is_number = symbol_is_number(value);
    fields->has_number |= is_number;
    if (field.role < ROLE_COUNT) {
        fields->draft.values[field.role] = value;
        fields->has_place |= value && (field.role != ROLE_DISK || is_number);
        fields->has_garbage |= !is_value;
    } else if (is_number && field.role == ROLE_STEP) {
        fields->step = symbol_value(value);
    } else if (field.holds_moves && !fields->moves.bytes && (!is_value || (value && !is_number))) {
        fields->moves = text;
    } else if (!is_value) {
        mentions_find_beside(parser, text, &fields->draft);
    }
}

enum cause fields_add_move(struct parser *parser, const struct draft *draft) {
    const symbol *values = draft->values;
    bool has_direction = values[ROLE_TO] || (values[ROLE_OVER] && !has_disks(parser));
    enum symbol_type disk = symbol_type(values[ROLE_DISK]);
    bool has_source = values[ROLE_FROM] || (disk && has_disks(parser));
    if (!has_source || !has_direction || (disk > SYMBOL_NEGATIVE && disk != SYMBOL_SIZE)) {
        return CAUSE_MISSING_VALUE;
    }
    tape_add(&parser->tape, draft);
    return CAUSE_NONE;
}

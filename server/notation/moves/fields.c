#include "server/notation/moves/fields.h"

static enum role role_of_word(const struct reading *reading, uint32_t kinds) {
    if (kinds & WORD_SOURCE) {
        return ROLE_FROM;
    }
    if (kinds & (WORD_TARGET | WORD_TO)) {
        return ROLE_TO;
    }
    if (kinds & WORD_OVER) {
        return ROLE_OVER;
    }
    return kinds & WORD_PIECE && reading_is_hanoi(reading) ? ROLE_DISK : ROLE_NONE;
}

enum role field_role(const struct reading *reading, struct text name) {
    const uint32_t padding = WORD_PLACE | WORD_ADJECTIVE | WORD_VERB | TOKEN_HASH | TOKEN_OPEN |
                             TOKEN_CLOSE | TOKEN_DASH | TOKEN_COLON | TOKEN_STOP;
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, name);
    enum role found = ROLE_NONE;
    for (; !tokens_see(&tokens, 0, TOKEN_END); tokens_pass(&tokens, 1)) {
        const struct token *token = tokens_peek(&tokens, 0);
        enum role role = role_of_word(reading, token->kinds);
        bool is_padding =
            token->kinds & padding || text_is(token->text, "id") || text_is(token->text, "no");
        if (role ? found && role != found : !is_padding) {
            return ROLE_NONE;
        }
        found = role ? role : found;
    }
    return found;
}

bool field_holds_moves(const struct reading *reading, struct text name) {
    static const char *const names[] = {"move",   "moves",       "jump",
                                        "action", "instruction", "description"};
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, name);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (text_is(tokens_peek(&tokens, 0)->text, names[i])) {
            return tokens_see(&tokens, 1, TOKEN_END | TOKEN_OPEN);
        }
    }
    return field_heads_moves(reading, name);
}

bool field_heads_moves(const struct reading *reading, struct text name) {
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, name);
    struct match match;
    return forms_match(move_headings, &tokens, &match);
}

bool field_may_hold_list(const struct reading *reading, struct text name) {
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, name);
    uint32_t said = 0;
    for (; !tokens_see(&tokens, 0, TOKEN_END); tokens_pass(&tokens, 1)) {
        said |= tokens_peek(&tokens, 0)->kinds;
    }
    return said & WORD_ANSWER && !(said & WORD_WHOLE) && !text_is(name, "move") &&
           !text_is(name, "jump");
}

struct token field_value(const struct reading *reading, struct text text) {
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, text);
    tokens_skip(&tokens, WORD_PLACE | WORD_PIECE | TOKEN_HASH | TOKEN_OPEN);
    bool minus = tokens_accept(&tokens, TOKEN_DASH);
    struct token value = *tokens_peek(&tokens, 0);
    if (value.kinds & TOKEN_END) {
        return (struct token){0};
    }
    tokens_pass(&tokens, 1);
    tokens_skip(&tokens, TOKEN_CLOSE | TOKEN_STOP);
    if (!(value.kinds & (minus ? TOKEN_NUMBER : TOKEN_PLACE)) ||
        !tokens_see(&tokens, 0, TOKEN_END)) {
        value.kinds = TOKEN_OTHER;
    }
    value.number = minus ? -value.number : value.number;
    value.text = text_trim(text);
    return value;
}

#include "server/notation/moves/classify/unread.h"

/* How many different places of this kind the line names, as far as three. */
static int count_places(struct parser *parser, struct text line, token_kinds kind) {
    symbol places[3] = {0};
    int count = 0;
    struct tokens tokens;
    tokens_start(&tokens, &parser->vocabulary, line);
    for (; count < 3 && !tokens_see(&tokens, 0, TOKEN_END); tokens_pass(&tokens, 1)) {
        const struct token *token = tokens_peek(&tokens, 0);
        bool is_word = token->kinds & TOKEN_LETTER && !is_capital(token->first);
        symbol place = token->kinds & kind && !is_word ? symbol_of_token(token) : 0;
        if (place && place != places[0] && place != places[1] &&
            parser->dialect->has_place(parser, place)) {
            places[count++] = place;
        }
    }
    return count;
}

/* A move names two places, or one after a word such as "from". A position names every peg, or has
 * numbers after a colon or in brackets. */
static bool may_hold_move(struct parser *parser, const struct survey *survey,
                          const struct entry *entry) {
    enum { MOST_VALUES = 5, MOST_TOKENS = 16, FIELD_TOKENS = 3 };
    token_kinds said = survey->said;
    if (!survey->values || survey->values > MOST_VALUES || survey->tokens > MOST_TOKENS ||
        !(said & TOKEN_WORD) || said & (WORD_STATE | WORD_WHOLE | WORD_IS)) {
        return false;
    }
    if (survey->tokens <= FIELD_TOKENS && survey->first & (WORD_SOURCE | WORD_TARGET)) {
        return survey->first & (WORD_FROM | WORD_TO) || survey->last & TOKEN_LETTER;
    }
    bool may_be_numbered = survey->values > 1 && !(said & (TOKEN_COLON | TOKEN_OPEN));
    return entry->kind == LINE_PROSE &&
           (count_places(parser, entry->text, TOKEN_LETTER) == 2 ||
            (may_be_numbered && count_places(parser, entry->text, TOKEN_NUMBER | TOKEN_CELL) > 1));
}

bool unread_note(struct unread *unread, struct parser *parser, const struct survey *survey,
                 const struct entry *entry, uint64_t shape) {
    if (unread->moves_before != parser->tape.end.moves) {
        *unread = (struct unread){.moves_before = parser->tape.end.moves};
    }
    for (int i = 0; i < UNREAD_LINES; i++) {
        if (unread->lines[i].flaw.cause && unread->lines[i].shape == shape) {
            mentions_add(parser, NULL, unread->lines[i].flaw, MENTION_BROKEN | MENTION_AFTER_MOVE);
            return true;
        }
    }
    if (!may_hold_move(parser, survey, entry)) {
        return false;
    }
    unread->lines[1] = unread->lines[0];
    unread->lines[0].shape = shape;
    unread->lines[0].flaw = (struct flaw){CAUSE_NOT_A_MOVE, entry->line, entry->text};
    return true;
}

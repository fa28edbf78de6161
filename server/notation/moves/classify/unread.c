#include "server/notation/moves/classify/unread.h"

/* How many different pegs the line names by capitals. */
static int count_lettered_pegs(struct parser *parser, struct text line) {
    uint32_t letters = 0;
    struct tokens tokens;
    tokens_start(&tokens, &parser->vocabulary, line);
    for (; !tokens_see(&tokens, 0, TOKEN_END); tokens_pass(&tokens, 1)) {
        const struct token *token = tokens_peek(&tokens, 0);
        if (token->kinds & TOKEN_LETTER && is_capital(token->first) &&
            parser->dialect->has_place(parser, symbol_of_token(token))) {
            letters |= 1U << token->letter;
        }
    }
    return __builtin_popcount(letters);
}

/* A move names two pegs, or one after a word such as "from". Numbers count all sorts of things, so
 * they need a verb and a "to". A position names every peg, or has numbers after a colon. */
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
    if (entry->kind != LINE_PROSE || (said & TOKEN_COLON && survey->last & TOKEN_NUMBER)) {
        return false;
    }
    return said & TOKEN_LETTER
               ? count_lettered_pegs(parser, entry->text) == 2
               : !has_disks(parser) && survey->values > 1 && said & WORD_VERB && said & WORD_TO;
}

bool unread_note(struct unread *unread, struct parser *parser, const struct survey *survey,
                 const struct entry *entry, uint64_t shape) {
    uint32_t moves = parser->tape.end.moves;
    if (unread->moves_before != moves) {
        *unread = (struct unread){.moves_before = moves};
    }
    const struct suspect_line *twin =
        unread->last.shape == shape ? &unread->last : &unread->earlier;
    if (twin->flaw.cause && twin->shape == shape) {
        mentions_add(parser, NULL, twin->flaw, MENTION_BROKEN | MENTION_AFTER_MOVE);
        return true;
    }
    if (!may_hold_move(parser, survey, entry)) {
        return false;
    }
    /* Beside other moves they are too unsure to be tried as a run. */
    enum cause cause = moves ? CAUSE_UNREAD_LINES : CAUSE_NOT_A_MOVE;
    unread->earlier = unread->last;
    unread->last = (struct suspect_line){shape, {cause, entry->line, entry->text}};
    return true;
}

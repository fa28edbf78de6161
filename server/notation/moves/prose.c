#include "server/notation/moves/prose.h"

/* What has been said before some point of a line. */
struct context {
    uint32_t sentence, clause; /* the kinds of token since each began */
    uint32_t previous;         /* the kinds of the last token */
    bool after_move;           /* only separators stand between here and a move */
    bool in_position;          /* after "A:", as in "A: [3, 2, 1]" */
};

static void context_pass(struct context *context, uint32_t kinds) {
    const uint32_t separators = TOKEN_COMMA | TOKEN_SEMICOLON;
    context->in_position |= context->previous & TOKEN_PLACE && kinds & TOKEN_COLON;
    context->after_move &= (kinds & (separators | WORD_THEN)) != 0;
    context->sentence = kinds & TOKEN_STOP ? 0 : context->sentence | kinds;
    context->clause = kinds & (TOKEN_STOP | TOKEN_COLON | separators) ? 0 : context->clause | kinds;
    context->previous = kinds;
}

static bool is_meant_as_move(const struct context *context, const struct match *match,
                             struct tokens *tokens) {
    if (context->sentence & WORD_EXAMPLE || context->clause & WORD_DOUBT ||
        tokens_see(tokens, match->length, WORD_EXAMPLE)) {
        return false;
    }
    bool of_whole_puzzle = context->sentence & WORD_WHOLE;
    bool arrow = match->kinds & TOKEN_ARROW;
    switch (match->form->style) {
    case STYLE_SENTENCE:
        return true;
    case STYLE_TUPLE:
        return (!of_whole_puzzle && !context->in_position) ||
               (tokens_see(tokens, match->length, TOKEN_COMMA) &&
                tokens_see(tokens, match->length + 1, TOKEN_END));
    default:
        return context->after_move || match->kinds & WORD_VERB ||
               (arrow && context->previous & TOKEN_COLON && context->sentence & WORD_ANSWER) ||
               (!of_whole_puzzle && (arrow || context->sentence & WORD_VERB));
    }
}

enum prose_risk prose_risk_of(const struct reading *reading, struct text line) {
    enum prose_risk risk = PROSE_PLAIN;
    struct context context = {0};
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, line);
    while (!tokens_see(&tokens, 0, TOKEN_END) && !work_failed(reading->work)) {
        struct match match;
        if (!reading_match_move(reading, &tokens, &match) || match.form->style == STYLE_PAIR) {
            context_pass(&context, tokens_peek(&tokens, 0)->kinds);
            tokens_pass(&tokens, 1);
        } else if (is_meant_as_move(&context, &match, &tokens)) {
            return PROSE_HIDES_MOVE;
        } else {
            risk = PROSE_NAMES_PLACES;
            context.after_move = true;
            tokens_pass(&tokens, match.length);
        }
    }
    return risk;
}

bool prose_begins_like_move(const struct reading *reading, struct tokens *tokens) {
    struct match match;
    if (forms_match(move_openings, tokens, &match) || reading_match_move(reading, tokens, &match)) {
        return true;
    }
    if (tokens_peek(tokens, 0)->kinds == TOKEN_WORD && tokens_see(tokens, 1, TOKEN_ARROW)) {
        return true; /* left -> right */
    }
    if (tokens_see(tokens, 0, TOKEN_LETTER) && tokens_see(tokens, 1, TOKEN_COLON) &&
        !tokens_see(tokens, 2, TOKEN_LETTER)) {
        return false; /* n = 3;  A: [3, 2, 1] */
    }
    int places = 0;
    uint32_t said = 0;
    for (unsigned i = 0; i < TOKENS_AHEAD && !(said & (TOKEN_END | TOKEN_WORD)); i++) {
        said |= tokens_peek(tokens, i)->kinds;
        places += tokens_see(tokens, i, TOKEN_PLACE);
    }
    return !(said & TOKEN_WORD) && places + ((said & (TOKEN_ARROW | TOKEN_OTHER)) != 0) > 1;
}

static bool sees_linked_places(const struct reading *reading, struct tokens *tokens) {
    struct match match;
    return (reading_match_move(reading, tokens, &match) && match.form->style >= STYLE_SHORT) ||
           (forms_match(move_openings, tokens, &match) && match.form->style >= STYLE_SHORT);
}

bool prose_pass_remark(const struct reading *reading, struct tokens *tokens) {
    bool bracketed = tokens_see(tokens, 0, TOKEN_OPEN);
    uint32_t said = 0;
    int depth = 0;
    do {
        uint32_t kinds = tokens_peek(tokens, 0)->kinds;
        if (kinds & WORD_DOUBT || sees_linked_places(reading, tokens) ||
            work_failed(reading->work)) {
            return false;
        }
        said |= kinds & WORD_THEN && !bracketed ? 0 : kinds;
        depth += (kinds & TOKEN_OPEN ? 1 : 0) - (kinds & TOKEN_CLOSE ? 1 : 0);
        tokens_pass(tokens, 1);
    } while (!tokens_see(tokens, 0, TOKEN_END) && (depth > 0 || !bracketed));
    return depth == 0 && (said & TOKEN_WORD || (said & TOKEN_LETTER && said & TOKEN_COLON));
}

bool prose_refuse(struct reading *reading, uint32_t line, struct text text) {
    return reading_refuse(reading, line,
                          "\"%s\" may be a move or a remark about one. Put the move on a line of "
                          "its own, remove the line, or mark the answer as moves = [...].",
                          text_excerpt(text_trim(text)).text);
}

#include "server/notation/moves/prose.h"

#include "server/notation/moves/fields.h"
#include "server/notation/moves/labels.h"

#include <string.h>

/* What has been said before some point of a line. */
struct context {
    uint32_t sentence, clause; /* the kinds of token since each began */
    uint32_t previous;         /* the kinds of the last token */
    bool has_pair;             /* something that has the form of a move */
    bool after_move;           /* only separators stand between that and here */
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

static bool is_short_form_meant(const struct context *context, const struct match *match) {
    if (match->kinds & WORD_VERB) { /* but not in "all the disks moved from A to C" */
        return !(match->kinds & WORD_FROM && context->clause & WORD_WHOLE);
    }
    bool arrow = match->kinds & TOKEN_ARROW;
    bool introduced = context->previous & TOKEN_COLON && context->sentence & WORD_ANSWER;
    if (context->after_move || (arrow && introduced)) {
        return true;
    }
    return !(context->sentence & WORD_WHOLE) &&
           (arrow || context->has_pair || context->sentence & WORD_VERB);
}

/* Whether something in the form of a move may be one, rather than an example or a description. */
static bool is_meant_as_move(const struct context *context, const struct match *match,
                             struct tokens *tokens) {
    if (context->sentence & WORD_EXAMPLE || context->clause & WORD_DOUBT ||
        tokens_see(tokens, match->length, WORD_EXAMPLE)) {
        return false;
    }
    if (match->form->style == STYLE_TUPLE) {
        bool list_goes_on = tokens_see(tokens, match->length, TOKEN_COMMA) &&
                            tokens_see(tokens, match->length + 1, TOKEN_END);
        return list_goes_on || !(context->sentence & WORD_WHOLE || context->in_position);
    }
    return match->form->style == STYLE_SENTENCE || is_short_form_meant(context, match);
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
            context.has_pair = context.after_move = true;
            tokens_pass(&tokens, match.length);
        }
    }
    return risk;
}

bool prose_is_idle(const struct reading *reading, struct text line) {
    const uint32_t telling = WORD_VERB | WORD_PIECE | WORD_STEP | WORD_SOURCE | WORD_ANSWER;
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, line);
    if (!tokens_see(&tokens, 0, TOKEN_WORD) || tokens_rest(&tokens).bytes != line.bytes) {
        return false;
    }
    while (tokens_see(&tokens, 0, TOKEN_WORD | TOKEN_STOP) && !tokens_see(&tokens, 0, telling)) {
        tokens_pass(&tokens, 1);
    }
    return tokens_see(&tokens, 0, TOKEN_END);
}

/* n = 3;  Peg A: [3, 2, 1] */
static bool is_statement_of_value(struct tokens *tokens) {
    unsigned named = tokens_see(tokens, 0, WORD_PLACE);
    return tokens_see(tokens, named, named ? TOKEN_PLACE : TOKEN_LETTER) &&
           tokens_see(tokens, named + 1, TOKEN_COLON) &&
           !tokens_see(tokens, named + 2, TOKEN_LETTER);
}

/* Two places, or a place and a sign, among no words but those that moves are made of.
 * One other word may stand between places at the line's two ends, as in "6 leaps over 5". */
static bool is_garbled_move(struct tokens *tokens) {
    const uint32_t of_moves = WORD_VERB | WORD_FROM | WORD_TO | WORD_OVER | WORD_STEP | WORD_PIECE |
                              WORD_PLACE | WORD_ADJECTIVE | WORD_GLUE | WORD_THEN;
    int places = 0;
    int other_words = 0;
    uint32_t said = 0;
    uint32_t last = 0;
    for (unsigned i = 0; i < TOKENS_AHEAD && other_words < 2 && !tokens_see(tokens, i, TOKEN_END);
         i++) {
        uint32_t kinds = tokens_peek(tokens, i)->kinds;
        other_words += kinds & TOKEN_WORD && !(kinds & of_moves);
        places += kinds & TOKEN_PLACE && !is_year(tokens_peek(tokens, i)->number);
        said |= kinds;
        last = kinds & TOKEN_STOP ? last : kinds;
    }
    bool framed = tokens_see(tokens, 0, TOKEN_PLACE) && last & TOKEN_PLACE &&
                  !text_is(tokens_peek(tokens, 0)->text, "i");
    if (said & WORD_WHOLE || other_words > (framed ? 1 : 0)) {
        return false;
    }
    return places > 1 || (places && !(said & TOKEN_WORD) && said & (TOKEN_ARROW | TOKEN_OTHER));
}

bool prose_begins_like_move(const struct reading *reading, struct tokens *tokens) {
    struct match match;
    return forms_match(move_openings, tokens, &match) ||
           reading_match_move(reading, tokens, &match) ||
           (tokens_peek(tokens, 0)->kinds == TOKEN_WORD && tokens_see(tokens, 1, TOKEN_ARROW)) ||
           (!is_statement_of_value(tokens) && is_garbled_move(tokens));
}

bool prose_is_half_pair(const struct reading *reading, struct text line) {
    for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
        struct text second = line;
        struct text first = text_cut(&second, *delimiter);
        if (second.bytes && !memchr(second.bytes, *delimiter, second.length) &&
            (field_value(reading, first).kinds | field_value(reading, second).kinds) &
                TOKEN_PLACE) {
            return true;
        }
    }
    return false;
}

static bool sees_linked_places(const struct reading *reading, struct tokens *tokens) {
    struct match match;
    return (reading_match_move(reading, tokens, &match) && match.form->style >= STYLE_SHORT) ||
           (forms_match(move_openings, tokens, &match) && match.form->style >= STYLE_SHORT);
}

/* A sentence that is being searched for a move in loose words. */
struct sentence {
    uint32_t said;
    bool explains;
    const struct token *destination; /* of a move that it may only be restating; or NULL */
};

static bool is_further_move(const struct sentence *sentence, const struct match *match,
                            struct tokens *tokens) {
    const struct token *to = match_token(match, tokens, ROLE_TO);
    const struct token *last = tokens_peek(tokens, match->length - 1);
    if (last->kinds & TOKEN_LETTER && last->text.bytes[0] == 'a' &&
        tokens_see(tokens, match->length, TOKEN_WORD)) {
        return false; /* "goes on a larger disk" */
    }
    const struct token *known = sentence->destination;
    return !known || sentence->said & WORD_THEN ||
           (to && (to->number != known->number || to->letter != known->letter));
}

/* Call this at each token in turn. True if a move is told of there. */
static bool sentence_sees_move(struct sentence *sentence, struct tokens *tokens) {
    struct match match;
    if (tokens_see(tokens, 0, TOKEN_STOP | TOKEN_SEMICOLON)) {
        *sentence = (struct sentence){0};
        return false;
    }
    bool has_subject = sentence->said & (TOKEN_PLACE | WORD_PIECE | WORD_PLACE);
    sentence->said |= tokens_peek(tokens, 0)->kinds;
    sentence->explains = sentence->explains || forms_match(explanations, tokens, &match);
    if (!has_subject && forms_match(repetitions, tokens, &match)) {
        return true; /* but not "A is empty again" */
    }
    return !sentence->explains && forms_match(loose_moves, tokens, &match) &&
           is_further_move(sentence, &match, tokens);
}

bool prose_tells_of_move(const struct reading *reading, struct text line) {
    struct sentence sentence = {0};
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, line);
    while (!tokens_see(&tokens, 0, TOKEN_END) && !work_failed(reading->work)) {
        if (sentence_sees_move(&sentence, &tokens)) {
            return true;
        }
        tokens_pass(&tokens, 1);
    }
    return false;
}

static bool sees_loose_move(struct tokens *tokens) {
    struct match match;
    return forms_match(vague_moves, tokens, &match) ||
           (forms_match(loose_moves, tokens, &match) &&
            is_further_move(&(struct sentence){0}, &match, tokens));
}

bool prose_may_extend_moves(const struct reading *reading, struct text line) {
    bool told = false;
    bool explains = false;
    struct context context = {0};
    struct match match;
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, line);
    labels_pass_bullets(&tokens);
    if (!forms_match(loose_openings, &tokens, &match)) {
        return false;
    }
    while (!tokens_see(&tokens, 0, TOKEN_END) && !work_failed(reading->work)) {
        uint32_t kinds = tokens_peek(&tokens, 0)->kinds;
        context_pass(&context, kinds);
        explains = (explains && context.sentence) || kinds & (WORD_DOUBT | WORD_EXAMPLE) ||
                   forms_match(explanations, &tokens, &match);
        /* "7 moves to the last peg", but not "disk 1 moves to the last peg" */
        bool is_noun = kinds & WORD_GLUE && kinds & WORD_ANSWER && !(context.sentence & WORD_PIECE);
        told |= !explains && !is_noun && sees_loose_move(&tokens);
        tokens_pass(&tokens, 1);
    }
    return told && !(context.previous & TOKEN_COLON); /* which makes the line a heading */
}

bool prose_is_date(const struct reading *reading, struct text line) {
    enum { FIRST_SERIAL = 36526, LAST_SERIAL = 73050 }; /* the years 2000 to 2099 */
    bool has_date = false;
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, line);
    for (; !tokens_see(&tokens, 0, TOKEN_END); tokens_pass(&tokens, 1)) {
        const struct token *token = tokens_peek(&tokens, 0);
        struct match match;
        if (token_is_date(token) || forms_match(date_words, &tokens, &match) ||
            (token->number >= FIRST_SERIAL && token->number <= LAST_SERIAL)) {
            has_date = true;
        } else if (token->kinds & TOKEN_WORD) {
            return false;
        }
    }
    return has_date;
}

bool prose_pass_remark(const struct reading *reading, struct tokens *tokens,
                       const struct token *destination) {
    bool bracketed = tokens_see(tokens, 0, TOKEN_OPEN);
    bool is_aside = bracketed || tokens_see(tokens, 0, TOKEN_DASH);
    struct sentence sentence = {.destination = is_aside ? destination : NULL};
    uint32_t said = 0;
    int depth = 0;
    do {
        uint32_t kinds = tokens_peek(tokens, 0)->kinds;
        if (kinds & WORD_DOUBT || sees_linked_places(reading, tokens) ||
            sentence_sees_move(&sentence, tokens) || work_failed(reading->work)) {
            return false;
        }
        said |= kinds & WORD_THEN && !bracketed ? 0 : kinds;
        depth += (kinds & TOKEN_OPEN ? 1 : 0) - (kinds & TOKEN_CLOSE ? 1 : 0);
        tokens_pass(tokens, 1);
    } while (!tokens_see(tokens, 0, TOKEN_END) && (depth > 0 || !bracketed));
    return depth <= 0 && (said & TOKEN_WORD || (said & TOKEN_LETTER && said & TOKEN_COLON));
}

bool prose_refuse(struct reading *reading, uint32_t line, struct text text) {
    return reading_refuse(reading, line,
                          "\"%s\" may be a move or a remark about one. Put the move on a line of "
                          "its own, remove the line, or mark the answer as moves = [...].",
                          text_excerpt(text_trim(text)).text);
}

bool prose_refuse_date(struct reading *reading, uint32_t line, struct text text) {
    return reading_refuse(
        reading, line,
        "\"%s\" looks like a move that a spreadsheet made into a date. Format the "
        "cells as text and type the moves again, or remove the date.",
        text_excerpt(text_trim(text)).text);
}

bool prose_is_furniture(struct text line) {
    struct scanner scanner = scanner_of(line, 0);
    scanner_skip(&scanner, " \t");
    if (scanner_accept_spelling(&scanner, "```") || scanner_accept_spelling(&scanner, "~~~")) {
        scanner_skip(&scanner, "`~ ");
        if (is_letter(scanner_peek(&scanner))) {
            scanner_skip(&scanner, "abcdefghijklmnopqrstuvwxyzJSON+35");
        }
    } else if (scanner_accept_spelling(&scanner, "sep=")) {
        scanner_next(&scanner);
    }
    scanner_skip(&scanner, " \t");
    return scanner.at == scanner.end;
}

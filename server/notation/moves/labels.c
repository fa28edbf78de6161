#include "server/notation/moves/labels.h"

#include <string.h>

void labels_pass_bullets(struct tokens *tokens) {
    for (;; tokens_pass(tokens, 1)) {
        const struct token *first = tokens_peek(tokens, 0);
        const struct token *second = tokens_peek(tokens, 1);
        bool may_be_minus =
            first->kinds & TOKEN_DASH && second->kinds & TOKEN_NUMBER && !second->gap;
        bool bullet = first->kinds & (TOKEN_DASH | TOKEN_SEMICOLON | TOKEN_COMMA) ||
                      text_is(first->text, "+") || text_is(first->text, ">");
        if (!bullet || may_be_minus) {
            return;
        }
    }
}

/* "Step 1 - 4-1". Unlike `move`, the word `step` is never a verb. Returns a count of tokens. */
static unsigned named_step_length(struct tokens *tokens) {
    unsigned heading = 0;
    while (heading < PART_MAX_TOKENS && tokens_see(tokens, heading, TOKEN_HASH)) {
        heading++;
    }
    if (!text_is(tokens_peek(tokens, heading)->text, "step") ||
        !tokens_see(tokens, heading + 1, TOKEN_NUMBER)) {
        return 0;
    }
    const struct token *next = tokens_peek(tokens, heading + 2);
    return heading + 2 + (next->kinds & TOKEN_COMMA || (next->kinds & TOKEN_DASH && next->gap));
}

/* "1 A->C", "1 - A->C", "1<tab>4-1": a number that cannot belong to the move after it. */
static unsigned bare_step_length(struct tokens *tokens) {
    if (!tokens_see(tokens, 0, TOKEN_NUMBER)) {
        return 0;
    }
    unsigned length = 1U + tokens_see(tokens, 1, TOKEN_DASH | TOKEN_COMMA | TOKEN_SEMICOLON);
    bool apart = tokens_see(tokens, length, TOKEN_LETTER | TOKEN_CELL) ||
                 tokens_peek(tokens, 1)->gap == '\t';
    bool move = tokens_see(tokens, length, TOKEN_PLACE) &&
                tokens_see(tokens, length + 1, TOKEN_ARROW | TOKEN_DASH | WORD_TO | WORD_OVER);
    return apart && move ? length : 0;
}

/* "1 4-1", "1- 4-1", "1 - 4 over 2 to 1": the number that is due, set apart from a move in a way
 * that the move's own places are not. "1 - 4 - 6" and "1 - 4 over 2" may be jumps from hole 1. */
static unsigned due_step_length(const struct reading *reading, struct tokens *tokens) {
    if (!tokens_see(tokens, 0, TOKEN_NUMBER) ||
        (uint64_t)tokens_peek(tokens, 0)->number != reading->moves + 1) {
        return 0;
    }
    unsigned length = 1U + tokens_see(tokens, 1, TOKEN_DASH);
    const struct token *from = tokens_peek(tokens, length);
    const struct token *link = tokens_peek(tokens, length + 1);
    if (!(from->kinds & TOKEN_NUMBER) || !from->gap ||
        !(link->kinds & (TOKEN_ARROW | TOKEN_DASH | WORD_TO | WORD_OVER))) {
        return 0;
    }
    bool spaced_dash = length == 2 && tokens_peek(tokens, 1)->gap;
    bool goes_on = link->kinds & WORD_OVER ? !tokens_see(tokens, length + 3, WORD_TO | TOKEN_ARROW)
                                           : link->kinds & TOKEN_DASH && link->gap;
    return spaced_dash && goes_on ? 0 : length;
}

/* "a", and what such a count goes on to: "aa", "ab", "bbb", or after "i", "ii". */
static bool is_counting_letters(const struct token *token) {
    struct text text = token->text;
    struct scanner numeral = scanner_of(text, 0);
    scanner_skip(&numeral, "ivxlIVXL");
    return token->kinds == TOKEN_LETTER ||
           (token->kinds == TOKEN_WORD && (text.length == 2 || numeral.at == numeral.end ||
                                           !memcmp(text.bytes, text.bytes + 1, text.length - 1)));
}

/* "a)", "(b)", "c.". In "(A) to (C)" and "(A) (C)" the letter is a peg. */
static unsigned lettered_step_length(struct tokens *tokens) {
    unsigned letter = tokens_see(tokens, 0, TOKEN_OPEN);
    unsigned length = letter + 2;
    if (!tokens_see(tokens, letter + 1, TOKEN_CLOSE | TOKEN_STOP) ||
        !is_counting_letters(tokens_peek(tokens, letter))) {
        return 0;
    }
    bool may_be_move = tokens_see(tokens, length, TOKEN_OPEN)
                           ? !tokens_see(tokens, length + 2, TOKEN_CLOSE)
                           : tokens_see(tokens, length, TOKEN_PLACE | TOKEN_WORD) &&
                                 !tokens_see(tokens, length, WORD_TO | WORD_OVER);
    return may_be_move ? length : 0;
}

static unsigned step_length(const struct reading *reading, struct tokens *tokens) {
    struct match label;
    struct match move;
    if (forms_match(step_labels, tokens, &label)) { /* but "4 jumped over 2" has none */
        return forms_match(reading->vocabulary->moves, tokens, &move) ? 0 : label.length;
    }
    unsigned length = named_step_length(tokens);
    length = length ? length : lettered_step_length(tokens);
    length = length ? length : bare_step_length(tokens);
    return length ? length : due_step_length(reading, tokens);
}

bool labels_pass_step(const struct reading *reading, struct tokens *tokens, int32_t *step) {
    unsigned length = step_length(reading, tokens);
    for (unsigned i = 0; i < length; i++) {
        const struct token *token = tokens_peek(tokens, i);
        if (token->kinds & (TOKEN_NUMBER | TOKEN_LETTER)) {
            *step = token->kinds & TOKEN_LETTER ? token->letter : token->number;
        }
    }
    tokens_pass(tokens, length);
    return length > 0;
}

const char *labels_pass_introduction(struct tokens *tokens) {
    enum { MOST_WORDS = 10 };
    unsigned length = 0;
    while (length < MOST_WORDS && tokens_see(tokens, length, WORD_ANSWER)) {
        length++;
    }
    if (length == 0) {
        return NULL;
    }
    bool colon = tokens_see(tokens, length, TOKEN_COLON);
    length += colon;
    struct text last = tokens_peek(tokens, length - 1)->text;
    if (!colon && !text_is(last, "is") && !text_is(last, "are") && !text_is(last, "return")) {
        return NULL; /* "Steps 1-3" is a heading */
    }
    tokens_pass(tokens, length);
    return last.bytes + last.length;
}

void labels_pass_connectives(struct tokens *tokens) {
    for (;;) {
        if (tokens_accept(tokens, WORD_THEN)) {
            tokens_accept(tokens, TOKEN_COMMA | TOKEN_COLON);
        } else if (text_is(tokens_peek(tokens, 0)->text, "i") &&
                   tokens_see(tokens, 1, WORD_VERB | WORD_THEN)) {
            tokens_pass(tokens, 1);
        } else {
            return;
        }
    }
}

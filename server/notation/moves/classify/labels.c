#include "server/notation/moves/classify/labels.h"

#include "server/notation/moves/classify/sizes.h"

enum { MOST_WORDS = 20 };

void labels_pass_bullets(struct tokens *tokens) {
    for (;; tokens_pass(tokens, 1)) {
        const struct token *first = tokens_peek(tokens, 0);
        bool is_bullet =
            first->kinds & (TOKEN_DASH | TOKEN_SEMICOLON | TOKEN_COMMA) ||
            (first->kinds & (TOKEN_ARROW | TOKEN_OTHER) && is_among(first->first, "+>&"));
        if (!is_bullet || (first->kinds & TOKEN_DASH && tokens_see(tokens, 1, TOKEN_NUMBER) &&
                           !tokens_peek(tokens, 1)->gap)) {
            return;
        }
    }
}

static bool take(struct tokens *tokens, unsigned number, unsigned end, bool is_named,
                 struct label *label) {
    const struct token *token = tokens_peek(tokens, number);
    *label = (struct label){token->kinds & TOKEN_NUMBER   ? token->number
                            : token->kinds & TOKEN_LETTER ? token->letter
                                                          : NO_STEP,
                            text_between(token->at, token->end), is_named, label->is_unsure,
                            !is_named && tokens_see(tokens, number + 1, TOKEN_COLON)};
    tokens_pass(tokens, end);
    return true;
}

/* Where the number stands in "Step 1", "Move #1" or "Step no. 1"; `at` itself without the word. */
static unsigned past_step_word(struct tokens *tokens, unsigned at) {
    if (!tokens_see(tokens, at, WORD_STEP)) {
        return at;
    }
    at = tokens_past(tokens, at + 1, TOKEN_HASH | WORD_NUMBER | WORD_FILLER);
    return at + (tokens_see(tokens, at - 1, WORD_NUMBER) && tokens_see(tokens, at, TOKEN_STOP));
}

bool labels_pass_step(struct tokens *tokens, struct label *label) {
    const token_kinds ends = TOKEN_STOP | TOKEN_COLON | TOKEN_CLOSE;
    unsigned start = tokens_past(tokens, 0, TOKEN_HASH);
    bool is_bracketed = tokens_see(tokens, start, TOKEN_OPEN);
    unsigned number = past_step_word(tokens, start + is_bracketed);
    bool is_named = number > start + is_bracketed;
    if (!tokens_see(tokens, number, TOKEN_NUMBER)) {
        return false;
    }
    unsigned end = number + 1;
    if (tokens_see(tokens, number, TOKEN_ORDINAL) && tokens_see(tokens, end, WORD_STEP)) {
        end = tokens_past(tokens, end, WORD_STEP | WORD_VERB);
        return take(tokens, number, tokens_past(tokens, end, ends | TOKEN_COMMA), true, label);
    }
    if (tokens_see(tokens, end, is_bracketed ? TOKEN_CLOSE : ends)) {
        return take(tokens, number, tokens_past(tokens, end, ends), is_named, label);
    }
    if (!is_named || is_bracketed || tokens_see(tokens, start, WORD_VERB)) {
        return false;
    }
    const struct token *next = tokens_peek(tokens, end);
    end += next->kinds & TOKEN_COMMA || (next->kinds & (TOKEN_DASH | TOKEN_ARROW) && next->gap);
    return take(tokens, number, end, true, label);
}

/* "a", and what such a count goes on to: "aa", "ab", "bbb", or after "i", "ii". */
static bool is_counting_letters(const struct token *token) {
    struct scanner numeral = {token->at, token->end, 0};
    size_t length = (size_t)(token->end - token->at);
    scanner_skip(&numeral, "ivxlcIVXLC");
    return token->kinds & TOKEN_LETTER ||
           (token->kinds & TOKEN_WORD && !(token->kinds & WORD_DOUBT) &&
            (length == 2 || numeral.at == numeral.end ||
             !memcmp(token->at, token->at + 1, length - 1)));
}

bool labels_pass_loose_step(struct tokens *tokens, uint32_t due, struct label *label) {
    unsigned letter = tokens_see(tokens, 0, TOKEN_OPEN);
    if (tokens_see(tokens, letter + 1, TOKEN_CLOSE | TOKEN_STOP) &&
        is_counting_letters(tokens_peek(tokens, letter))) {
        return take(tokens, letter, letter + 2, false, label);
    }
    unsigned start = tokens_past(tokens, 0, TOKEN_HASH);
    unsigned number = past_step_word(tokens, start);
    if (!tokens_see(tokens, number, TOKEN_NUMBER)) {
        return false;
    }
    bool has_dash = tokens_see(tokens, number + 1, TOKEN_DASH);
    unsigned end =
        number + 1 + tokens_see(tokens, number + 1, TOKEN_DASH | TOKEN_COMMA | TOKEN_SEMICOLON);
    if (tokens_see(tokens, end, TOKEN_VALUE) &&
        !tokens_see(tokens, end + 1, TOKEN_LINK | TOKEN_WORD)) {
        return false; /* 1 1 3 */
    }
    bool is_due = (uint32_t)tokens_peek(tokens, number)->number == due;
    bool is_tabbed = tokens_peek(tokens, end)->gap == '\t';
    bool must_be_due = tokens_see(tokens, end, TOKEN_NUMBER) && !is_tabbed;
    if (must_be_due && has_dash && !tokens_peek(tokens, end)->gap) {
        return false;
    }
    label->is_unsure = must_be_due;
    return (is_due || !must_be_due) && take(tokens, number, end, number > start, label);
}

/* The kinds of the first tokens that are of `kinds`, or of none but `kinds` if `inverse`. */
static token_kinds first_words(struct tokens *tokens, token_kinds kinds, bool inverse,
                               unsigned *length) {
    token_kinds said = 0;
    for (*length = 0; *length < MOST_WORDS && tokens_see(tokens, *length, kinds) != inverse;) {
        said |= tokens_peek(tokens, (*length)++)->kinds;
    }
    return said;
}

token_kinds labels_pass_introduction(struct tokens *tokens) {
    unsigned length = 0;
    token_kinds said = first_words(
        tokens, WORD_ANSWER | WORD_IS | WORD_FILLER | WORD_THEN | WORD_STEP, false, &length);
    if (!length || tokens_see(tokens, length - 1, WORD_SOURCE | WORD_PLACE | WORD_STATE)) {
        return 0;
    }
    bool has_colon = tokens_see(tokens, length, TOKEN_COLON);
    if (!has_colon && !tokens_see(tokens, length - 1, WORD_IS)) {
        return 0;
    }
    tokens_pass(tokens, length + has_colon);
    return said;
}

token_kinds labels_pass_title(struct tokens *tokens) {
    unsigned length = 0;
    token_kinds said = first_words(tokens, TOKEN_COLON | TOKEN_END | WORD_DOUBT, true, &length);
    bool asks = tokens_peek(tokens, length)->first == '?';
    said |= asks ? WORD_PROMPT : 0;
    bool is_sum = said & TOKEN_NUMBER && tokens_peek(tokens, length)->first == '=';
    bool is_title =
        said & TOKEN_WORD && (asks || (tokens_see(tokens, length, TOKEN_COLON) && !is_sum));
    bool is_of_other = said & (WORD_EXAMPLE | WORD_SIZE | TOKEN_ARROW) ||
                       (said & (WORD_STATE | WORD_PIECE) && !(said & WORD_PROMPT));
    if (!is_title || is_of_other) {
        return 0;
    }
    tokens_pass(tokens, length + 1);
    return said;
}

void labels_pass_connectives(struct tokens *tokens) {
    for (;;) {
        const struct token *first = tokens_peek(tokens, 0);
        bool is_pronoun = (first->kinds & WORD_FILLER || token_is(first, "i")) &&
                          tokens_see(tokens, 1, WORD_THEN) && !tokens_see(tokens, 1, TOKEN_NAME);
        bool is_rank =
            tokens_see(tokens, 1, WORD_MOST) && (word_rank(first) > 1 || token_is(first, "next"));
        if (!is_pronoun && (!(first->kinds & WORD_THEN) || first->kinds & TOKEN_NAME || is_rank)) {
            return;
        }
        tokens_pass(tokens, 1);
        tokens_accept(tokens, TOKEN_COMMA | TOKEN_COLON);
    }
}

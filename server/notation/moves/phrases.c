#include "server/notation/moves/phrases.h"

#include "server/notation/moves/prose.h"

enum { SEPARATOR = TOKEN_COMMA | TOKEN_SEMICOLON | TOKEN_STOP };

/* Before a move */

bool phrases_pass_introduction(struct tokens *tokens) {
    enum { MOST_WORDS = 10 };
    unsigned words = 0;
    while (words < MOST_WORDS && tokens_see(tokens, words, WORD_ANSWER)) {
        words++;
    }
    if (words == 0) {
        return false;
    }
    /* Without a colon or a verb, "Steps 1-3" is a heading. */
    bool colon = tokens_see(tokens, words, TOKEN_COLON);
    struct text last = tokens_peek(tokens, words - 1)->text;
    if (!colon && !text_is(last, "is") && !text_is(last, "are") && !text_is(last, "return")) {
        return false;
    }
    tokens_pass(tokens, words + colon);
    return true;
}

/* A dash that touches a number may be a minus, so it is no bullet. */
static bool pass_bullet(struct tokens *tokens) {
    const struct token *first = tokens_peek(tokens, 0);
    const struct token *second = tokens_peek(tokens, 1);
    if (first->kinds & TOKEN_DASH && second->kinds & TOKEN_NUMBER && !second->gap) {
        return false;
    }
    bool bullet = first->kinds & (TOKEN_DASH | TOKEN_SEMICOLON | TOKEN_COMMA) ||
                  text_is(first->text, "+") || text_is(first->text, ">");
    tokens_pass(tokens, bullet);
    return bullet;
}

/* How many tokens label a step, beyond the forms in step_labels: those whose spacing decides. */
static unsigned spaced_label_length(struct tokens *tokens) {
    unsigned named = text_is(tokens_peek(tokens, 0)->text, "step");
    if (!tokens_see(tokens, named, TOKEN_NUMBER)) {
        return 0;
    }
    const struct token *next = tokens_peek(tokens, named + 1);
    if (named) { /* Step 1 - 4-1 */
        return 2U + (next->kinds & TOKEN_COMMA || (next->kinds & TOKEN_DASH && next->gap));
    }
    /* 1 A->C;  1 - A->C;  1,A->C;  3<tab>4-1 */
    unsigned length = 1U + tokens_see(tokens, 1, TOKEN_DASH | TOKEN_COMMA | TOKEN_SEMICOLON);
    bool apart = tokens_see(tokens, length, TOKEN_LETTER | TOKEN_CELL) || next->gap == '\t';
    return apart && tokens_see(tokens, length, TOKEN_PLACE) &&
                   tokens_see(tokens, length + 1, TOKEN_ARROW | TOKEN_DASH | WORD_TO | WORD_OVER)
               ? length
               : 0;
}

static bool pass_step_label(struct tokens *tokens, int32_t *step) {
    struct match match;
    if (forms_match(step_labels, tokens, &match)) {
        *step = match_token(&match, tokens, ROLE_DISK)->number;
        tokens_pass(tokens, match.length);
        return true;
    }
    unsigned length = spaced_label_length(tokens);
    if (length) {
        *step = tokens_peek(tokens, tokens_see(tokens, 0, TOKEN_WORD))->number;
        tokens_pass(tokens, length);
    }
    return length > 0;
}

/* "Then,", "and now we", "I" */
static void pass_connectives(struct tokens *tokens) {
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

/* Finds the next move, past its label, connectives and an opening bracket. */
static bool find_move(const struct reading *reading, struct tokens *tokens, int32_t *step,
                      struct match *match) {
    pass_step_label(tokens, step);
    pass_connectives(tokens);
    if (reading_match_move(reading, tokens, match)) {
        return true;
    }
    return tokens_accept(tokens, TOKEN_OPEN) && reading_match_move(reading, tokens, match);
}

/* A move */

/* False if a value is named twice, differently. */
static bool draft_add(struct draft *draft, const struct match *match, struct tokens *tokens) {
    for (enum role role = ROLE_FROM; role < ROLE_COUNT; role++) {
        const struct token *token = match_token(match, tokens, role);
        struct token *value = &draft->values[role];
        if (token && value->kinds &&
            (value->number != token->number || value->letter != token->letter)) {
            return false;
        }
        if (token) {
            *value = *token;
        }
    }
    tokens_pass(tokens, match->length);
    return true;
}

/* 4-1-6. Its links must look alike, since "1 - 4-1" is more likely a step and a jump. */
static bool take_chain(struct reading *reading, struct tokens *tokens, struct draft *draft,
                       struct token link) {
    while (tokens_peek(tokens, 0)->kinds == link.kinds && tokens_see(tokens, 1, TOKEN_PLACE) &&
           tokens_peek(tokens, 0)->gap == link.gap) {
        draft->values[ROLE_FROM] = draft->values[ROLE_TO];
        draft->values[ROLE_TO] = *tokens_peek(tokens, 1);
        tokens_pass(tokens, 2);
        if (!reading_take_draft(reading, draft)) {
            return false;
        }
    }
    return true;
}

static bool take_move(struct reading *reading, struct tokens *tokens, const struct match *match,
                      uint32_t line) {
    struct text text = tokens_rest(tokens);
    struct token link = *tokens_peek(tokens, match->at[ROLE_FROM]);
    struct draft draft = {.line = line};
    draft_add(&draft, match, tokens);
    struct match tail;
    while (forms_match(reading->vocabulary->tails, tokens, &tail)) {
        if (!draft_add(&draft, &tail, tokens)) {
            return reading_refuse_move(reading, line, text);
        }
    }
    if (draft.values[ROLE_FROM].kinds & TOKEN_NUMBER &&
        draft.values[ROLE_TO].kinds & TOKEN_LETTER && !(match->kinds & WORD_FROM)) {
        return reading_refuse_move(reading, line, text); /* 1 -> C may be about disk 1 */
    }
    bool may_chain = !reading_is_hanoi(reading) && match->form->style == STYLE_SHORT &&
                     !draft.values[ROLE_OVER].kinds;
    return reading_take_draft(reading, &draft) &&
           (!may_chain || take_chain(reading, tokens, &draft, link));
}

/* After a move */

/* Passes remarks in brackets and separators. False if a remark cannot be ignored. */
static bool pass_to_next_move(const struct reading *reading, struct tokens *tokens, bool bracketed,
                              uint32_t *passed) {
    *passed = 0;
    bracketed |= tokens_accept(tokens, TOKEN_CLOSE);
    /* After a move in brackets, the next bracket may hold the next move. */
    while (tokens_see(tokens, 0, TOKEN_OPEN) &&
           !(bracketed && tokens_see(tokens, 1, TOKEN_PLACE))) {
        if (!prose_pass_remark(reading, tokens)) {
            return false;
        }
    }
    for (; tokens_see(tokens, 0, SEPARATOR | TOKEN_CLOSE); tokens_pass(tokens, 1)) {
        *passed |= tokens_peek(tokens, 0)->kinds;
    }
    return true;
}

static bool read_moves(struct reading *reading, struct tokens *tokens, struct match match,
                       const struct line *line) {
    for (;;) {
        struct text text = tokens_rest(tokens);
        const struct form *previous = match.form;
        uint32_t separators = 0;
        if (!take_move(reading, tokens, &match, line->number)) {
            return false;
        }
        if (!pass_to_next_move(reading, tokens, previous->style == STYLE_TUPLE, &separators)) {
            return prose_refuse(reading, line->number, text);
        }
        if (tokens_see(tokens, 0, TOKEN_END) ||
            (tokens_see(tokens, 0, TOKEN_HASH) &&
             (tokens_peek(tokens, 1)->gap || !tokens_see(tokens, 1, TOKEN_NUMBER)))) {
            return true; /* a comment ends the line too, but #2 is a step */
        }
        struct text rest = tokens_rest(tokens);
        bool remark_may_follow = separators & TOKEN_STOP ||
                                 (tokens_see(tokens, 0, TOKEN_DASH) && tokens_peek(tokens, 0)->gap);
        int32_t step = 0;
        if (!find_move(reading, tokens, &step, &match)) {
            tokens_start(tokens, &reading->lexicon, rest);
            return (remark_may_follow && prose_pass_remark(reading, tokens) &&
                    tokens_see(tokens, 0, TOKEN_END)) ||
                   reading_refuse_move(reading, line->number, separators ? rest : text);
        }
        if (match.form->style == STYLE_PAIR && match.form != previous) {
            return reading_refuse_move(reading, line->number, text);
        }
    }
}

/* A line */

/* "1-3 are the pegs": a bare pair that a sentence goes on from. */
static bool is_subject_of_prose(const struct match *match, struct tokens *tokens) {
    const struct token *next = tokens_peek(tokens, match->length);
    bool bare = match->form->style == STYLE_SHORT && !(match->kinds & (TOKEN_ARROW | WORD_VERB));
    bool goes_on = next->kinds & (WORD_WHOLE | WORD_EXAMPLE) || text_is(next->text, "is") ||
                   text_is(next->text, "are") ||
                   (next->kinds == TOKEN_WORD && tokens_see(tokens, match->length + 1, TOKEN_WORD));
    return bare && goes_on && !text_is(next->text, "with");
}

static bool is_blank(struct tokens *tokens) {
    tokens_skip(tokens, TOKEN_DASH | TOKEN_COLON | TOKEN_COMMA | TOKEN_SEMICOLON);
    return tokens_see(tokens, 0, TOKEN_END);
}

static bool refuse_line(struct reading *reading, struct tokens *tokens, const struct line *line) {
    int values = 0;
    for (; tokens_accept(tokens, TOKEN_PLACE); values++) {
        tokens_accept(tokens, TOKEN_COMMA | TOKEN_SEMICOLON);
    }
    if (values < 3 || !tokens_see(tokens, 0, TOKEN_END)) {
        return reading_refuse_move(reading, line->number, line->text);
    }
    return reading_refuse(reading, line->number,
                          "\"%s\" has %d values, and nothing says which is which. Put a header "
                          "such as %s above them, or write a move as %s.",
                          text_excerpt(text_trim(line->text)).text, values,
                          reading->vocabulary->header, reading->vocabulary->examples);
}

enum line_kind phrases_read_line(struct reading *reading, struct line *line) {
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, line->text);
    line->step = WRITTEN_ABSENT;
    while (pass_bullet(&tokens)) {
    }
    bool labelled = pass_step_label(&tokens, &line->step);
    bool introduced = phrases_pass_introduction(&tokens);
    struct text rest = tokens_rest(&tokens);
    struct match match;
    if (find_move(reading, &tokens, &line->step, &match)) {
        if (!labelled && is_subject_of_prose(&match, &tokens)) {
            return LINE_PROSE;
        }
        return read_moves(reading, &tokens, match, line) ? LINE_MOVES : LINE_REFUSED;
    }
    /* A number alone may be a count before the moves; after them it is half of one. */
    bool half = !introduced && tokens_see(&tokens, 0, TOKEN_PLACE) &&
                tokens_see(&tokens, 1, TOKEN_END) &&
                (reading->moves || labelled || !tokens_see(&tokens, 0, TOKEN_NUMBER));
    if (half || prose_begins_like_move(reading, &tokens)) {
        refuse_line(reading, &tokens, line);
        return LINE_REFUSED;
    }
    tokens_start(&tokens, &reading->lexicon, rest);
    return !introduced && is_blank(&tokens) ? LINE_BLANK : LINE_PROSE;
}

bool phrases_read_moves(struct reading *reading, struct text text, uint32_t line) {
    uint64_t moves_before = reading->moves;
    for (struct scanner scanner = scanner_of(text, line); scanner.at < scanner.end;) {
        struct line piece = {.text = scanner_take_line(&scanner), .number = line};
        enum line_kind kind = phrases_read_line(reading, &piece);
        if (kind == LINE_REFUSED || work_failed(reading->work)) {
            return false;
        }
        if (kind == LINE_PROSE) {
            return reading_refuse_move(reading, line, piece.text);
        }
    }
    return reading->moves > moves_before || reading_refuse_move(reading, line, text);
}

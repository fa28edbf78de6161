#include "server/notation/moves/phrases.h"

#include "server/notation/moves/labels.h"
#include "server/notation/moves/prose.h"

enum { SEPARATOR = TOKEN_COMMA | TOKEN_SEMICOLON | TOKEN_STOP };

/* Finds the next move, past its label, connectives and an opening bracket. */
static bool find_move(const struct reading *reading, struct tokens *tokens, int32_t *step,
                      struct match *match) {
    labels_pass_step(reading, tokens, step);
    labels_pass_connectives(tokens);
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

/* 4-1-6. Its links must look alike, since "7- 4-1" is more likely a step and a jump. */
static bool take_chain(struct reading *reading, struct tokens *tokens, struct draft *draft,
                       struct token link) {
    while (tokens_peek(tokens, 0)->kinds == link.kinds && tokens_see(tokens, 1, TOKEN_PLACE) &&
           tokens_peek(tokens, 0)->gap == link.gap &&
           tokens_peek(tokens, 1)->gap == draft->values[ROLE_TO].gap) {
        draft->values[ROLE_FROM] = draft->values[ROLE_TO];
        draft->values[ROLE_TO] = *tokens_peek(tokens, 1);
        tokens_pass(tokens, 2);
        if (!reading_take_draft(reading, draft)) {
            return false;
        }
    }
    return true;
}

/* Whether the move would still be one without its first number: "1 - 4 - 6", "1 - 4 over 2". */
static bool may_begin_with_step(const struct match *match, struct tokens *tokens) {
    const uint32_t link = TOKEN_DASH | TOKEN_ARROW | WORD_TO | WORD_OVER;
    unsigned next = match->length + tokens_see(tokens, match->length, WORD_GLUE | WORD_VERB);
    return match->form->style == STYLE_SHORT && tokens_see(tokens, 0, TOKEN_NUMBER) &&
           tokens_see(tokens, next, link) && tokens_see(tokens, next + 1, TOKEN_PLACE | WORD_PLACE);
}

/* Such numbers are holes, unless they count up as steps do: 1, 2, or any three in a row. */
static bool check_numbering(struct reading *reading, struct tokens *tokens,
                            const struct match *match, int32_t step, uint32_t line) {
    struct numbering *numbering = &reading->numbering;
    if (numbering->has_ended || reading_is_hanoi(reading)) {
        return true;
    }
    if (step == WRITTEN_ABSENT && may_begin_with_step(match, tokens)) {
        step = tokens_peek(tokens, 0)->number;
        numbering->has_holes = true;
    }
    numbering->has_ended =
        step == WRITTEN_ABSENT || (numbering->length && step != numbering->last + 1);
    numbering->last = step;
    numbering->length++;
    if (numbering->has_ended || !numbering->has_holes || numbering->length < (step > 2 ? 3 : 2)) {
        return true;
    }
    return reading_refuse(reading, line,
                          "The first numbers of the moves count up as far as \"%s\", so they may "
                          "be steps or holes. Write each step as \"1. 4-1\".",
                          text_excerpt(text_trim(tokens_rest(tokens))).text);
}

static bool take_move(struct reading *reading, struct tokens *tokens, const struct match *match,
                      struct line *line) {
    struct text text = tokens_rest(tokens);
    struct token link = *tokens_peek(tokens, match->at[ROLE_FROM]);
    struct draft draft = {.line = line->number, .values[ROLE_DISK] = line->disk};
    bool agrees = draft_add(&draft, match, tokens);
    for (struct match tail; agrees && forms_match(reading->vocabulary->tails, tokens, &tail);) {
        agrees = draft_add(&draft, &tail, tokens);
    }
    if (!agrees || (draft_may_begin_with_disk(&draft) && !(match->kinds & WORD_FROM))) {
        return reading_refuse_move(reading, line->number, text);
    }
    line->destination = draft.values[ROLE_TO];
    bool may_chain = !reading_is_hanoi(reading) && match->form->style == STYLE_SHORT &&
                     !draft.values[ROLE_OVER].kinds &&
                     link.kinds & (TOKEN_DASH | TOKEN_ARROW | WORD_TO);
    return reading_take_draft(reading, &draft) &&
           (!may_chain || take_chain(reading, tokens, &draft, link));
}

/* After a move */

/* Passes remarks in brackets and separators. False if a remark cannot be ignored. */
static bool pass_to_next_move(const struct reading *reading, struct tokens *tokens,
                              const struct line *line, bool bracketed, uint32_t *passed) {
    *passed = 0;
    bracketed |= tokens_accept(tokens, TOKEN_CLOSE);
    /* After a move in brackets, the next bracket may hold the next move. */
    while (tokens_see(tokens, 0, TOKEN_OPEN) &&
           !(bracketed && tokens_see(tokens, 1, TOKEN_PLACE))) {
        if (!prose_pass_remark(reading, tokens, &line->destination)) {
            return false;
        }
    }
    for (; tokens_see(tokens, 0, SEPARATOR | TOKEN_CLOSE); tokens_pass(tokens, 1)) {
        *passed |= tokens_peek(tokens, 0)->kinds;
    }
    return true;
}

/* But "#2" is a step's number, and in "4-1 // 6-4" the slashes may part two moves. */
static bool sees_comment(struct tokens *tokens) {
    if (!tokens_see(tokens, 0, TOKEN_HASH)) {
        return false;
    }
    if (text_is(tokens_peek(tokens, 0)->text, "//")) {
        return !tokens_see(tokens, 1, TOKEN_PLACE) ||
               !tokens_see(tokens, 2, TOKEN_DASH | TOKEN_ARROW | WORD_TO | WORD_OVER);
    }
    return tokens_peek(tokens, 1)->gap || !tokens_see(tokens, 1, TOKEN_NUMBER);
}

static bool read_moves(struct reading *reading, struct tokens *tokens, struct match match,
                       struct line *line) {
    int32_t step = line->step;
    for (line->phrases = 1;; line->phrases++) {
        struct text text = tokens_rest(tokens);
        const struct form *previous = match.form;
        uint32_t separators = 0;
        if (!check_numbering(reading, tokens, &match, step, line->number) ||
            !take_move(reading, tokens, &match, line)) {
            return false;
        }
        if (!pass_to_next_move(reading, tokens, line, previous->style == STYLE_TUPLE,
                               &separators)) {
            return prose_refuse(reading, line->number, text);
        }
        if (tokens_see(tokens, 0, TOKEN_END) || sees_comment(tokens)) {
            return true;
        }
        struct text rest = tokens_rest(tokens);
        bool remark_may_follow = separators & TOKEN_STOP ||
                                 (tokens_see(tokens, 0, TOKEN_DASH) && tokens_peek(tokens, 0)->gap);
        step = WRITTEN_ABSENT;
        if (!find_move(reading, tokens, &step, &match)) {
            tokens_start(tokens, &reading->lexicon, rest);
            return (remark_may_follow && prose_pass_remark(reading, tokens, &line->destination) &&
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
    labels_pass_bullets(&tokens);
    bool labelled = labels_pass_step(reading, &tokens, &line->step);
    bool introduced = labels_pass_introduction(&tokens);
    struct text rest = tokens_rest(&tokens);
    struct match match;
    if (find_move(reading, &tokens, &line->step, &match)) {
        if (!labelled && is_subject_of_prose(&match, &tokens)) {
            return LINE_PROSE;
        }
        line->is_pair = match.form->style == STYLE_PAIR;
        return read_moves(reading, &tokens, match, line) ? LINE_MOVES : LINE_REFUSED;
    }
    if (forms_match(spreadsheet_dates, &tokens, &match)) {
        prose_refuse_date(reading, line->number, line->text);
        return LINE_REFUSED;
    }
    /* A number alone may be a count before the moves; after them it is half of one. */
    bool half = !introduced && tokens_see(&tokens, 0, TOKEN_PLACE) &&
                tokens_see(&tokens, 1U + tokens_see(&tokens, 1, TOKEN_STOP), TOKEN_END) &&
                (reading->moves || labelled || !tokens_see(&tokens, 0, TOKEN_NUMBER));
    if (half || prose_begins_like_move(reading, &tokens)) {
        refuse_line(reading, &tokens, line);
        return LINE_REFUSED;
    }
    tokens_start(&tokens, &reading->lexicon, rest);
    return !introduced && is_blank(&tokens) ? LINE_BLANK : LINE_PROSE;
}

bool phrases_read_moves(struct reading *reading, struct line whole) {
    uint64_t moves_before = reading->moves;
    for (struct scanner scanner = scanner_of(whole.text, 0); scanner.at < scanner.end;) {
        struct line line = whole;
        line.text = scanner_take_line(&scanner);
        enum line_kind kind = phrases_read_line(reading, &line);
        if (kind == LINE_REFUSED || work_failed(reading->work)) {
            return false;
        }
        if (kind == LINE_PROSE) {
            return reading_refuse_move(reading, line.number, line.text);
        }
    }
    return reading->moves > moves_before || reading_refuse_move(reading, whole.number, whole.text);
}

#include "server/notation/moves/classify/line.h"

#include "server/notation/moves/classify/prose.h"

#define SEPARATORS (TOKEN_COMMA | TOKEN_SEMICOLON | TOKEN_STOP | TOKEN_CLOSE)

static bool is_fence(struct text line) {
    struct scanner scanner = scanner_of(line, 0);
    scanner_skip(&scanner, " \t>");
    if (scanner_accept_spelling(&scanner, "sep=")) {
        return scanner.end - scanner.at <= 1;
    }
    bool is_tag = scanner_accept(&scanner, '<');
    if (!is_tag && !scanner_accept_spelling(&scanner, "```") &&
        !scanner_accept_spelling(&scanner, "~~~")) {
        return false;
    }
    while (is_letter(scanner_peek(&scanner)) || scanner_sees(&scanner, "`~+/_") ||
           (scanner_sees(&scanner, " \t") && (is_among(scanner.at[-1], "`~")))) {
        scanner.at++;
    }
    return (!is_tag || scanner_accept(&scanner, '>')) && !text_trim(scanner_rest(&scanner)).length;
}

bool line_is_empty(struct text line) {
    return !text_trim(line).length || text_is(text_trim(line), "}") || is_fence(line);
}

/* A phrase, after any connectives and an opening bracket. If there is none, nothing changes. */
static bool take_phrase(struct parser *parser, struct tokens *tokens, struct line *line,
                        const struct label *label) {
    struct bookmark start = tokens_bookmark(tokens);
    struct tape_mark mark = parser->tape.end;
    for (int attempt = 0; attempt < 2; attempt++) {
        labels_pass_connectives(tokens);
        unsigned verb = tokens_see(tokens, 0, WORD_VERB);
        bool has_bracket = tokens_see(tokens, verb, TOKEN_OPEN);
        tokens_pass(tokens, attempt ? verb + 1 : 0);
        struct phrase phrase;
        phrase.draft = parser_draft(parser, line->entry->line,
                                    line->anchor ? line->anchor : tokens_peek(tokens, 0)->at);
        phrase.draft.values[ROLE_DISK] = line->disk;
        phrase.draft.values[ROLE_LABEL] = label->has_colon && parser->request->puzzle.disks
                                              ? symbol_of(SYMBOL_NUMBER, label->step)
                                              : 0;
        parser->tape.has_words |= phrase.draft.values[ROLE_LABEL] != 0;
        if (phrase_read(parser, tokens, &phrase) &&
            (!line->phrases || phrase.style != STYLE_PAIR || line->phrase.style == STYLE_PAIR)) {
            line->phrase = phrase;
            if (phrase.may_have_step && label->step == NO_STEP) {
                uint32_t mentions = parser->mention_count;
                mentions_add(parser, NULL,
                             parser_flaw(parser, &phrase.draft, CAUSE_STEPS_OR_PLACES),
                             MENTION_BROKEN);
                mentions_place(parser, mentions, mark);
            }
            return true;
        }
        parser->tape.end = mark;
        tokens_return(tokens, start);
        if (!has_bracket) {
            break;
        }
    }
    return false;
}

static uint32_t step_due(const struct parser *parser) {
    return parser->tape.end.moves + 1;
}

static bool take_next_phrase(struct parser *parser, struct tokens *tokens, struct line *line,
                             struct label *label) {
    struct bookmark start = tokens_bookmark(tokens);
    if (tokens_see(tokens, 0, TOKEN_ARROW) && tokens_see(tokens, 1, TOKEN_ARROW) &&
        tokens_see(tokens, 3, TOKEN_LINK)) {
        tokens_pass(tokens, 2); /* d2-d4 >> f3-d3 */
    }
    labels_pass_step(tokens, label);
    if (take_phrase(parser, tokens, line, label) ||
        (labels_pass_loose_step(tokens, step_due(parser), label) &&
         take_phrase(parser, tokens, line, label))) {
        return true;
    }
    tokens_return(tokens, start);
    return false;
}

/* But "#2" is a step's number, and in "4-1 // 6-4" the slashes may part two moves. */
static bool sees_comment(struct tokens *tokens) {
    if (!tokens_see(tokens, 0, TOKEN_HASH)) {
        return false;
    }
    if (*tokens_peek(tokens, 0)->at == '/') {
        return !tokens_see(tokens, 1, TOKEN_VALUE) || !tokens_see(tokens, 2, TOKEN_LINK);
    }
    return tokens_peek(tokens, 1)->gap || !tokens_see(tokens, 1, TOKEN_NUMBER);
}

static enum cause read_comment(struct parser *parser, struct tokens *tokens) {
    tokens_skip(tokens, TOKEN_HASH);
    if (tokens_see(tokens, 0, TOKEN_ELLIPSIS)) {
        return CAUSE_OMISSION;
    }
    if (parser->request->may_have_lost_line_ends) {
        mentions_find(parser, tokens, tokens->scanner.end,
                      (struct flaw){CAUSE_SWALLOWED, 1, tokens_rest(tokens)}, MENTION_AFTER_MOVE);
    }
    return CAUSE_NONE;
}

/* A bracket holds a remark, unless it follows another or holds a run: "7-2 (1-4, 4-13)". */
static bool sees_bracketed_moves(const struct parser *parser, struct tokens *tokens,
                                 const struct line *line, token_kinds passed) {
    return (tokens_see(tokens, 1, TOKEN_VALUE | TOKEN_OPEN) &&
            (passed & (TOKEN_CLOSE | TOKEN_COMMA | TOKEN_SEMICOLON) ||
             line->phrase.style == STYLE_TUPLE)) ||
           (!has_disks(parser) && tokens_see(tokens, 2, TOKEN_LINK) &&
            tokens_see(tokens, 4, TOKEN_COMMA));
}

/* What is left of a line must be a position, or a remark that is set apart from the move. */
static bool pass_last_words(struct parser *parser, struct tokens *tokens, const struct line *line,
                            token_kinds passed) {
    const struct token *first = tokens_peek(tokens, 0);
    bool is_apart = passed & ~TOKEN_CLOSE ||
                    first->kinds & (TOKEN_COLON | TOKEN_ARROW | WORD_THEN) ||
                    (first->kinds & (TOKEN_DASH | WORD_ON) && first->gap);
    bool must_list =
        tokens_accept(tokens, TOKEN_COLON | TOKEN_ARROW) && !(first->kinds & TOKEN_COLON);
    struct scanner rest = scanner_of(tokens_rest(tokens), 0);
    if (tokens_see(tokens, 0, TOKEN_END)) {
        return first->kinds & TOKEN_COLON;
    }
    if (parser->dialect->pass_position(parser, &rest)) {
        return true;
    }
    bool is_listing = tokens_see(tokens, 0, WORD_STATE | WORD_PLACE) ||
                      (tokens_see(tokens, 0, TOKEN_LETTER | TOKEN_NAME) &&
                       tokens_see(tokens, 1, TOKEN_COLON | TOKEN_OPEN));
    bool is_remark = (is_listing || (is_apart && !must_list)) &&
                     prose_pass_remark(parser, tokens, &line->phrase.draft);
    return is_remark &&
           (tokens_see(tokens, 0, TOKEN_END) ||
            prose_pass_remark(parser, tokens, &line->phrase.draft)) &&
           tokens_see(tokens, 0, TOKEN_END);
}

/* Passes what follows a phrase, as far as the end of the line or of the next phrase. `*has_next`
 * tells which. A flaw withdraws the phrase, unless a separator has ended it. */
static enum cause read_on(struct parser *parser, struct tokens *tokens, struct line *line,
                          struct label *next, bool *has_next, bool *withdraws) {
    token_kinds passed = tokens_skip(tokens, SEPARATORS);
    while (tokens_see(tokens, 0, TOKEN_OPEN) &&
           !sees_bracketed_moves(parser, tokens, line, passed)) {
        line->has_remark = true;
        if (!prose_pass_remark(parser, tokens, &line->phrase.draft)) {
            *withdraws = true;
            return CAUSE_DOUBTFUL_REMARK;
        }
        passed = tokens_skip(tokens, SEPARATORS);
    }
    if (tokens_see(tokens, 0, TOKEN_END)) {
        return CAUSE_NONE;
    }
    if (sees_comment(tokens)) {
        return read_comment(parser, tokens);
    }
    if (tokens_see(tokens, 0, TOKEN_ELLIPSIS)) { /* but "Moving disk 1 from A to C..." */
        bool trails_off = !passed && !tokens_peek(tokens, 0)->gap &&
                          tokens_see(tokens, 1, TOKEN_END) && line->phrases == 1 &&
                          line->phrase.style == STYLE_SENTENCE;
        return trails_off ? CAUSE_NONE : CAUSE_OMISSION;
    }
    *has_next = take_next_phrase(parser, tokens, line, next);
    line->has_remark |= !*has_next && !tokens_see(tokens, 1, TOKEN_END);
    bool is_cut =
        tokens_see(tokens,
                   tokens_past(tokens, 0, TOKEN_VALUE | TOKEN_LINK | WORD_VERB | WORD_PIECE),
                   TOKEN_END) &&
        passed;
    if (*has_next || pass_last_words(parser, tokens, line, passed)) {
        return CAUSE_NONE;
    }
    *withdraws = !passed || (line->phrases == 1 && !line->phrase.draft.values[ROLE_FROM]);
    return is_cut ? CAUSE_CUT_MOVE : CAUSE_NOT_A_MOVE;
}

/* False, with nothing changed but the entry's flaw, if not even one move stands. */
static bool read_phrases(struct parser *parser, struct tokens *tokens, struct line *line) {
    struct entry *entry = line->entry;
    struct bookmark start = tokens_bookmark(tokens);
    struct tape_mark before_last = parser->tape.end;
    line->phrases = 0;
    line->has_remark = false;
    bool has_next = take_phrase(parser, tokens, line, &line->label);
    enum cause cause = CAUSE_NONE;
    bool withdraws = false;
    for (struct label label = line->label; has_next && !cause && !work_failed(parser->tape.work);) {
        struct tape_mark after = parser->tape.end;
        entry->style = line->phrases++ ? entry->style : line->phrase.style;
        entry->last_step = label.step;
        has_next = false;
        label = (struct label){.step = NO_STEP};
        cause = read_on(parser, tokens, line, &label, &has_next, &withdraws);
        if (has_next && line->phrases == 1 && entry->last_step != NO_STEP &&
            label.step > entry->last_step + 1) {
            cause = CAUSE_SIDE_BY_SIDE;
            withdraws = true;
        }
        before_last = withdraws ? before_last : after;
    }
    line->phrases -= withdraws;
    parser->tape.end = before_last;
    entry->flaw.cause = cause && line->phrase.draft.values[ROLE_FROM] ? cause : entry->flaw.cause;
    if (!line->phrases) {
        tokens_return(tokens, start);
        return false;
    }
    entry->flaw.cause = cause;
    if (cause && !line->anchor && !withdraws) {
        entry->flaw.text = text_after(parser->text, line->phrase.draft.offset);
    }
    return true;
}

/* After a title, one short move may only restate the task: "Goal: A->C". But a program's prompt
 * may stand before the first move. */
static bool read_after_title(struct parser *parser, struct tokens *tokens, struct line *line) {
    struct tape_mark mark = parser->tape.end;
    struct text title = tokens_rest(tokens);
    token_kinds said = labels_pass_title(tokens);
    title = text_between(title.bytes, tokens_peek(tokens, 0)->at);
    bool is_prompt =
        !mark.moves && (said & WORD_PROMPT || !(said & (WORD_TASK | TOKEN_NAME | WORD_PLACE)));
    if (said & WORD_PROMPT && tokens_see(tokens, 0, TOKEN_NUMBER) &&
        !tokens_see(tokens, 1, TOKEN_LINK) && !tokens_see(tokens, 2, TOKEN_END)) {
        tokens_pass(tokens, 1); /* what was typed */
    }
    if (!said || (said & WORD_PROMPT && !is_prompt) || !read_phrases(parser, tokens, line)) {
        return false;
    }
    is_prompt &= said & WORD_PROMPT || line->phrase.style != STYLE_PAIR;
    bool is_on_task = said & (WORD_ANSWER | WORD_WHOLE | WORD_PART | WORD_REPLACE);
    if (!is_prompt && line->phrases <= 2 &&
        !(is_on_task && (line->phrases > 1 || line->phrase.draft.values[parser->dialect->third]))) {
        parser->tape.end = mark;
        return false;
    }
    uint32_t mentions = parser->mention_count;
    mentions_find_beside(parser, title, &line->phrase.draft);
    mentions_place(parser, mentions, mark);
    line->entry->said |= said | (is_prompt ? WORD_PROMPT : is_on_task ? 0 : WORD_RESTART);
    line->label.is_unsure = true;
    return true;
}

bool line_read(struct parser *parser, struct tokens *tokens, struct line *line) {
    struct entry *entry = line->entry;
    line->label = (struct label){.step = NO_STEP};
    labels_pass_bullets(tokens);
    bool is_labelled = labels_pass_step(tokens, &line->label);
    struct bookmark start = tokens_bookmark(tokens);
    token_kinds said = labels_pass_introduction(tokens);
    entry->said |= said;
    struct tape_mark mark = parser->tape.end;
    bool found = read_phrases(parser, tokens, line);
    bool may_sum_up =
        said & WORD_ANSWER && !(said & (WORD_STEP | WORD_THEN)); /* "Result: A -> C" */
    line->label.is_unsure |= may_sum_up;
    if (found && may_sum_up && mark.moves && parser->tape.end.moves == mark.moves + 1 &&
        line->phrase.style == STYLE_LINKED) {
        parser->tape.end = mark;
        found = false;
    }
    if (!found && !is_labelled && labels_pass_loose_step(tokens, step_due(parser), &line->label)) {
        found = read_phrases(parser, tokens, line);
        bool is_lettered = !is_digit(*line->label.slot.bytes) && !tokens_see(tokens, 0, TOKEN_END);
        start = is_lettered ? tokens_bookmark(tokens) : start;
        line->label.step = found || is_lettered ? line->label.step : NO_STEP;
        line->label.is_named &= found;
    }
    if (!found) {
        tokens_return(tokens, start);
        found = !said && read_after_title(parser, tokens, line);
    }
    if (!found) {
        tokens_return(tokens, start);
    }
    entry->step = line->label.step;
    entry->may_have_disk_label =
        line->label.has_colon && entry->step <= parser->request->puzzle.disks;
    entry->kind = found ? LINE_MOVES : entry->kind;
    return found;
}

bool line_read_whole(struct parser *parser, struct text text, struct line line) {
    struct entry entry = {.line = line.entry->line};
    struct entry *outer = line.entry;
    struct tokens tokens;
    line.entry = &entry;
    tokens_start(&tokens, &parser->vocabulary, text);
    bool found = line_read(parser, &tokens, &line) && !entry.flaw.cause;
    outer->flaw.cause = found ? CAUSE_NONE : entry.flaw.cause ? entry.flaw.cause : CAUSE_NOT_A_MOVE;
    return found;
}

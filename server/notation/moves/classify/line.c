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
    if (!is_tag && !SCANNER_ACCEPT_ANY(&scanner, "```", "~~~")) {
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

/* Notes that the phrase at `place` on the tape may have been misread. */
static void doubt_first_place(struct parser *parser, const struct phrase *phrase,
                              struct tape_mark place) {
    uint32_t mentions = parser->mention_count;
    mentions_add(parser, NULL, parser_flaw(parser, &phrase->draft, CAUSE_STEPS_OR_PLACES),
                 MENTION_BROKEN);
    mentions_place(parser, mentions, place);
}

/* A phrase, after any connectives and an opening bracket. If there is none, nothing changes. */
static bool take_phrase(struct parser *parser, struct tokens *tokens, struct line *line,
                        const struct label *label) {
    struct bookmark start = tokens_bookmark(tokens);
    struct tape_mark mark = parser->tape.end;
    symbol number =
        label->has_colon && has_disks(parser) ? symbol_of(SYMBOL_NUMBER, label->step) : 0;
    bool may_be_pair = !line->phrases || line->phrase.style == STYLE_PAIR;
    bool has_bracket = false;
    parser->tape.has_words |= number != 0;
    for (int attempt = 0; attempt < 1 + has_bracket; attempt++) {
        labels_pass_connectives(tokens);
        unsigned verb = tokens_see(tokens, 0, WORD_VERB);
        has_bracket = tokens_see(tokens, verb, TOKEN_OPEN);
        tokens_pass(tokens, attempt ? verb + 1 : 0);
        struct phrase phrase;
        phrase.draft = parser_draft(parser, line->entry->line,
                                    line->anchor ? line->anchor : tokens_peek(tokens, 0)->at);
        phrase.draft.values[ROLE_LABEL] = number;
        phrase.draft.values[parser->dialect->third] = line->third;
        if (phrase_read(parser, tokens, &phrase) && (may_be_pair || phrase.style != STYLE_PAIR)) {
            if (phrase.may_have_step && label->step == NO_STEP) {
                doubt_first_place(parser, &phrase, mark);
            }
            line->phrase = phrase;
            return true;
        }
        parser->tape.end = mark;
        tokens_return(tokens, start);
    }
    return false;
}

static bool take_next_phrase(struct parser *parser, struct tokens *tokens, struct line *line,
                             struct label *label) {
    struct bookmark start = tokens_bookmark(tokens);
    if (TOKENS_MATCH(tokens, 0, TOKEN_ARROW, TOKEN_ARROW, TOKEN_ANY, TOKEN_LINK)) {
        tokens_pass(tokens, 2); /* d2-d4 >> f3-d3 */
    }
    labels_pass_step(tokens, label);
    if (take_phrase(parser, tokens, line, label) ||
        (labels_pass_loose_step(tokens, parser->tape.end.moves + 1, label) &&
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
    if (tokens_peek(tokens, 0)->first == '/') {
        return !TOKENS_MATCH(tokens, 1, TOKEN_VALUE, TOKEN_LINK);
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
    bool is_next_item =
        passed & (TOKEN_CLOSE | TOKEN_COMMA | TOKEN_SEMICOLON) || line->phrase.style == STYLE_TUPLE;
    return (is_next_item && tokens_see(tokens, 1, TOKEN_VALUE | TOKEN_OPEN)) ||
           (!has_disks(parser) && TOKENS_MATCH(tokens, 2, TOKEN_LINK, TOKEN_ANY, TOKEN_COMMA));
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
                      TOKENS_MATCH(tokens, 0, TOKEN_LETTER | TOKEN_NAME, TOKEN_COLON | TOKEN_OPEN);
    bool is_remark = is_listing || (is_apart && !must_list);
    while (is_remark && !tokens_see(tokens, 0, TOKEN_END)) {
        is_remark = prose_pass_remark(parser, tokens, &line->phrase.draft);
    }
    return is_remark;
}

/* In "A -> B (2)" it may be the disk or the step, which only a run of such lines can tell. */
static bool sees_lone_number(struct tokens *tokens) {
    return tokens_see(tokens, 0, TOKEN_OPEN) &&
           TOKENS_MATCH(tokens, tokens_past(tokens, 1, TOKEN_HASH), TOKEN_NUMBER, TOKEN_CLOSE,
                        TOKEN_END);
}

/* What follows a phrase. */
struct sequel {
    bool has_phrase;
    struct label label; /* of that next phrase */
    enum cause cause;
    bool withdraws; /* the flaw casts doubt on the phrase before it */
};

/* Passes that, as far as the end of the line or of the next phrase. */
static struct sequel read_on(struct parser *parser, struct tokens *tokens, struct line *line) {
    if (has_disks(parser) && sees_lone_number(tokens)) {
        return (struct sequel){.cause = CAUSE_DOUBTFUL_REMARK, .withdraws = true};
    }
    token_kinds passed = tokens_skip(tokens, SEPARATORS);
    while (tokens_see(tokens, 0, TOKEN_OPEN) &&
           !sees_bracketed_moves(parser, tokens, line, passed)) {
        line->has_remark = true;
        if (!prose_pass_remark(parser, tokens, &line->phrase.draft)) {
            return (struct sequel){.cause = CAUSE_DOUBTFUL_REMARK, .withdraws = true};
        }
        passed = tokens_skip(tokens, SEPARATORS);
    }
    if (tokens_see(tokens, 0, TOKEN_END)) {
        return (struct sequel){0};
    }
    if (sees_comment(tokens)) {
        return (struct sequel){.cause = read_comment(parser, tokens)};
    }
    if (tokens_see(tokens, 0, TOKEN_ELLIPSIS)) { /* but "Moving disk 1 from A to C..." */
        bool ends_sentence = line->phrases == 1 && line->phrase.style == STYLE_SENTENCE && !passed;
        bool trails_off =
            ends_sentence && !tokens_peek(tokens, 0)->gap && tokens_see(tokens, 1, TOKEN_END);
        return (struct sequel){.cause = trails_off ? CAUSE_NONE : CAUSE_OMISSION};
    }
    struct label label = {.step = NO_STEP};
    if (take_next_phrase(parser, tokens, line, &label)) {
        bool skips_step =
            line->phrases == 1 && line->label.step != NO_STEP && label.step > line->label.step + 1;
        return (struct sequel){true, label, skips_step ? CAUSE_SIDE_BY_SIDE : CAUSE_NONE,
                               skips_step};
    }
    line->has_remark |= !tokens_see(tokens, 1, TOKEN_END);
    unsigned end = tokens_past(tokens, 0, TOKEN_VALUE | TOKEN_LINK | WORD_VERB | WORD_PIECE);
    bool is_cut = passed && tokens_see(tokens, end, TOKEN_END);
    if (pass_last_words(parser, tokens, line, passed)) {
        return (struct sequel){0};
    }
    bool may_be_prose = line->phrases == 1 && !line->phrase.draft.values[ROLE_FROM];
    return (struct sequel){.cause = is_cut ? CAUSE_CUT_MOVE : CAUSE_NOT_A_MOVE,
                           .withdraws = !passed || may_be_prose};
}

/* False, with nothing changed but the entry's flaw, if not even one move stands. */
static bool read_phrases(struct parser *parser, struct tokens *tokens, struct line *line) {
    struct entry *entry = line->entry;
    struct bookmark start = tokens_bookmark(tokens);
    struct tape_mark kept = parser->tape.end;
    line->phrases = 0;
    line->has_remark = false;
    if (!take_phrase(parser, tokens, line, &line->label)) {
        return false;
    }
    struct sequel next = {true, .label = line->label};
    entry->style = line->phrase.style;
    while (next.has_phrase && !next.cause) {
        struct tape_mark after = parser->tape.end;
        line->phrases++;
        entry->last_step = next.label.step;
        next = read_on(parser, tokens, line);
        kept = next.withdraws ? kept : after;
    }
    line->phrases -= next.withdraws;
    parser->tape.end = kept;
    if (line->phrases || line->phrase.draft.values[ROLE_FROM]) {
        entry->flaw.cause = next.cause;
    }
    if (!line->phrases) {
        tokens_return(tokens, start);
    } else if (next.cause && !next.withdraws && !line->anchor) {
        entry->flaw.text = text_after(parser->text, line->phrase.draft.offset);
    }
    return line->phrases;
}

/* After a title, one short move may only restate the task: "Goal: A->C". But a program's prompt
 * may stand before the first move. */
static bool read_after_title(struct parser *parser, struct tokens *tokens, struct line *line) {
    struct tape_mark mark = parser->tape.end;
    const char *start = tokens_peek(tokens, 0)->at;
    token_kinds said = labels_pass_title(tokens);
    struct text title = text_between(start, tokens_peek(tokens, 0)->at);
    bool asks = said & WORD_PROMPT;
    if (asks && TOKENS_MATCH(tokens, 0, TOKEN_NUMBER, TOKEN_ANY, ~TOKEN_END) &&
        !tokens_see(tokens, 1, TOKEN_LINK)) {
        tokens_pass(tokens, 1); /* what was typed */
    }
    if (!said || (asks && mark.moves) || !read_phrases(parser, tokens, line)) {
        return false;
    }
    bool may_ask =
        !(said & (WORD_TASK | TOKEN_NAME | WORD_PLACE)) && line->phrase.style != STYLE_PAIR;
    bool is_prompt = !mark.moves && (asks || may_ask);
    bool is_on_task = said & (WORD_ANSWER | WORD_WHOLE | WORD_PART | WORD_REPLACE);
    bool is_detailed = line->phrases > 1 || line->phrase.draft.values[parser->dialect->third];
    if (!is_prompt && line->phrases <= 2 && !(is_on_task && is_detailed)) {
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

/* "Result: A -> C" may only sum up the moves above it. */
static bool read_after_introduction(struct parser *parser, struct tokens *tokens, struct line *line,
                                    token_kinds said) {
    struct tape_mark mark = parser->tape.end;
    bool may_sum_up = said & WORD_ANSWER && !(said & (WORD_STEP | WORD_THEN));
    bool found = read_phrases(parser, tokens, line);
    bool is_one_link =
        found && parser->tape.end.moves == mark.moves + 1 && line->phrase.style == STYLE_LINKED;
    line->label.is_unsure |= may_sum_up;
    if (may_sum_up && is_one_link && mark.moves) {
        parser->tape.end = mark;
        return false;
    }
    return found;
}

bool line_read(struct parser *parser, struct tokens *tokens, struct line *line) {
    struct entry *entry = line->entry;
    struct label *label = &line->label;
    *label = (struct label){.step = NO_STEP};
    labels_pass_bullets(tokens);
    bool is_labelled = labels_pass_step(tokens, label);
    struct bookmark start = tokens_bookmark(tokens);
    token_kinds said = labels_pass_introduction(tokens);
    entry->said |= said;
    bool found = read_after_introduction(parser, tokens, line, said);
    if (!found && !is_labelled &&
        labels_pass_loose_step(tokens, parser->tape.end.moves + 1, label)) {
        found = read_phrases(parser, tokens, line);
        if (!is_digit(*label->slot.bytes) && !tokens_see(tokens, 0, TOKEN_END)) {
            start = tokens_bookmark(tokens); /* "b)" is a label before prose too */
        } else if (!found) {
            *label = (struct label){.step = NO_STEP};
        }
    }
    if (!found) {
        tokens_return(tokens, start);
        found = !said && read_after_title(parser, tokens, line);
    }
    if (!found) {
        tokens_return(tokens, start);
    }
    entry->step = label->step;
    entry->may_have_disk_label = label->has_colon && entry->step <= parser->request->puzzle.disks;
    entry->kind = found ? LINE_MOVES : entry->kind;
    return found;
}

bool line_peek(struct parser *parser, struct scanner below, struct line *line) {
    enum { MOST_EMPTY_LINES = 3 };
    struct text text = scanner_take_line(&below);
    for (int i = 0; i < MOST_EMPTY_LINES && line_is_empty(text); i++) {
        text = scanner_take_line(&below);
    }
    struct tape_mark mark = parser->tape.end;
    uint32_t mentions = parser->mention_count;
    struct tokens tokens;
    tokens_start(&tokens, &parser->vocabulary, text);
    line->entry->text = text;
    bool is_move = !prose_is_heading(text) && line_read(parser, &tokens, line);
    parser->tape.end = mark;
    parser->mention_count = mentions;
    return is_move;
}

enum cause line_read_whole(struct parser *parser, struct text text, uint32_t number,
                           const char *anchor, symbol third) {
    struct entry entry = {.line = number};
    struct tokens tokens;
    tokens_start(&tokens, &parser->vocabulary, text);
    bool found = (symbol_type(third) <= SYMBOL_NUMBER || !has_disks(parser)) &&
                 line_read(parser, &tokens, &(struct line){&entry, anchor, .third = third});
    return found || entry.flaw.cause ? entry.flaw.cause : CAUSE_NOT_A_MOVE;
}

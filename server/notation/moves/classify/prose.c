#include "server/notation/moves/classify/prose.h"

#include "server/notation/moves/lex/decode.h"

#define DIRECTIONS (WORD_FROM | WORD_TO | WORD_OVER | TOKEN_ARROW)
#define LISTING (TOKEN_COLON | TOKEN_OPEN | TOKEN_SEMICOLON | WORD_STATE | WORD_IS)

bool prose_is_heading(struct text line) {
    line = text_trim(line);
    const char *last = line.length > 2 ? &line.bytes[line.length - 1] : NULL;
    bool is_ruled = last && is_among(*last, "*_-=") && last[-1] == *last &&
                    (*line.bytes == *last || is_digit(*line.bytes));
    return is_ruled || (last && (*line.bytes == '#' || *last == ':'));
}

/* Looks at the rest of the line, or if `is_bracketed`, as far as the bracket that closes. */
static struct survey survey_of(const struct parser *parser, struct tokens *tokens,
                               bool is_bracketed) {
    struct survey survey = {
        .first = tokens_peek(tokens, 0)->kinds, tokens_peek(tokens, 1)->kinds, .counts_up = true};
    survey.opening = tokens_peek(tokens, tokens_past(tokens, 0, WORD_THEN | TOKEN_COMMA))->kinds;
    for (int depth = 0;
         !tokens_see(tokens, 0, TOKEN_END) && (!is_bracketed || depth || !survey.tokens);
         tokens_pass(tokens, 1)) {
        const struct token *next = tokens_peek(tokens, 1);
        const struct token *token = tokens_peek(tokens, 0);
        token_kinds kinds = token_kinds_before(token, next);
        if (kinds & TOKEN_VALUE & ~TOKEN_NAME) {
            int32_t rank = kinds & TOKEN_LETTER ? token->letter
                                                : token->number + 1 - parser->request->options.base;
            survey.counts_up &= rank == (int32_t)++survey.values;
        }
        depth += (kinds & TOKEN_OPEN ? 1 : 0) - (kinds & TOKEN_CLOSE ? 1 : 0);
        survey.has_unknown_word |= kinds == TOKEN_WORD;
        survey.said |= survey.last = kinds;
        survey.tokens++;
    }
    return survey;
}

/* Goes over the tokens that have been surveyed since `start` again, if they may name a place. */
static void find_mentions(struct parser *parser, struct tokens *tokens, struct bookmark start,
                          struct survey *survey, struct flaw where, unsigned traits) {
    uint32_t count = parser->mention_count;
    const char *end = tokens_peek(tokens, 0)->at;
    if (survey->said & (TOKEN_VALUE | TOKEN_TWO_CAPITALS | WORD_PLACE | WORD_SIZE)) {
        tokens_return(tokens, start);
        mentions_find(parser, tokens, end, where, traits);
    }
    survey->has_mention = parser->mention_count > count;
}

/* Whether it begins as a move does, has only the words of one, and does not list a position. */
static bool is_part_of_move(const struct survey *survey) {
    return !survey->has_unknown_word && !(survey->first & (WORD_FILLER | WORD_DOUBT)) &&
           !(survey->said & (LISTING | WORD_WHOLE | WORD_PART | WORD_EXAMPLE | WORD_ANSWER));
}

bool prose_pass_remark(struct parser *parser, struct tokens *tokens, const struct draft *move) {
    struct bookmark start = tokens_bookmark(tokens);
    struct survey survey = survey_of(parser, tokens, tokens_see(tokens, 0, TOKEN_OPEN));
    find_mentions(parser, tokens, start, &survey, parser_flaw(parser, move, CAUSE_DOUBTFUL_REMARK),
                  MENTION_AFTER_MOVE | MENTION_LOOKS_AHEAD);
    bool has_only_disk = survey.values == 1 && survey.said & WORD_PIECE; /* "move disk 2" */
    bool begins_move = survey.values && is_part_of_move(&survey) && !(survey.first & WORD_ON) &&
                       (!survey.has_mention || has_only_disk);
    bool asks_for_more = !survey.values && survey.said & WORD_AGAIN;
    return !(survey.said & (WORD_DOUBT | TOKEN_ELLIPSIS)) && !begins_move && !asks_for_more;
}

/* "til,fra", "#REF!,3", "1<tab>NaN". */
static bool is_two_cells(struct text line) {
    int partings = 0;
    for (size_t i = 0; i < line.length && partings < 2; i++) {
        partings +=
            is_among(line.bytes[i], ",;\t") + 2 * (line.bytes[i] == ' ' && i + 1 < line.length);
    }
    return partings == 1 || *line.bytes == '|';
}

/* Whether a line that is no heading orders a move, or is the beginning of one. */
static bool is_like_move(const struct parser *parser, const struct survey *survey,
                         const struct entry *entry, bool awaits_more) {
    enum { SHORT_ORDER = 6 };
    token_kinds said = survey->said;
    token_kinds opening = survey->first & WORD_THEN ? survey->second : survey->first;
    bool is_order = opening & WORD_VERB && !(said & WORD_WHOLE);
    bool undoes = opening & WORD_DOUBT && !(opening & WORD_NUMBER) &&
                  said & (WORD_STEP | WORD_ANSWER) && survey->tokens <= SHORT_ORDER;
    bool asks_for_more = undoes ||
                         (is_order && (said & WORD_AGAIN || is_next_step(parser, entry))) ||
                         (is_part_of_move(survey) && awaits_more);
    bool orders_move =
        is_order && said & (DIRECTIONS | WORD_ON) && said & (WORD_PIECE | WORD_PLACE | WORD_SIZE);
    return orders_move || (is_part_of_move(survey) && survey->values) ||
           (asks_for_more && parser->is_first_after_move);
}

bool prose_may_be_step(const struct parser *parser, const struct survey *survey,
                       const struct entry *entry) {
    enum { LONGEST_CHEER = 3 }; /* "8. All done!" */
    token_kinds said = survey->said;
    bool is_order = survey->opening & WORD_VERB;
    if (!parser->is_first_after_move || prose_is_heading(entry->text)) {
        return false;
    }
    if (is_next_step(parser, entry) && said & WORD_WHOLE && !(said & WORD_PIECE)) {
        /* A sketch of the method numbers its steps too, but they do not count the moves. */
        return is_order && (uint32_t)parser->last_step == parser->tape.end.moves;
    }
    if (is_next_step(parser, entry)) {
        return is_order || said & WORD_PIECE ||
               (survey->tokens > LONGEST_CHEER && !(said & WORD_STATE));
    }
    return is_order && survey->first & WORD_FURTHER && said & (WORD_PIECE | WORD_SIZE) &&
           !survey->has_mention;
}

/* What a spreadsheet makes of 4-1: "4-Jan", "4/1/2024", or its count of days, "45383". */
static bool is_date(const struct survey *survey, struct text words) {
    bool is_day_count = survey->said == TOKEN_NUMBER && words.length == strlen("45383") &&
                        survey->tokens == 1 && *words.bytes == '4';
    bool has_date = survey->said & TOKEN_DATE || (survey->said & WORD_MONTH && survey->values);
    return is_day_count || (has_date && !survey->has_unknown_word);
}

/* Why the line, whose words are these, may be a move that is cut short or garbled. */
static enum cause broken_cause(const struct parser *parser, const struct survey *survey,
                               const struct entry *entry, struct text words) {
    token_kinds said = survey->said;
    bool awaits_more = survey->last & (DIRECTIONS | WORD_VERB | WORD_PIECE | TOKEN_DASH);
    bool trails_in = survey->second & TOKEN_WORD && *words.bytes == '.' && words.length > 3 &&
                     is_letter(words.bytes[3]); /* "...Done" */
    if ((survey->first & TOKEN_ELLIPSIS && !trails_in) || text_is(words, ". . .")) {
        return CAUSE_OMISSION;
    }
    if (is_date(survey, words)) {
        return CAUSE_DATE;
    }
    if (survey->values == 1 && !(said & ~(TOKEN_NUMBER | TOKEN_HASH))) {
        return is_digit(words.bytes[words.length - 1]) ? CAUSE_STRAY_CELLS : CAUSE_NONE;
    }
    bool is_linked = survey->first & (TOKEN_VALUE | TOKEN_WORD) && survey->second & TOKEN_ARROW &&
                     !(said & (TOKEN_OPEN | WORD_FROM));
    if (is_linked || *words.bytes == STRAY_SIGN ||
        (!prose_is_heading(entry->text) && is_like_move(parser, survey, entry, awaits_more))) {
        bool is_bare = !(said & (TOKEN_WORD | TOKEN_LINK | TOKEN_OTHER)) && survey->values > 2;
        return is_bare ? CAUSE_UNNAMED_VALUES : awaits_more ? CAUSE_CUT_MOVE : CAUSE_NOT_A_MOVE;
    }
    return is_two_cells(words) ? CAUSE_STRAY_CELLS : CAUSE_NONE;
}

/* Words such as "finally" or "answer" bind a line to the move before it, as standing next to it
 * does. */
static unsigned traits_of(const struct parser *parser, const struct survey *survey,
                          const struct entry *entry) {
    bool is_next = parser->last_move_line && entry->line <= parser->last_move_line + 1;
    bool goes_on = parser->is_first_after_move &&
                   ((survey->first | survey->second) & WORD_FURTHER ||
                    (survey->said & (WORD_FURTHER | WORD_REPLACE) && !(survey->said & WORD_WHOLE)));
    if (prose_is_heading(entry->text)) {
        return MENTION_LOOKS_AHEAD;
    }
    return is_next ? MENTION_AFTER_MOVE : goes_on ? MENTION_AFTER_MOVE | MENTION_LOOKS_AHEAD : 0;
}

struct survey prose_classify(struct parser *parser, struct tokens *tokens, struct entry *entry) {
    enum { FEWEST_COLUMNS = 3 };
    struct bookmark start = tokens_bookmark(tokens);
    struct text words = text_trim(tokens_rest(tokens));
    struct survey survey = survey_of(parser, tokens, false);
    token_kinds said = survey.said;
    bool is_ruler =
        survey.values >= FEWEST_COLUMNS && survey.counts_up && !(said & (TOKEN_WORD | TOKEN_ARROW));
    bool is_picture =
        !survey.values &&
        !(said & (TOKEN_WORD | TOKEN_ARROW | TOKEN_DATE | TOKEN_ELLIPSIS | WORD_DOUBT));
    enum cause cause =
        survey.tokens && !is_ruler ? broken_cause(parser, &survey, entry, words) : CAUSE_NONE;
    if (!is_ruler) {
        find_mentions(parser, tokens, start, &survey,
                      (struct flaw){CAUSE_MAY_BE_MOVE, entry->line, entry->text},
                      traits_of(parser, &survey, entry));
    }
    if (!survey.tokens && is_next_step(parser, entry) &&
        !memchr(entry->text.bytes, ':', entry->text.length) && !prose_is_heading(entry->text)) {
        cause = CAUSE_CUT_MOVE; /* the next step's number, and no more */
    }
    bool may_part_runs = /* of a program: "Number of disks: 3" */
        said & WORD_WHOLE && survey.values == 1 && !(said & (TOKEN_OPEN | WORD_STATE));
    bool is_listing = !survey.has_unknown_word && !may_part_runs && !survey.has_mention &&
                      said & LISTING && said & (TOKEN_VALUE | TOKEN_OPEN) && !(said & WORD_ANEW) &&
                      !prose_is_heading(entry->text);
    entry->said |= said;
    entry->flaw.cause = is_picture && cause == CAUSE_STRAY_CELLS ? CAUSE_NONE : cause;
    if (cause && cause != CAUSE_STRAY_CELLS) {
        entry->kind = LINE_BROKEN;
    } else if (!(said & ~(TOKEN_DASH | TOKEN_COLON | TOKEN_COMMA | TOKEN_SEMICOLON))) {
        entry->kind = LINE_BLANK;
    } else {
        entry->kind = is_ruler || is_picture || is_listing ? LINE_POSITION : LINE_PROSE;
    }
    return survey;
}

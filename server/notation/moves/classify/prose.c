#include "server/notation/moves/classify/prose.h"

#include "server/notation/moves/lex/decode.h"

#define DIRECTIONS (WORD_FROM | WORD_TO | WORD_OVER | TOKEN_ARROW)
#define LISTING (TOKEN_COLON | TOKEN_OPEN | TOKEN_SEMICOLON | WORD_STATE | WORD_IS)

bool prose_is_heading(struct text line) {
    line = text_trim(line);
    const char *last = line.length > 2 ? &line.bytes[line.length - 1] : NULL;
    return last && (*line.bytes == '#' || *last == ':' ||
                    (is_among(*last, "*_-=") && last[-1] == *last &&
                     (*line.bytes == *last || is_digit(*line.bytes))));
}

/* Whether it begins as a move does, has only the words of one, and does not list a position. */
static bool is_part_of_move(const struct survey *survey) {
    return !survey->has_unknown_word && !(survey->first & (WORD_FILLER | WORD_DOUBT)) &&
           !(survey->said & (LISTING | WORD_WHOLE | WORD_PART | WORD_EXAMPLE | WORD_ANSWER));
}

bool prose_pass_remark(struct parser *parser, struct tokens *tokens, const struct draft *move) {
    struct survey survey = mentions_find(parser, tokens, tokens_see(tokens, 0, TOKEN_OPEN),
                                         parser_flaw(parser, move, CAUSE_DOUBTFUL_REMARK),
                                         MENTION_AFTER_MOVE | MENTION_LOOKS_AHEAD);
    return !(survey.said & (WORD_DOUBT | TOKEN_ELLIPSIS)) &&
           !(survey.values
                 ? is_part_of_move(&survey) && !(survey.first & WORD_ON) && !survey.mentions
                 : survey.said & WORD_AGAIN);
}

/* "til,fra", "#REF!,3", "1<tab>NaN". */
static bool is_two_cells(struct text line) {
    int partings = 0;
    for (size_t i = 0; i < line.length && partings < 2; i++) {
        partings +=
            is_among(line.bytes[i], ",;\t") + 2 * (line.bytes[i] == ' ' && i + 1 < line.length);
    }
    return partings == 1 || (line.length && *line.bytes == '|');
}

/* Why the line may be a move that is cut short or garbled, or CAUSE_NONE. */
static enum cause broken_cause(const struct survey *survey, token_kinds second, struct text line,
                               bool is_heading, bool is_after_move) {
    enum { SERIAL_DATE_DIGITS = 5 };
    token_kinds said = survey->said;
    bool awaits_more = survey->last & (DIRECTIONS | WORD_VERB | WORD_PIECE | TOKEN_DASH);
    bool is_order = (survey->first & WORD_THEN ? second : survey->first) & WORD_VERB &&
                    said & (DIRECTIONS | WORD_ON) && said & (WORD_PIECE | WORD_PLACE | WORD_SIZE) &&
                    !(said & WORD_WHOLE);
    bool is_linked = survey->first & (TOKEN_VALUE | TOKEN_WORD) && second & TOKEN_ARROW &&
                     !(said & (TOKEN_OPEN | WORD_FROM));
    bool is_number = survey->values == 1 && !(said & ~(TOKEN_NUMBER | TOKEN_HASH));
    if (survey->first & TOKEN_ELLIPSIS
            ? !(second & TOKEN_WORD) || !is_letter(line.bytes[3]) || is_letter(*line.bytes)
            : text_is(text_trim(line), ". . .")) {
        return CAUSE_OMISSION;
    }
    if (is_number ? text_trim(line).length == SERIAL_DATE_DIGITS && *line.bytes == '4'
                  : !survey->has_unknown_word &&
                        said & (survey->values ? TOKEN_DATE | WORD_MONTH : TOKEN_DATE)) {
        return CAUSE_DATE;
    }
    if (!is_number &&
        (is_linked || *line.bytes == STRAY_SIGN ||
         (!is_heading && (is_order || (is_part_of_move(survey) &&
                                       (survey->values || (awaits_more && is_after_move))))))) {
        bool is_bare = !(said & (TOKEN_WORD | TOKEN_LINK | TOKEN_OTHER)) && survey->values > 2;
        return is_bare ? CAUSE_UNNAMED_VALUES : awaits_more ? CAUSE_CUT_MOVE : CAUSE_NOT_A_MOVE;
    }
    return (is_number && is_digit(text_trim(line).bytes[text_trim(line).length - 1])) ||
                   is_two_cells(line)
               ? CAUSE_STRAY_CELLS
               : CAUSE_NONE;
}

struct survey prose_classify(struct parser *parser, struct tokens *tokens, struct entry *entry) {
    enum { FEWEST_COLUMNS = 3 };
    bool is_heading = prose_is_heading(entry->text);
    token_kinds second = tokens_peek(tokens, 1)->kinds;
    struct text words = tokens_rest(tokens);
    bool is_after_move = parser->last_move_line && entry->line <= parser->last_move_line + 1;
    uint32_t mentions = parser->mention_count;
    struct survey survey = mentions_find(parser, tokens, false,
                                         (struct flaw){CAUSE_MAY_BE_MOVE, entry->line, entry->text},
                                         (is_heading      ? MENTION_LOOKS_AHEAD
                                          : is_after_move ? MENTION_AFTER_MOVE
                                                          : 0));
    bool is_ruler = survey.values >= FEWEST_COLUMNS && survey.counts_up &&
                    !(survey.said & (TOKEN_WORD | TOKEN_ARROW));
    bool is_picture =
        !survey.values &&
        !(survey.said & (TOKEN_WORD | TOKEN_ARROW | TOKEN_DATE | TOKEN_ELLIPSIS | WORD_DOUBT));
    enum cause cause = survey.tokens
                           ? broken_cause(&survey, second, words, is_heading, is_after_move)
                           : CAUSE_NONE;
    parser->mention_count = is_ruler ? mentions : parser->mention_count;
    entry->said |= survey.said;
    entry->flaw.cause = is_ruler || (is_picture && cause == CAUSE_STRAY_CELLS) ? CAUSE_NONE : cause;
    if (!(survey.said & ~(TOKEN_DASH | TOKEN_COLON | TOKEN_COMMA | TOKEN_SEMICOLON))) {
        entry->kind = LINE_BLANK;
    } else if (cause && !is_ruler && cause != CAUSE_STRAY_CELLS) {
        entry->kind = LINE_BROKEN;
    } else {
        bool is_listing = !survey.has_unknown_word && !survey.mentions && survey.said & LISTING &&
                          !is_heading && survey.said & (TOKEN_VALUE | TOKEN_OPEN) &&
                          !(survey.said & (WORD_RESTART | WORD_REPLACE));
        entry->kind = is_ruler || is_picture || is_listing ? LINE_POSITION : LINE_PROSE;
    }
    return survey;
}

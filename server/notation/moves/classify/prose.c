#include "server/notation/moves/classify/prose.h"

#include "server/notation/moves/classify/terms.h"

#define DIRECTIONS (WORD_FROM | WORD_TO | WORD_OVER | TOKEN_ARROW)
#define DESCRIBING (WORD_WHOLE | WORD_MODAL)
#define SIGNS                                                                                      \
    (TOKEN_COLON | TOKEN_OPEN | TOKEN_CLOSE | TOKEN_COMMA | TOKEN_SEMICOLON | TOKEN_STOP |         \
     TOKEN_DASH | TOKEN_OTHER | TOKEN_HASH)

/* Places are kept as sets of bits, so that one that is named twice counts once. */
typedef uint64_t place_set;

struct survey {
    token_kinds said, last;
    unsigned tokens, values;
    unsigned labels;   /* places that are followed by what they hold */
    place_set places;  /* surely named as places */
    place_set numbers; /* that might be */
    place_set targets; /* that something goes to */
    bool names_disk;
    bool has_count;      /* "3 disks" */
    bool has_infinitive; /* "has to go" */
    bool has_link;       /* two values with an arrow or the like between them */
    bool is_listing;     /* it has only what a listed position has */
    bool is_date;        /* likewise for a date */
    bool has_unknown_word, has_later_sentence;
};

static place_set place_bit(symbol place) {
    return (place_set)1 << ((uint32_t)symbol_value(place) + 21U * symbol_type(place)) % 64;
}

static bool several(place_set places) {
    return (places & (places - 1)) != 0;
}

/* `before` is the last token that was no filler. */
static void survey_value(const struct parser *parser, const struct token *token, token_kinds before,
                         token_kinds next, struct survey *survey) {
    symbol value = symbol_of_token(token);
    bool is_marked =
        before & (DIRECTIONS | WORD_PLACE | WORD_ON) || next & (TOKEN_ARROW | WORD_TO | WORD_OVER);
    bool exists = parser->dialect->has_place(parser, value);
    place_set *set = is_marked ? &survey->places : NULL;
    if (token->kinds & TOKEN_NUMBER) {
        bool is_count = next & (WORD_WHOLE | WORD_ANSWER) && !(next & WORD_PLACE);
        survey->names_disk |=
            before & WORD_PIECE || (token->kinds & TOKEN_ORDINAL && next & WORD_PIECE);
        survey->said |= is_count ? WORD_WHOLE : 0;
        survey->has_count |= is_count && !(next & (WORD_ANSWER | WORD_STEP));
        set = is_count || before & WORD_PIECE || next & WORD_PIECE ? NULL
              : exists && !set                                     ? &survey->numbers
              : exists || (before | next) & TOKEN_ARROW            ? set
                                                                   : NULL;
    } else if (token->kinds & WORD_ARTICLE && next & TOKEN_WORD && !(next & DIRECTIONS) &&
               !(*token->end & 0x80)) {
        set = is_capital(*token->at) && survey->tokens && !token_is(token, "i") ? &survey->places
                                                                                : NULL;
    } else if (exists || (token->kinds & TOKEN_LETTER && is_capital(*token->at))) {
        set = &survey->places;
    }
    if (set) {
        *set |= place_bit(value);
        bool is_put = before & WORD_ON && survey->said & WORD_VERB;
        survey->targets |=
            before & (WORD_TO | WORD_OVER | TOKEN_ARROW) || is_put ? place_bit(value) : 0;
    }
}

static bool fits_listing(token_kinds kinds, token_kinds before, token_kinds next) {
    const token_kinds words = WORD_PLACE | WORD_PIECE | WORD_FILLER | WORD_STATE | WORD_WHOLE |
                              WORD_THEN | WORD_ON | WORD_IS | WORD_STEP;
    if (kinds & (TOKEN_LETTER | TOKEN_NAME)) {
        return next &
                   (TOKEN_COLON | TOKEN_OPEN | TOKEN_ARROW | WORD_STATE | WORD_IS | WORD_PLACE) ||
               (next & TOKEN_SEMICOLON && !before);
    }
    if (kinds & TOKEN_ARROW) {
        return next & TOKEN_OPEN;
    }
    if (kinds & (WORD_VERB | WORD_PIECE)) {
        return before & (WORD_THEN | WORD_STATE);
    }
    return kinds & (before ? TOKEN_NUMBER | SIGNS | words : words) &&
           !(kinds & (WORD_DOUBT | DIRECTIONS)) &&
           !(kinds & TOKEN_DASH && before & TOKEN_NUMBER && next & TOKEN_NUMBER);
}

/* Passes the rest of the line, or if `is_bracketed`, as far as the bracket that closes. */
static struct survey survey_of(const struct parser *parser, struct tokens *tokens,
                               bool is_bracketed) {
    struct survey survey = {.is_listing = true, .is_date = true};
    token_kinds before = 0;
    for (int depth = 0; !tokens_see(tokens, 0, TOKEN_END);) {
        token_kinds next = tokens_peek(tokens, 1)->kinds;
        const struct token *token = tokens_peek(tokens, 0);
        token_kinds kinds = token->kinds;
        if (kinds & WORD_PLACE && next & TOKEN_VALUE) {
            kinds &= ~WORD_WHOLE; /* "tower A" is a peg */
        }
        if (!survey.tokens && kinds & WORD_TARGET && kinds & TOKEN_NAME && next & TOKEN_COLON) {
            kinds |= WORD_WHOLE; /* "Target: A -> C" */
        }
        if (kinds & (parser->dialect->place_kinds | TOKEN_NUMBER)) {
            survey_value(parser, token, before, next, &survey);
            survey.values++;
        }
        survey.has_link |= kinds & TOKEN_ARROW
                               ? before & (TOKEN_VALUE | TOKEN_WORD) &&
                                     next & (TOKEN_VALUE | TOKEN_WORD) && !(next & WORD_TO)
                               : kinds & TOKEN_LINK && survey.last & TOKEN_VALUE &&
                                     next & TOKEN_VALUE && !(next & WORD_ARTICLE);
        survey.is_listing &= fits_listing(kinds, survey.last, next);
        survey.labels += kinds & (TOKEN_LETTER | TOKEN_NAME) && next & (TOKEN_COLON | TOKEN_OPEN);
        survey.is_date &= (kinds & (TOKEN_DATE | WORD_MONTH | TOKEN_NUMBER | SIGNS)) != 0;
        survey.has_unknown_word |= kinds == TOKEN_WORD;
        survey.has_infinitive |= kinds & WORD_VERB && survey.last & WORD_TO;
        survey.has_later_sentence |= kinds & WORD_VERB && survey.last & TOKEN_STOP;
        survey.said |= kinds;
        survey.last = kinds;
        survey.tokens++;
        before = kinds & WORD_FILLER  ? before
                 : kinds & WORD_PLACE ? kinds | (before & (DIRECTIONS | WORD_ON))
                                      : kinds;
        depth += (kinds & TOKEN_OPEN ? 1 : 0) - (kinds & TOKEN_CLOSE ? 1 : 0);
        tokens_pass(tokens, 1);
        if (is_bracketed && depth == 0) {
            break;
        }
    }
    survey.is_listing &= survey.said & (TOKEN_COLON | TOKEN_OPEN | TOKEN_SEMICOLON | WORD_STATE) &&
                         survey.said & (TOKEN_VALUE | TOKEN_OPEN);
    survey.is_listing |=
        survey.labels > 2 && !(survey.said & (DIRECTIONS | WORD_DOUBT | WORD_PIECE));
    return survey;
}

bool prose_is_listing(const struct parser *parser, struct tokens *tokens) {
    return survey_of(parser, tokens, false).is_listing;
}

bool prose_has_move(const struct parser *parser, struct tokens *tokens) {
    struct survey survey = survey_of(parser, tokens, false);
    return survey.has_link || survey.said & TOKEN_ARROW || several(survey.places | survey.numbers);
}

bool prose_pass_remark(const struct parser *parser, struct tokens *tokens, const struct draft *move,
                       bool must_describe) {
    struct survey survey = survey_of(parser, tokens, tokens_see(tokens, 0, TOKEN_OPEN));
    place_set to = place_bit(move->values[ROLE_TO]);
    place_set own = to | place_bit(move->values[ROLE_FROM]) | place_bit(move->values[ROLE_OVER]);
    place_set named =
        survey.places | (survey.said & (TOKEN_OPEN | TOKEN_COLON) ? 0 : survey.numbers);
    bool goes_on = survey.said & (WORD_THEN | WORD_AGAIN);
    if (survey.said & (WORD_DOUBT | TOKEN_ELLIPSIS) ||
        (survey.said & WORD_AGAIN && !survey.values)) {
        return false;
    }
    if (must_describe && (!(survey.said & (DESCRIBING | WORD_STATE)) || survey.targets)) {
        return false;
    }
    if (survey.is_listing) {
        return true;
    }
    /* "This frees disk 2. Put it on C." */
    bool is_order = survey.said & WORD_VERB && survey.targets & ~to && survey.has_later_sentence;
    return !survey.has_link && !is_order &&
           (survey.said & DESCRIBING || survey.has_infinitive ||
            !(survey.targets & (goes_on ? ~(place_set)0 : ~to) || several(named & ~own) ||
              (several(named) && (goes_on || survey.has_unknown_word) &&
               !(survey.said & WORD_STATE))));
}

/* Lines */

/* "A ->", "Move disk 2 from A", "1 1 3". */
static bool begins_like_move(const struct parser *parser, struct tokens *tokens) {
    struct term first;
    if (!term_read(parser, tokens, 0, NULL, &first)) {
        return tokens_see(tokens, 0, TOKEN_ARROW) && tokens_see(tokens, 1, TOKEN_VALUE);
    }
    unsigned next = tokens_past(tokens, first.next, WORD_FILLER | WORD_VERB | TOKEN_COLON);
    bool has_verb =
        tokens_see(tokens, 0, WORD_VERB) && !tokens_see(tokens, 0, WORD_ANSWER); /* "Moves: 7" */
    if (tokens_see(tokens, first.next - 1, WORD_ARTICLE) &&
        tokens_peek(tokens, first.next)->kinds == TOKEN_WORD && first.marker != MARK_FROM) {
        return false; /* "one disk at a time" */
    }
    if (tokens_see(tokens, next, DIRECTIONS) || first.marker & (MARK_FROM | MARK_DASH)) {
        return !tokens_see(tokens, 0, TOKEN_NAME) ||
               !tokens_see(tokens, 1, TOKEN_COLON); /* "Source: A" */
    }
    if (first.marker != MARK_BARE && first.value && has_verb) {
        return first.marker == MARK_PIECE || !tokens_see(tokens, first.next, TOKEN_WORD);
    }
    next = tokens_past(tokens, first.next, TOKEN_COMMA | TOKEN_SEMICOLON | TOKEN_OTHER);
    return (tokens_see(tokens, first.next, TOKEN_DASH) && !tokens_see(tokens, 0, TOKEN_NAME) &&
            !tokens_see(tokens, first.next + 1, TOKEN_WORD)) ||
           (tokens_see(tokens, next, TOKEN_VALUE) && !tokens_see(tokens, next, TOKEN_WORD) &&
            !tokens_see(tokens, next + 1, TOKEN_WORD));
}

/* "A B C" or "0 1 2 3" beside a drawing. */
static bool counts_columns(struct tokens *tokens) {
    enum { FEWEST = 3 };
    symbol next = symbol_of_token(tokens_peek(tokens, 0));
    unsigned count = 0;
    bool begins = next && symbol_value(next) <= 1 && symbol_type(next) != SYMBOL_NAME;
    for (; begins && count < TOKENS_AHEAD - 1 &&
           symbol_of_token(tokens_peek(tokens, count)) == next &&
           (!count || tokens_peek(tokens, count)->gap);
         count++) {
        next += symbol_of(SYMBOL_ABSENT, 1);
    }
    return count >= FEWEST && tokens_see(tokens, count, TOKEN_END);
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

/* "3 disks", as over each of several solutions. */
static bool is_size(const struct survey *survey) {
    return survey->has_count && survey->values == 1 && !(survey->said & WORD_STATE);
}

static unsigned hints_of(const struct survey *survey, token_kinds first, bool is_heading) {
    enum { MOST_VALUES = 5 }; /* a step and two cells */
    token_kinds said = survey->said;
    bool is_state = said & WORD_STATE && !(said & (WORD_VERB | DIRECTIONS));
    bool describes = said & WORD_MODAL || is_state || (said & WORD_WHOLE && !survey->names_disk);
    bool has_two = several(survey->places) || (survey->has_link && said & TOKEN_ARROW);
    bool has_motion =
        said & (WORD_TO | WORD_OVER | TOKEN_ARROW) || (said & WORD_VERB && said & WORD_ON);
    bool is_order = first & (WORD_VERB | WORD_THEN | WORD_PIECE) &&
                    said & (WORD_VERB | WORD_PIECE) && has_motion &&
                    (survey->places || said & (WORD_PIECE | WORD_PLACE));
    bool is_move =
        is_heading ? has_two && (survey->names_disk || !(said & TOKEN_WORD)) : has_two || is_order;
    bool has_numbers =
        several(survey->places | survey->numbers) && !is_heading && survey->values <= MOST_VALUES;
    bool undoes = first & WORD_DOUBT && !(first & (WORD_NUMBER | WORD_MODAL)) && said & WORD_STEP &&
                  survey->tokens <= MOST_VALUES;
    bool moves_several =
        first & WORD_VERB && first & WORD_STEP && has_two && !is_heading && !(said & WORD_MODAL);
    bool is_other_size = is_heading && (said & WORD_CASE || is_size(survey)) && said & WORD_WHOLE &&
                         !(said & WORD_VERB);
    return (is_move && !describes ? HINT_MOVE : 0) |
           (has_numbers && !describes ? HINT_NUMBERS : 0) |
           (has_motion && survey->places && !is_heading ? HINT_MOTION : 0) |
           (undoes || moves_several ? HINT_ORDER : 0) |
           (said & WORD_PART                                      ? HINT_PART
            : said & (WORD_RESTART | WORD_DOUBT) || is_other_size ? HINT_RESTART
                                                                  : 0);
}

/* The kind of a line of signs and values alone, or LINE_PROSE if nothing more can be said. */
static enum line_kind kind_without_words(const struct survey *survey, const struct token *first,
                                         struct text line) {
    enum { FIRST_SERIAL_DATE = 36526, LAST_SERIAL_DATE = 73050 }; /* the years 2000 to 2099 */
    if (!(survey->said & ~(TOKEN_DASH | TOKEN_COLON | TOKEN_COMMA | TOKEN_SEMICOLON))) {
        return LINE_BLANK;
    }
    if (!survey->values) {
        bool is_spaced_ellipsis = text_is(text_trim(line), ". . .");
        return survey->said & WORD_DOUBT || is_spaced_ellipsis ? LINE_FRAGMENT : LINE_POSITION;
    }
    if (survey->values == 1 && (survey->said & ~TOKEN_HASH) == TOKEN_NUMBER) {
        bool is_serial = first->number >= FIRST_SERIAL_DATE && first->number <= LAST_SERIAL_DATE;
        return is_serial ? LINE_DATE : LINE_NUMBER;
    }
    return survey->values == 1 ? LINE_FRAGMENT : LINE_BROKEN;
}

token_kinds prose_classify(const struct parser *parser, struct tokens *tokens,
                           struct entry *entry) {
    const token_kinds move_words =
        WORD_VERB | WORD_PIECE | WORD_PLACE | WORD_FILLER | WORD_THEN | WORD_FROM;
    struct token first = *tokens_peek(tokens, 0);
    bool is_omission = first.kinds & TOKEN_ELLIPSIS &&
                       !(tokens_see(tokens, 1, TOKEN_WORD) && !tokens_peek(tokens, 1)->gap);
    bool is_ruler = counts_columns(tokens);
    bool is_like_move = begins_like_move(parser, tokens);
    bool is_cut_off = tokens_see(
        tokens, tokens_past(tokens, tokens_past(tokens, 0, move_words), move_words), TOKEN_END);
    struct survey survey = survey_of(parser, tokens, false);
    bool is_heading = entry->kind == LINE_HEADING || survey.last & TOKEN_COLON ||
                      first.kinds & WORD_PART ||
                      (first.kinds & (WORD_STEP | WORD_ANSWER) && survey.said & TOKEN_NUMBER &&
                       !is_like_move && !(survey.said & (TOKEN_COLON | WORD_VERB)));
    entry->hints |= hints_of(&survey, first.kinds, is_heading) |
                    (is_two_cells(entry->text) ? HINT_TWO_CELLS : 0);
    entry->flaw.cause = CAUSE_NOT_A_MOVE;
    if (is_omission) {
        entry->kind = LINE_FRAGMENT;
        entry->flaw.cause = CAUSE_OMISSION;
    } else if (survey.is_date && survey.said & (TOKEN_DATE | WORD_MONTH) &&
               survey.tokens > !(survey.said & TOKEN_DATE)) {
        bool has_no_year =
            survey.values == 1 && survey.said & TOKEN_DASH && !(survey.said & TOKEN_DATE);
        entry->kind = has_no_year ? LINE_BROKEN : LINE_DATE;
        entry->flaw.cause = CAUSE_DATE;
    } else if (is_ruler || (survey.is_listing && !(is_heading && is_size(&survey)))) {
        entry->kind = LINE_POSITION;
    } else if (!(survey.said & TOKEN_WORD) && survey.tokens) {
        entry->kind = is_like_move ? LINE_BROKEN : kind_without_words(&survey, &first, entry->text);
        bool is_bare = !(survey.said & ~(TOKEN_VALUE | WORD_ARTICLE | WORD_MAY_BE_TO | TOKEN_COMMA |
                                         TOKEN_SEMICOLON));
        entry->flaw.cause = is_bare && survey.values > 2 ? CAUSE_UNNAMED_VALUES : CAUSE_NOT_A_MOVE;
    } else if (is_like_move && (!(survey.said & DESCRIBING || entry->kind == LINE_HEADING) ||
                                (survey.names_disk && !(survey.said & WORD_MODAL)))) {
        entry->kind = LINE_BROKEN;
    } else if (is_cut_off && survey.said & WORD_VERB) {
        entry->kind = LINE_FRAGMENT;
    } else {
        entry->kind = is_heading ? LINE_HEADING : survey.tokens ? LINE_PROSE : LINE_BLANK;
    }
    return survey.said;
}

#include "server/notation/moves/classify/mentions.h"

#include "server/notation/moves/classify/phrases.h"
#include "server/notation/moves/classify/terms.h"

enum { FIRST_CAPACITY = 16, MOST_MENTIONS = 1 << 15, MOST_WORDS_BETWEEN = 4, FAR = 1000 };

void mentions_add(struct parser *parser, const symbol *values, struct flaw where, unsigned traits) {
    if (parser->mention_count == MOST_MENTIONS) { /* the last stands for all that do not fit */
        parser->mention_count--;
        where.cause = CAUSE_TOO_MANY_MENTIONS;
        traits = MENTION_BROKEN | MENTION_AFTER_MOVE;
    } else if (parser->mention_count == parser->mention_capacity) {
        uint32_t capacity = parser->mention_count ? 2 * parser->mention_count : FIRST_CAPACITY;
        void *grown =
            work_resize(parser->tape.work, parser->mentions, capacity, sizeof(struct mention));
        if (!grown) {
            return;
        }
        parser->mentions = grown;
        parser->mention_capacity = capacity;
    }
    struct mention *mention = &parser->mentions[parser->mention_count++];
    *mention = (struct mention){.flaw = where, parser->tape.end.moves, traits};
    memcpy(mention->values, values, sizeof mention->values);
}

struct finder {
    struct parser *parser;
    struct tokens *tokens;
    struct flaw where;
    unsigned traits;
    struct survey survey;
    token_kinds said;  /* in the sentence so far */
    bool is_acting;    /* it has had a verb, and no "is" after that */
    struct term last;  /* the last value, which may be where a move begins */
    unsigned distance; /* from that, in unknown words; FAR if anything else has come between */
    struct draft move; /* as far as it has been named */
    bool lands, is_chained, has_words_after;
};

/* Notes the move that has been named, if one has. It is chained to the next if only signs part
 * them. */
static void end_move(struct finder *finder) {
    const symbol *values = finder->move.values;
    bool has_mover = values[ROLE_FROM] || values[ROLE_DISK] ||
                     finder->said & (WORD_VERB | WORD_PIECE) ||
                     finder->traits & MENTION_LOOKS_AHEAD;
    bool is_move =
        finder->lands ? has_mover : values[ROLE_DISK] && values[ROLE_FROM] && finder->is_acting;
    if (is_move) {
        bool is_group = (finder->said & WORD_WHOLE || finder->survey.first & WORD_TASK) &&
                        !values[ROLE_DISK] && !(finder->said & WORD_PIECE);
        bool is_legal = finder->said & WORD_LEGAL && finder->said & WORD_ANSWER;
        mentions_add(finder->parser, values, finder->where,
                     finder->traits | (is_group ? MENTION_OF_GROUP : 0) |
                         (is_legal ? MENTION_OF_LEGAL : 0) |
                         (finder->is_chained ? MENTION_CHAINED : 0));
        finder->survey.mentions++;
    }
    finder->is_chained = is_move && values[ROLE_FROM] && !finder->has_words_after;
    finder->move = (struct draft){0};
    finder->lands = finder->has_words_after = false;
}

/* Whether, in its sentence, the term's value can be a peg or a hole. */
static bool is_place(const struct finder *finder, const struct term *term) {
    const struct token *value = tokens_peek(finder->tokens, term->next - 1);
    token_kinds next = tokens_peek(finder->tokens, term->next)->kinds;
    bool is_directed = term->marker >= MARK_FROM || next & (WORD_TO | WORD_OVER | TOKEN_ARROW);
    bool exists = finder->parser->dialect->has_place(finder->parser, term->value);
    if (value->kinds & TOKEN_NAME) { /* but not "to begin" */
        return exists || (is_directed && !(value->kinds & WORD_THEN && term->marker == MARK_TO &&
                                           !finder->move.values[ROLE_FROM]));
    }
    if (value->kinds & TOKEN_LETTER) {
        bool is_capitalised = is_capital(*value->at) && !token_is(value, "i");
        bool is_article = value->kinds & WORD_ARTICLE && next & TOKEN_WORD &&
                          !(next & TOKEN_LINK) &&
                          !(is_capitalised && (finder->said || term->next > 1 ||
                                               !tokens_peek(finder->tokens, 1)->gap ||
                                               tokens_see(finder->tokens, 2, TOKEN_LETTER)));
        return !is_article && (exists || (is_capitalised && is_directed));
    }
    bool is_count = next & (WORD_WHOLE | WORD_ANSWER | WORD_STEP | WORD_PIECE) && !term->has_noun;
    bool is_step =
        finder->survey.last & (WORD_STEP | WORD_PART | WORD_WHOLE) && term->marker == MARK_BARE;
    return !is_count && !is_step &&
           (exists || term->marker == MARK_ARROW ||
            (is_directed && (term->has_noun || finder->move.values[ROLE_DISK])));
}

/* Whether numbers that go down may be the disks on a peg. */
static bool may_be_stack(const struct finder *finder, symbol first, symbol second) {
    enum { LOOKED_AT_BYTES = 512 };
    struct text line = finder->where.text;
    line.length = line.length < LOOKED_AT_BYTES ? line.length : LOOKED_AT_BYTES;
    return finder->parser->request->puzzle.disks && symbol_type(first | second) == SYMBOL_NUMBER &&
           first > second &&
           (finder->said & (WORD_STATE | WORD_PLACE | TOKEN_LETTER | TOKEN_COLON) ||
            finder->survey.last & WORD_WHOLE ||
            !(finder->said & TOKEN_WORD || finder->where.cause == CAUSE_DOUBTFUL_REMARK) ||
            memmem(line.bytes, line.length, "[]", 2));
}

static void take_term(struct finder *finder, const struct term *term) {
    symbol *values = finder->move.values;
    const struct term *last = &finder->last;
    bool is_near = finder->distance <= MOST_WORDS_BETWEEN && last->value != term->value;
    bool follows_place = is_near && last->marker != MARK_PIECE;
    bool is_put = term->marker == MARK_ON && finder->is_acting &&
                  (!(finder->said & WORD_WHOLE) || values[ROLE_DISK]) && !finder->lands &&
                  !tokens_see(finder->tokens, term->next, TOKEN_LINK);
    /* Without a known word between them, the second of two places is where the move goes. */
    bool is_second = is_near && (term->marker <= MARK_PLACE || term->marker == MARK_DASH) &&
                     symbol_type(term->value) != SYMBOL_NAME &&
                     (finder->distance || term->marker == MARK_DASH ||
                      (follows_place &&
                       (symbol_type(last->value) == symbol_type(term->value) ||
                        finder->survey.last & TOKEN_COMMA) &&
                       !may_be_stack(finder, last->value, term->value)));
    if (term->marker == MARK_PIECE) {
        if (finder->lands && (values[ROLE_DISK] || !is_near || finder->distance)) {
            end_move(finder);
        }
        values[ROLE_DISK] = symbol_type(term->value) == SYMBOL_NUMBER ? term->value : 0;
    } else if (term->marker == MARK_FROM) {
        if (values[ROLE_FROM] || (finder->lands && !is_near)) {
            end_move(finder);
        }
        if (follows_place && !finder->lands && last->marker <= MARK_PLACE) {
            values[ROLE_TO] = last->value;
            finder->lands = true;
        }
        values[ROLE_FROM] = term->value;
    } else if (is_second && finder->lands && last->marker <= MARK_PLACE &&
               symbol_type(values[ROLE_FROM]) == SYMBOL_NUMBER && !finder->parser->dialect->reach) {
        values[ROLE_DISK] = values[ROLE_FROM]; /* of three values in a row, the first is a disk */
        values[ROLE_FROM] = values[ROLE_TO];
        values[ROLE_TO] = term->value;
    } else if (term->marker & (MARK_TO | MARK_ARROW | MARK_OVER) || is_put ||
               (is_second && !(finder->lands && last->marker > MARK_PLACE))) {
        const struct parser *parser = finder->parser;
        bool passes = term->marker == MARK_OVER ||
                      (term->marker == MARK_VERB && parser->dialect->reach &&
                       parser->dialect->reach(parser, last->value, term->value) == REACH_NEIGHBOUR);
        enum role role = passes ? ROLE_OVER : ROLE_TO;
        if (values[role]) {
            end_move(finder);
            finder->is_chained &= last->marker <= MARK_PLACE;
        }
        values[ROLE_FROM] = values[ROLE_FROM] || !follows_place ? values[ROLE_FROM] : last->value;
        /* Which peg a disk stands for is not known here, but no disk ever lands on a smaller one.
         */
        values[role] = symbol_type(term->value) == SYMBOL_DISK &&
                               (!finder->is_acting ||
                                symbol_value(term->value) > symbol_value(values[ROLE_DISK]))
                           ? 0
                           : term->value;
        if (is_second && finder->survey.last & TOKEN_BACK_ARROW) {
            values[ROLE_TO] = values[ROLE_FROM];
            values[ROLE_FROM] = term->value;
        }
        finder->lands |= values[role] || values[ROLE_DISK];
    }
}

/* Moves in brackets, and two pegs as one word: AC. Passes nothing. */
static bool take_tuple(struct finder *finder) {
    struct parser *parser = finder->parser;
    struct tokens *tokens = finder->tokens;
    struct bookmark start = tokens_bookmark(tokens);
    struct tape_mark mark = parser->tape.end;
    struct phrase phrase = {.draft = {.line = mark.line, mark.offset}};
    symbol *values = phrase.draft.values;
    const char *at = start.at;
    bool is_word = tokens_see(tokens, 0, TOKEN_WORD);
    if (is_word) {
        values[ROLE_FROM] = symbol_of(SYMBOL_LETTER, at[0] & 0x1F);
        values[ROLE_TO] = symbol_of(SYMBOL_LETTER, at[1] & 0x1F);
    }
    bool is_move =
        (is_word ||
         (phrase_read(parser, tokens, &phrase) && phrase.style == STYLE_TUPLE &&
          (!parser->dialect->reach ||
           parser->dialect->reach(parser, values[ROLE_FROM], values[ROLE_TO]) == REACH_JUMP ||
           finder->is_acting))) &&
        parser->dialect->has_place(parser, values[ROLE_FROM]) &&
        parser->dialect->has_place(parser, values[ROLE_TO]) &&
        values[ROLE_FROM] != values[ROLE_TO] &&
        !(may_be_stack(finder, values[ROLE_FROM], values[ROLE_TO]) &&
          (!values[ROLE_DISK] || values[ROLE_DISK] > values[ROLE_FROM]));
    parser->tape.end = mark;
    tokens_return(tokens, start);
    if (is_move) {
        end_move(finder);

        finder->move = phrase.draft;
        finder->lands = true;
        finder->said &= ~WORD_WHOLE;
    }
    return is_move;
}

/* Passes a token, which `is_value` if it is part of one. */
static void pass_token(struct finder *finder, bool is_value) {
    struct survey *survey = &finder->survey;
    token_kinds next = tokens_peek(finder->tokens, 1)->kinds;
    const struct token *token = tokens_peek(finder->tokens, 0);
    token_kinds kinds = token->kinds & (token->kinds & WORD_PLACE && next & TOKEN_VALUE
                                            ? ~WORD_WHOLE
                                            : ~(token_kinds)0); /* "tower A" */
    bool is_sum = (*token->at == '=' && survey->last & TOKEN_NUMBER) || *token->at == '^';
    bool joins = kinds == TOKEN_WORD || kinds & (TOKEN_OTHER | TOKEN_LINK);
    bool is_tight_comma = kinds & TOKEN_COMMA && !tokens_peek(finder->tokens, 1)->gap;
    if (is_sum && symbol_type(finder->move.values[ROLE_FROM]) == SYMBOL_NUMBER &&
        !finder->is_acting) {
        finder->lands = false; /* 3 - 1 = 2 */
    }
    bool is_bar = *token->at == '|' && symbol_type(finder->last.value) == SYMBOL_LETTER;
    if (kinds & (TOKEN_STOP | TOKEN_SEMICOLON) && !is_value && !is_bar) {
        end_move(finder);
        finder->said = 0;
        finder->is_chained = false;
        finder->is_acting = false;
    } else {
        finder->said |= kinds;
        finder->is_acting =
            (kinds & WORD_VERB && !(kinds & WORD_ANSWER && survey->last & TOKEN_NUMBER)) ||
            (finder->is_acting && !(kinds & (WORD_IS | WORD_STATE)));
    }
    finder->distance += is_value || is_tight_comma || is_bar ? 0 : joins ? 1 : FAR;
    finder->has_words_after |=
        kinds & (TOKEN_WORD | TOKEN_COLON | TOKEN_STOP) && !(kinds & TOKEN_LINK) && finder->lands;
    if (kinds & TOKEN_VALUE & ~TOKEN_NAME) {
        survey->counts_up &=
            (kinds & TOKEN_LETTER ? token->letter
                                  : token->number + 1 - finder->parser->request->options.base) ==
            (int32_t)++survey->values;
    }
    survey->depth += (kinds & TOKEN_OPEN ? 1 : 0) - (kinds & TOKEN_CLOSE ? 1 : 0);
    survey->has_unknown_word |= kinds == TOKEN_WORD;
    survey->said |= survey->last = kinds;
    survey->tokens++;
    tokens_pass(finder->tokens, 1);
}

struct survey mentions_find(struct parser *parser, struct tokens *tokens, bool is_bracketed,
                            struct flaw where, unsigned traits) {
    struct finder finder = {parser,
                            tokens,
                            where,
                            traits,
                            {.first = tokens_peek(tokens, 0)->kinds, .counts_up = true},
                            .distance = FAR};
    const struct survey *survey = &finder.survey;
    while (!tokens_see(tokens, 0, TOKEN_END) &&
           (!is_bracketed || survey->depth || !survey->tokens)) {
        const struct token *token = tokens_peek(tokens, 0);
        bool is_two_capitals =
            token->kinds == TOKEN_WORD && token->end - token->at == 2 && is_capital(token->at[1]);
        struct term term;
        if ((is_two_capitals || (token->kinds & TOKEN_OPEN && tokens_see(tokens, 1, TOKEN_VALUE) &&
                                 finder.last.marker != MARK_FROM)) &&
            take_tuple(&finder)) {
            for (int depth = survey->depth; pass_token(&finder, true),
                     survey->depth > depth && !tokens_see(tokens, 0, TOKEN_END);) {
            }
            finder.distance = FAR;
        } else if (token->kinds != TOKEN_WORD && !(token->kinds & (TOKEN_COMMA | TOKEN_COLON)) &&
                   term_read(parser, tokens, 0, finder.distance ? NULL : &finder.last, &term)) {
            bool is_plural = tokens_see(tokens, term.next, WORD_WHOLE) &&
                             term.marker == MARK_PIECE; /* "smaller disks" */
            bool is_aside =
                term.size && term.value == term.size &&
                (finder.survey.last & TOKEN_OPEN ||
                 tokens_see(tokens, tokens_past(tokens, 0, WORD_FILLER | WORD_ARTICLE), WORD_MORE));
            bool counts = term.marker == MARK_PIECE
                              ? !is_plural && !is_aside
                              : symbol_type(term.value) == SYMBOL_DISK || is_place(&finder, &term);
            for (unsigned i = 1; i < term.next; i++) {
                finder.distance += term.marker <= MARK_PLACE &&
                                           tokens_see(tokens, 0, WORD_THEN | WORD_IS | WORD_STATE)
                                       ? FAR
                                       : 0;
                pass_token(&finder, true);
            }
            if (counts) {
                term.next = 1;
                take_term(&finder, &term);
                finder.last = term;
            }
            pass_token(&finder, true);
            finder.distance = counts ? 0 : FAR;
        } else {
            pass_token(&finder, false);
        }
    }
    end_move(&finder);
    return finder.survey;
}

void mentions_find_beside(struct parser *parser, struct text text, const struct draft *move) {
    struct scanner numbers = scanner_of(text, 0);
    struct tokens tokens;
    scanner_skip(&numbers, "0123456789 ,.;:|\"");
    if (numbers.at < numbers.end) {
        tokens_start(&tokens, &parser->vocabulary, text);
        mentions_find(parser, &tokens, false, (struct flaw){CAUSE_MAY_BE_MOVE, move->line, text},
                      MENTION_AFTER_MOVE | MENTION_LOOKS_AHEAD);
    }
}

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
    token_kinds said, before; /* in the sentence so far, and the last token */
    bool is_acting;           /* the sentence has had a verb, and no "is" after that */
    bool lists_numbers;       /* as in "disks 1 and 2" */
    struct term last;         /* the last value, which may be where a move begins */
    unsigned distance; /* from that, in unknown words; FAR if anything else has come between */
    symbol move[ROLE_COUNT]; /* as far as it has been named */
    bool lands;              /* it goes somewhere, though perhaps not to a place that is named */
    bool is_chained, has_words_after;
};

static bool is_number(symbol value) {
    return symbol_type(value) == SYMBOL_NUMBER;
}

/* Notes the move that has been named, if one has. The next is chained to it if only signs part
 * them. */
static void end_move(struct finder *finder) {
    symbol *move = finder->move;
    token_kinds said = finder->said;
    bool has_mover = move[ROLE_FROM] || move[ROLE_DISK] || said & (WORD_VERB | WORD_PIECE) ||
                     finder->traits & MENTION_LOOKS_AHEAD;
    bool leaves =
        move[ROLE_FROM] && finder->is_acting && (move[ROLE_DISK] || finder->parser->dialect->reach);
    bool is_move = finder->lands ? has_mover : leaves;
    if (is_move) {
        unsigned traits = finder->traits | (finder->is_chained ? MENTION_CHAINED : 0);
        traits |= said & (WORD_WHOLE | WORD_TASK) && !move[ROLE_DISK] && !(said & WORD_PIECE)
                      ? MENTION_OF_GROUP
                      : 0;
        traits |= said & WORD_LEGAL && said & WORD_ANSWER ? MENTION_OF_LEGAL : 0;
        mentions_add(finder->parser, move, finder->where, traits);
    }
    finder->is_chained = is_move && move[ROLE_FROM] && !finder->has_words_after;
    finder->lands = finder->has_words_after = false;
    memset(finder->move, 0, sizeof finder->move);
}

/* Whether the next token, which is the value of this term, can be a peg or a hole in its sentence.
 */
static bool is_place(const struct finder *finder, const struct term *term) {
    const struct token *next = tokens_peek(finder->tokens, 1);
    const struct token *value = tokens_peek(finder->tokens, 0);
    bool is_directed =
        term->marker >= MARK_FROM || next->kinds & (WORD_TO | WORD_OVER | TOKEN_ARROW);
    bool exists = finder->parser->dialect->has_place(finder->parser, term->value);
    if (value->kinds & TOKEN_NAME) { /* but not "to begin", or {source} in a program */
        bool is_verb =
            value->kinds & WORD_THEN && term->marker == MARK_TO && !finder->move[ROLE_FROM];
        bool is_variable = finder->before && value->at[-1] == '{' && !is_letter(value->at[-2]);
        return exists || (is_directed && !is_verb && !is_variable);
    }
    if (value->kinds & TOKEN_LETTER) {
        bool is_capitalised = is_capital(*value->at) && !token_is(value, "i");
        bool may_be_article =
            value->kinds & WORD_ARTICLE && next->kinds & TOKEN_WORD && !(next->kinds & TOKEN_LINK);
        bool opens_sentence = !finder->said && next->gap && is_letter(*next->at) &&
                              !tokens_see(finder->tokens, 2, TOKEN_LETTER);
        return !(may_be_article && (!is_capitalised || opens_sentence)) &&
               (exists || (is_capitalised && is_directed));
    }
    bool is_count = next->kinds & (WORD_WHOLE | WORD_ANSWER | WORD_STEP | WORD_PIECE) &&
                    !term->has_noun && is_number(term->value);
    bool is_meant =
        term->marker == MARK_ARROW || (is_directed && (term->has_noun || finder->move[ROLE_DISK]));
    return !is_count && !finder->lists_numbers && (exists || is_meant);
}

/* Whether numbers that go down may be the disks on a peg. */
static bool may_be_stack(const struct finder *finder, symbol first, symbol second) {
    enum { LOOKED_AT_BYTES = 512 };
    struct text line = finder->where.text;
    bool has_peg = finder->said & (WORD_STATE | WORD_PLACE | TOKEN_LETTER | TOKEN_COLON) ||
                   finder->before & WORD_WHOLE;
    bool has_words = finder->said & TOKEN_WORD || finder->where.cause == CAUSE_DOUBTFUL_REMARK;
    return !finder->parser->dialect->reach && is_number(first) && is_number(second) &&
           first > second &&
           (has_peg || !has_words ||
            memmem(line.bytes, line.length < LOOKED_AT_BYTES ? line.length : LOOKED_AT_BYTES, "[]",
                   2));
}

/* Whether a place that no known word directs is where a move goes. */
static bool is_goal(const struct finder *finder, const struct term *term, bool is_near) {
    const struct term *last = &finder->last;
    bool ends_sentence = tokens_see(finder->tokens, 1, TOKEN_END | TOKEN_STOP);
    bool has_mover = (finder->is_acting || finder->said & WORD_FURTHER) &&
                     !(finder->said & WORD_WHOLE && !finder->move[ROLE_DISK]);
    if (term->marker == MARK_ON || (ends_sentence && !is_near && finder->said & WORD_PIECE)) {
        return has_mover && !finder->lands &&
               !tokens_see(finder->tokens, 1, TOKEN_LINK | WORD_VERB);
    }
    if (!is_near || symbol_type(term->value) == SYMBOL_NAME ||
        (finder->lands && last->marker > MARK_PLACE)) {
        return false;
    }
    bool is_alike =
        symbol_type(last->value) == symbol_type(term->value) || finder->before & TOKEN_COMMA;
    return finder->distance || term->marker == MARK_DASH ||
           (last->marker != MARK_PIECE && is_alike &&
            !may_be_stack(finder, last->value, term->value));
}

static void take_goal(struct finder *finder, const struct term *term, symbol source) {
    const struct parser *parser = finder->parser;
    symbol *move = finder->move;
    bool takes = term->marker == MARK_VERB && parser->dialect->reach &&
                 parser->dialect->reach(parser, source, term->value) == REACH_NEIGHBOUR;
    enum role role = term->marker == MARK_OVER || takes ? ROLE_OVER : ROLE_TO;
    bool is_third = move[ROLE_TO] && (term->marker | finder->last.marker) < MARK_PIECE &&
                    is_number(move[ROLE_FROM]) && !parser->dialect->reach;
    if (is_third) { /* of three bare values, the first is a disk */
        move[ROLE_DISK] = move[ROLE_FROM];
        move[ROLE_FROM] = 0;
    } else if (move[role]) {
        end_move(finder);
        finder->is_chained &= finder->last.marker <= MARK_PLACE;
    }
    move[ROLE_FROM] = move[ROLE_FROM] ? move[ROLE_FROM] : source;
    move[role] = term->value;
    if (finder->before & TOKEN_BACK_ARROW) {
        move[role] = move[ROLE_FROM];
        move[ROLE_FROM] = term->value;
    }
    /* A disk stands for a peg that is not known here. But none ever lands on a smaller one. */
    bool is_on_smaller = finder->is_acting && !(finder->said & WORD_DOUBT) &&
                         symbol_value(term->value) <= symbol_value(move[ROLE_DISK]);
    move[role] = symbol_type(move[role]) == SYMBOL_DISK && !is_on_smaller ? 0 : move[role];
    finder->lands |= move[role] || move[ROLE_DISK];
}

static void take_term(struct finder *finder, const struct term *term) {
    symbol *move = finder->move;
    bool is_near = finder->distance <= MOST_WORDS_BETWEEN && finder->last.value != term->value;
    symbol neighbour = is_near && finder->last.marker != MARK_PIECE ? finder->last.value : 0;
    if (term->marker == MARK_PIECE) {
        if (finder->lands && (move[ROLE_DISK] || finder->distance)) {
            end_move(finder);
        }
        move[ROLE_DISK] = is_number(term->value) ? term->value : 0;
    } else if (term->marker == MARK_FROM) {
        if (move[ROLE_FROM] || (finder->lands && !is_near)) {
            end_move(finder);
        }
        if (neighbour && !finder->lands && finder->last.marker <= MARK_PLACE) {
            take_goal(finder, &finder->last, 0);
        }
        move[ROLE_FROM] = term->value;
    } else if (term->marker & (MARK_TO | MARK_ARROW | MARK_OVER) ||
               is_goal(finder, term, is_near)) {
        take_goal(finder, term, neighbour);
    } else if (finder->parser->dialect->reach && !finder->lands &&
               tokens_see(finder->tokens, 1, WORD_VERB)) {
        move[ROLE_FROM] = term->value; /* "d4 jumps up" */
    }
    finder->last = *term;
}

/* Passes a token. One that `is_in_value` does not part that value from the last. */
static void pass_token(struct finder *finder, bool is_in_value) {
    const struct token *next = tokens_peek(finder->tokens, 1);
    const struct token *token = tokens_peek(finder->tokens, 0);
    token_kinds kinds = token_kinds_before(token, next);
    bool is_sign = !(kinds & TOKEN_END) && !is_letter(*token->at);
    bool is_sum =
        is_sign && (*token->at == '^' || (*token->at == '=' && finder->before & TOKEN_NUMBER));
    bool is_tight =
        (kinds & TOKEN_COMMA && !next->gap) ||
        (is_sign && *token->at == '|' && symbol_type(finder->last.value) == SYMBOL_LETTER);
    if (is_sum && is_number(finder->move[ROLE_FROM]) && !finder->is_acting) {
        finder->lands = false; /* 3 - 1 = 2 */
    }
    if (kinds & (TOKEN_STOP | TOKEN_SEMICOLON) && !is_in_value && !is_tight) {
        end_move(finder);
        finder->said = 0;
        finder->is_chained = finder->is_acting = false;
    } else {
        bool is_verb = kinds & WORD_VERB &&
                       !(kinds & WORD_ANSWER && finder->before & TOKEN_NUMBER); /* not "7 moves" */
        finder->said |= kinds;
        finder->is_acting = is_verb || (finder->is_acting && !(kinds & (WORD_IS | WORD_STATE)));
    }
    bool joins = kinds == TOKEN_WORD || kinds & (TOKEN_OTHER | TOKEN_LINK | WORD_MAY_BE_TO);
    finder->distance += is_in_value || is_tight ? 0 : joins ? 1 : FAR;
    finder->has_words_after |=
        finder->lands && kinds & (TOKEN_WORD | TOKEN_COLON) && !(kinds & TOKEN_LINK);
    bool is_range = tokens_see(finder->tokens, 2, TOKEN_DASH) &&
                    next->number < tokens_peek(finder->tokens, 3)->number;
    finder->lists_numbers =
        kinds & (WORD_WHOLE | WORD_PART) || (kinds & WORD_STEP && !(kinds & WORD_VERB)) ||
        (kinds & WORD_ANSWER && is_range) ||
        (finder->lists_numbers &&
         (kinds & (TOKEN_NUMBER | TOKEN_DASH | TOKEN_COMMA) || token_is(token, "and")));
    finder->before = kinds;
    tokens_pass(finder->tokens, 1);
}

/* Passes the next term, if there is one. "Larger disks" and "(the smallest)" name no disk that
 * moves. */
static bool pass_term(struct finder *finder) {
    struct tokens *tokens = finder->tokens;
    struct term term;
    if (tokens_peek(tokens, 0)->kinds == TOKEN_WORD ||
        tokens_see(tokens, 0, TOKEN_COMMA | TOKEN_COLON) ||
        !term_read(finder->parser, tokens, 0, finder->distance ? NULL : &finder->last, &term)) {
        return false;
    }
    bool is_vague =
        term.size && term.value == term.size &&
        (finder->before & TOKEN_OPEN ||
         tokens_see(tokens, tokens_past(tokens, 0, WORD_FILLER | WORD_ARTICLE), WORD_MORE));
    for (unsigned i = 1; i < term.next; i++) {
        bool parts =
            term.marker <= MARK_PLACE && tokens_see(tokens, 0, WORD_THEN | WORD_IS | WORD_STATE);
        finder->distance += parts ? FAR : 0;
        pass_token(finder, true);
    }
    bool counts = term.marker == MARK_PIECE
                      ? !is_vague && !tokens_see(tokens, 1, WORD_WHOLE)
                      : symbol_type(term.value) == SYMBOL_DISK || is_place(finder, &term);
    if (counts) {
        take_term(finder, &term);
    }
    finder->distance =
        counts ? 0 : finder->distance + (tokens_see(tokens, 0, WORD_MAY_BE_TO) ? 1 : FAR);
    pass_token(finder, true);
    return true;
}

/* Passes a move in brackets, or two pegs as one word (AC), if that is next. */
static bool pass_tuple(struct finder *finder) {
    struct parser *parser = finder->parser;
    struct tokens *tokens = finder->tokens;
    const struct token first = *tokens_peek(tokens, 0);
    const struct bookmark start = tokens_bookmark(tokens);
    const struct tape_mark mark = parser->tape.end;
    struct phrase phrase;
    symbol *move = phrase.draft.values;
    unsigned length = 1;
    phrase.draft = (struct draft){.line = mark.line, mark.offset};
    if (first.kinds & TOKEN_TWO_CAPITALS) {
        move[ROLE_FROM] = symbol_of(SYMBOL_LETTER, first.at[0] & 0x1F);
        move[ROLE_TO] = symbol_of(SYMBOL_LETTER, first.at[1] & 0x1F);
    } else if (first.kinds & TOKEN_OPEN && tokens_see(tokens, 1, TOKEN_VALUE) &&
               finder->last.marker != MARK_FROM) {
        bool is_tuple = phrase_read(parser, tokens, &phrase) && phrase.style == STYLE_TUPLE;
        bool may_be_cell =
            is_tuple && parser->dialect->reach && !finder->is_acting &&
            parser->dialect->reach(parser, move[ROLE_FROM], move[ROLE_TO]) != REACH_JUMP;
        length = is_tuple && !may_be_cell ? tokens->passed - start.passed : 0;
        parser->tape.end = mark;
        tokens_return(tokens, start);
    }
    if (!length || move[ROLE_FROM] == move[ROLE_TO] ||
        !parser->dialect->has_place(parser, move[ROLE_FROM]) ||
        !parser->dialect->has_place(parser, move[ROLE_TO]) ||
        (may_be_stack(finder, move[ROLE_FROM], move[ROLE_TO]) &&
         (!move[ROLE_DISK] || move[ROLE_DISK] > move[ROLE_FROM]))) {
        return false;
    }
    end_move(finder);
    while (length--) {
        pass_token(finder, true);
    }
    memcpy(finder->move, move, sizeof finder->move);
    finder->lands = true;
    finder->said &= ~WORD_WHOLE;
    finder->distance = FAR;
    return true;
}

void mentions_find(struct parser *parser, struct tokens *tokens, const char *end, struct flaw where,
                   unsigned traits) {
    struct finder finder = {parser, tokens, where, traits, .distance = FAR};
    while (!tokens_see(tokens, 0, TOKEN_END) && tokens_peek(tokens, 0)->at < end) {
        if (!pass_tuple(&finder) && !pass_term(&finder)) {
            pass_token(&finder, false);
        }
    }
    end_move(&finder);
}

void mentions_find_beside(struct parser *parser, struct text text, const struct draft *move) {
    struct scanner numbers = scanner_of(text, 0);
    struct tokens tokens;
    scanner_skip(&numbers, "0123456789 ,.;:|\"");
    if (numbers.at < numbers.end) {
        tokens_start(&tokens, &parser->vocabulary, text);
        mentions_find(parser, &tokens, numbers.end,
                      (struct flaw){CAUSE_MAY_BE_MOVE, move->line, text},
                      MENTION_AFTER_MOVE | MENTION_LOOKS_AHEAD);
    }
}

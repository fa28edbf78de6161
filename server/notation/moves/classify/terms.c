#include "server/notation/moves/classify/terms.h"

#include "server/notation/moves/classify/sizes.h"

enum { MOST_TOKENS = 12 };

#define NOUNS (WORD_PLACE | WORD_PIECE)
#define DIRECTIONS (MARK_FROM | MARK_ON | MARK_OVER | MARK_TO | MARK_ARROW | MARK_DASH)

symbol term_cell(const struct parser *parser, int32_t row, int32_t column) {
    int shift = 1 - parser->request->options.base;
    return symbol_of_cell(row + shift, column + shift) | symbol_of(SYMBOL_ABSENT, CELL_IN_BRACKETS);
}

static bool read_bracketed(const struct parser *parser, struct tokens *tokens, unsigned ahead,
                           struct term *term) {
    const struct token *first = tokens_peek(tokens, ahead + 1);
    if (!(first->kinds & parser->dialect->place_kinds)) {
        return false;
    }
    if (tokens_see(tokens, ahead + 2, TOKEN_CLOSE) && tokens_peek(tokens, ahead)->first == '(') {
        *term = (struct term){.value = symbol_of_token(first), first->at, first->end, ahead + 3};
        return true;
    }
    unsigned column = ahead + 2 + tokens_see(tokens, ahead + 2, TOKEN_COMMA);
    if (has_disks(parser) || !(first->kinds & TOKEN_NUMBER) ||
        !TOKENS_MATCH(tokens, column, TOKEN_NUMBER, TOKEN_CLOSE)) {
        return false;
    }
    symbol cell = term_cell(parser, first->number, tokens_peek(tokens, column)->number);
    *term = (struct term){.value = cell, .next = column + 2};
    return true;
}

bool term_read_value(const struct parser *parser, struct tokens *tokens, unsigned ahead,
                     struct term *term) {
    const struct token *token = tokens_peek(tokens, ahead);
    if (token->kinds & parser->dialect->place_kinds) {
        *term = (struct term){.value = symbol_of_token(token), token->at, token->end, ahead + 1};
        return true;
    }
    return token->kinds & TOKEN_OPEN && read_bracketed(parser, tokens, ahead, term);
}

/* "de A a B", where `a` is no peg. */
static bool letter_means_to(struct tokens *tokens, unsigned at, const struct term *previous) {
    bool after_small_letter = previous->at && *previous->at >= 'a';
    bool is_small = !is_capital(tokens_peek(tokens, at)->first);
    return (previous->marker == MARK_FROM ||
            (is_small && !after_small_letter && previous->marker != MARK_PIECE)) &&
           tokens_see(tokens, at + 1, TOKEN_VALUE | TOKEN_OPEN | WORD_PLACE | WORD_FILLER);
}

/* "a ring", "o disco", "para a torre C", "I move"; but not "from a peg to b peg". */
static bool letter_is_article(struct tokens *tokens, unsigned at, unsigned markers) {
    const struct token *letter = tokens_peek(tokens, at);
    unsigned noun = tokens_past(tokens, at + 1, WORD_FILLER | WORD_SIZE);
    if (token_is(letter, "i")) {
        return !markers && tokens_see(tokens, at + 1, WORD_VERB);
    }
    if (tokens_see(tokens, noun, WORD_PIECE)) {
        return !(markers & DIRECTIONS);
    }
    return !is_capital(letter->first) &&
           (tokens_see(tokens, noun, WORD_PLACE)
                ? tokens_see(tokens, noun + 1, TOKEN_VALUE | WORD_FROM)
                : markers & DIRECTIONS && tokens_see(tokens, noun, TOKEN_NAME));
}

/* "source peg A", "destination: C". */
static bool name_is_adjective(struct tokens *tokens, unsigned at, unsigned markers) {
    unsigned next = tokens_past(tokens, at + 1, WORD_PLACE | TOKEN_COLON);
    bool is_bracketed = TOKENS_MATCH(tokens, next, TOKEN_OPEN, TOKEN_ANY, TOKEN_CLOSE);
    const struct token *value = tokens_peek(tokens, next + is_bracketed);
    bool may_be_to = value->kinds & WORD_MAY_BE_TO && !is_capital(value->first) &&
                     !tokens_see(tokens, next + 1, TOKEN_END | TOKEN_LINK);
    bool is_title = tokens_see(tokens, at, WORD_WHOLE); /* "Goal: A -> C" */
    return value->kinds & (TOKEN_NUMBER | TOKEN_LETTER) && !may_be_to &&
           (markers & DIRECTIONS || (next > at + 1 && !is_title));
}

/* A later word outweighs an earlier one ("jumps to"), except in "to the tower of the left". */
static unsigned with_direction(unsigned markers, enum marker direction) {
    unsigned earlier = markers & DIRECTIONS;
    bool is_weak = direction & (MARK_ON | MARK_DASH) ||
                   (direction == MARK_FROM && earlier & (MARK_FROM | MARK_TO | MARK_ON));
    if (earlier && is_weak) {
        return markers;
    }
    return earlier == MARK_FROM ? 0 : direction;
}

static enum marker direction_of(token_kinds kinds) {
    return kinds & WORD_FROM     ? MARK_FROM
           : kinds & WORD_TO     ? MARK_TO
           : kinds & TOKEN_ARROW ? MARK_ARROW
           : kinds & TOKEN_DASH  ? MARK_DASH
           : kinds & WORD_OVER   ? MARK_OVER
           : kinds & WORD_ON     ? MARK_ON
                                 : 0;
}

static enum marker strongest(unsigned markers) {
    return markers ? (enum marker)(1U << (31 - __builtin_clz(markers))) : MARK_BARE;
}

/* "(the top one)" and "(source)" say nothing. Returns how many tokens they take. */
static unsigned aside_length(struct tokens *tokens, unsigned at) {
    unsigned close = tokens_past(tokens, at + 1, WORD_FILLER | TOKEN_NAME | NOUNS);
    return close > at + 1 && tokens_see(tokens, close, TOKEN_CLOSE) ? close + 1 - at : 0;
}

/* Adds what the token at `at` says to the markers. Returns how many tokens that took, or 0 if it
 * has no place before a value. */
static unsigned read_word(struct tokens *tokens, unsigned at, const struct term *previous,
                          unsigned *markers) {
    token_kinds kinds = tokens_peek(tokens, at)->kinds;
    bool after_piece = previous && previous->marker == MARK_PIECE;
    enum marker direction = !previous && kinds & WORD_VERB ? 0 : direction_of(kinds);
    if (direction) {
        bool is_minus = direction == MARK_DASH && *markers & DIRECTIONS;
        *markers = with_direction(*markers, direction);
        return *markers && !is_minus;
    }
    if (kinds & WORD_VERB && (*markers == MARK_TO || (*markers == MARK_ON && !previous))) {
        *markers = 0; /* "to go from A", "On déplace" */
    }
    *markers |= kinds & WORD_PIECE   ? MARK_PIECE
                : kinds & WORD_PLACE ? MARK_PLACE
                : kinds & WORD_VERB  ? MARK_VERB
                                     : 0;
    if (kinds & WORD_NUMBER && *markers & (MARK_PIECE | MARK_PLACE)) {
        return 1U + tokens_see(tokens, at + 1, TOKEN_STOP);
    }
    if (kinds & TOKEN_OPEN && previous) {
        unsigned length = aside_length(tokens, at);
        return length ? length : after_piece;
    }
    if (kinds & TOKEN_COMMA) {
        unsigned next = tokens_past(tokens, at + 1, WORD_FILLER | WORD_VERB);
        return after_piece ||
               (previous &&
                tokens_see(tokens, next, WORD_TARGET | WORD_TO | WORD_FROM | WORD_OVER));
    }
    if (kinds & (TOKEN_COLON | TOKEN_HASH)) {
        return *markers || after_piece;
    }
    return (kinds & (NOUNS | WORD_VERB | WORD_FILLER)) != 0;
}

/* D1, "1st disk" and 1号盘 are disks. "1 disk" may be a count, so it names none. */
static void settle_piece(const struct parser *parser, struct tokens *tokens, struct term *term) {
    const struct token *value = tokens_peek(tokens, term->next - 1);
    if (!has_disks(parser)) {
        return;
    }
    if (value->kinds & TOKEN_CELL && (value->first | 0x20) == 'd') {
        *term = (struct term){MARK_PIECE, .value = symbol_of(SYMBOL_NUMBER, value->number),
                              .next = term->next};
    } else if (value->kinds & TOKEN_NUMBER && term->marker <= MARK_VERB) {
        unsigned noun = tokens_past(tokens, term->next, WORD_FILLER);
        if (!tokens_see(tokens, noun, WORD_PIECE) || tokens_see(tokens, noun + 1, TOKEN_NUMBER)) {
            return;
        }
        bool is_ordinal = value->kinds & TOKEN_ORDINAL;
        term->marker = MARK_PIECE;
        term->next = noun + 1;
        term->value = is_ordinal || value->number != 1 ? term->value : 0;
        term->at = is_ordinal ? term->at : NULL;
    }
}

/* A size, with any number after it: "small disk", "the largest disk (disk 3)". */
static bool read_sized(const struct parser *parser, struct tokens *tokens, unsigned at,
                       struct term *term) {
    symbol size = size_read(parser, tokens, &at);
    if (!size) {
        return false;
    }
    bool is_bracketed = tokens_see(tokens, at, TOKEN_OPEN);
    unsigned number = tokens_past(tokens, at + is_bracketed, WORD_PIECE | WORD_FILLER | TOKEN_HASH);
    *term = (struct term){MARK_PIECE, .value = size, .next = at, .size = size};
    if (tokens_see(tokens, number, TOKEN_NUMBER) &&
        (is_bracketed ? tokens_see(tokens, number + 1, TOKEN_CLOSE)
                      : tokens_see(tokens, number - 1, WORD_PIECE))) {
        term->value = symbol_of_token(tokens_peek(tokens, number));
        term->next = number + 1 + is_bracketed;
    }
    return true;
}

/* Checks a size before or after the number, as in "disk 1 (the smallest)". A disk that something
 * is put on stands for its peg. */
static bool end_piece(const struct parser *parser, struct tokens *tokens, unsigned markers,
                      struct term *term) {
    if (tokens_see(tokens, term->next, TOKEN_OPEN)) {
        unsigned at = tokens_past(tokens, term->next + 1, WORD_FILLER);
        symbol size = size_read(parser, tokens, &at);
        at = size ? at : tokens_past(tokens, at, WORD_PIECE);
        bool is_alias = term->size && TOKENS_MATCH(tokens, at, TOKEN_LETTER, TOKEN_CLOSE,
                                                   WORD_FROM); /* "the small disk (S) from" */
        if ((size || is_alias) && tokens_see(tokens, at + is_alias, TOKEN_CLOSE)) {
            *term = (struct term){MARK_PIECE, .value = term->value, .next = at + is_alias + 1,
                                  .size = size ? size : term->size};
        }
    }
    bool is_numbered = symbol_is_number(term->value);
    bool fits = !term->size || !is_numbered || size_fits(term->size, symbol_value(term->value));
    if (markers & DIRECTIONS) {
        *term =
            (struct term){strongest(markers), true,
                          symbol_of(SYMBOL_DISK, symbol_value(term->value)), .next = term->next};
        return fits && is_numbered && markers & (MARK_TO | MARK_ON);
    }
    return fits;
}

bool term_read_disk(const struct parser *parser, struct tokens *tokens, struct term *term) {
    unsigned at = tokens_past(tokens, 0, WORD_PIECE | TOKEN_HASH);
    return (read_sized(parser, tokens, at, term) ||
            (tokens_see(tokens, at, TOKEN_NUMBER) && term_read_value(parser, tokens, at, term))) &&
           end_piece(parser, tokens, 0, term) && term->size;
}

/* "the second peg", "peg two". */
static bool read_spelt_number(struct tokens *tokens, unsigned at, unsigned markers,
                              struct term *term) {
    bool is_ordinal = TOKENS_MATCH(tokens, at, WORD_THEN, WORD_PLACE);
    int rank = is_ordinal || markers & MARK_PLACE ? word_rank(tokens_peek(tokens, at)) : 0;
    *term = (struct term){strongest(markers), true,
                          symbol_of(is_ordinal ? SYMBOL_LETTER : SYMBOL_NUMBER, rank),
                          .next = at + 1 + is_ordinal};
    return rank;
}

/* Whether a letter or a name is only a word here. If so, adds what it says to the markers. */
static bool read_as_word(struct tokens *tokens, unsigned at, const struct term *previous,
                         unsigned *markers) {
    token_kinds kinds = tokens_peek(tokens, at)->kinds;
    bool has_direction = *markers & DIRECTIONS;
    if (kinds & WORD_MAY_BE_TO && previous && !has_direction &&
        letter_means_to(tokens, at, previous)) {
        *markers = MARK_TO;
        return true;
    }
    if (kinds & TOKEN_NAME && name_is_adjective(tokens, at, *markers)) {
        bool tells_role = !has_direction && kinds & (WORD_SOURCE | WORD_TARGET);
        *markers = !tells_role ? *markers | MARK_PLACE : kinds & WORD_SOURCE ? MARK_FROM : MARK_TO;
        return true;
    }
    return kinds & WORD_ARTICLE && letter_is_article(tokens, at, *markers);
}

bool term_read(const struct parser *parser, struct tokens *tokens, unsigned ahead,
               const struct term *previous, struct term *term) {
    unsigned markers = 0;
    for (unsigned at = ahead, length = 1; length && at < ahead + MOST_TOKENS; at += length) {
        token_kinds kinds = tokens_peek(tokens, at)->kinds;
        if (kinds & (WORD_SIZE | WORD_THEN | TOKEN_ORDINAL) &&
            read_sized(parser, tokens, at, term)) {
            return end_piece(parser, tokens, markers, term);
        }
        if (kinds & TOKEN_WORD && markers & DIRECTIONS && has_disks(parser) &&
            read_spelt_number(tokens, at, markers, term)) {
            return true;
        }
        bool is_aside = kinds & TOKEN_OPEN && previous && aside_length(tokens, at);
        if (read_as_word(tokens, at, previous, &markers)) {
            length = 1;
        } else if (!is_aside && term_read_value(parser, tokens, at, term)) {
            term->marker = strongest(markers);
            term->has_noun = markers & MARK_PLACE;
            settle_piece(parser, tokens, term);
            bool is_piece = markers & MARK_PIECE || term->marker == MARK_PIECE;
            return !is_piece || end_piece(parser, tokens, markers, term);
        } else {
            length = read_word(tokens, at, previous, &markers);
        }
    }
    return false;
}

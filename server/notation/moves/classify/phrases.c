#include "server/notation/moves/classify/phrases.h"

#include "server/notation/moves/classify/terms.h"
#include "server/notation/moves/mention.h"

enum { PAIR = 2, TRIPLE = 3, LONGEST_RUN = 64 };

#define LINKS (MARK_TO | MARK_ARROW | MARK_DASH)
#define PHRASE_END                                                                                 \
    (TOKEN_END | TOKEN_COMMA | TOKEN_SEMICOLON | TOKEN_STOP | TOKEN_CLOSE | TOKEN_HASH)

static bool is_number(symbol value) {
    return symbol_is_number(value) || symbol_type(value) == SYMBOL_NEGATIVE;
}

static bool may_be_first_step(symbol value) {
    return symbol_is_number(value) && symbol_value(value) <= 1;
}

/* False if the role has another value already, or a disk has no number or size. */
static bool assign(struct phrase *phrase, enum role role, const struct term *term) {
    symbol *value = &phrase->draft.values[role];
    if ((*value && *value != term->value) ||
        (role == ROLE_DISK && term->value && !is_number(term->value) && !term->size)) {
        return false;
    }
    phrase->is_plain &= term->at && !*value;
    phrase->slots[role] = term->at ? text_between(term->at, term->end) : (struct text){0};
    *value = term->value;
    return true;
}

/* Three holes are from, over and to if the first two are neighbours; else holes are a run.
 * `must_fit` is for values that may be something else, and are a move only if the board says so. */
static bool add_run(struct parser *parser, struct draft *draft, const symbol *holes, int count,
                    bool must_fit) {
    bool has_over = reach_of(parser, holes[0], holes[1]) == REACH_NEIGHBOUR;
    for (int i = 1; must_fit && i < count; i++) {
        if (reach_of(parser, holes[i - 1], holes[i]) != (has_over ? REACH_NEIGHBOUR : REACH_JUMP)) {
            return false;
        }
    }
    for (int i = 1 + has_over; i < count; i++) {
        draft->values[ROLE_FROM] = holes[i - 1 - has_over];
        draft->values[ROLE_OVER] = has_over ? holes[1] : 0;
        draft->values[ROLE_TO] = holes[i];
        tape_add(&parser->tape, draft);
    }
    return !has_over || count == TRIPLE;
}

/* (row, column, row, column), where those are a jump and the four are no run of holes. */
static bool add_cells(struct parser *parser, struct draft *draft, const symbol *values) {
    bool is_run = true;
    for (int i = 1; i < 2 * PAIR; i++) {
        is_run &= reach_of(parser, values[i - 1], values[i]) == REACH_JUMP;
    }
    draft->values[ROLE_FROM] = term_cell(parser, symbol_value(values[0]), symbol_value(values[1]));
    draft->values[ROLE_TO] = term_cell(parser, symbol_value(values[2]), symbol_value(values[3]));
    if (is_run || symbol_type(values[0] | values[1] | values[2] | values[3]) != SYMBOL_NUMBER ||
        reach_of(parser, draft->values[ROLE_FROM], draft->values[ROLE_TO]) != REACH_JUMP) {
        return false;
    }
    tape_add(&parser->tape, draft);
    return true;
}

bool phrase_add_tuple(struct parser *parser, struct draft *draft, const symbol *values, int count) {
    if (count == 2 * PAIR && !has_disks(parser) && add_cells(parser, draft, values)) {
        return true;
    }
    if (count == TRIPLE && reach_of(parser, values[0], values[1]) == REACH_JUMP &&
        reach_of(parser, values[0], values[2]) == REACH_NEIGHBOUR &&
        reach_of(parser, values[1], values[2]) == REACH_NEIGHBOUR) { /* from, to and over? */
        mentions_add(parser, NULL, parser_flaw(parser, draft, CAUSE_UNNAMED_VALUES),
                     MENTION_BROKEN);
    }
    if (count > PAIR && !has_disks(parser)) {
        return add_run(parser, draft, values, count, count > TRIPLE);
    }
    if (count == TRIPLE && is_number(values[0]) && !draft->values[ROLE_DISK]) {
        draft->values[ROLE_DISK] = *values++;
        parser->may_confuse_disks |= is_number(*values);
    } else if (count != PAIR) {
        return false;
    }
    if (has_disks(parser) && is_number(values[0]) != is_number(values[1])) {
        return false; /* a number beside a letter may be a disk or a step */
    }
    draft->values[ROLE_FROM] = values[0];
    draft->values[ROLE_TO] = values[1];
    tape_add(&parser->tape, draft);
    return true;
}

/* Values without words */

struct values {
    int count;
    symbol symbols[LONGEST_RUN];
    struct text slots[TRIPLE];
};

static bool take_value(const struct parser *parser, struct tokens *tokens, unsigned ahead,
                       struct values *values) {
    struct term term;
    if (values->count == LONGEST_RUN || !term_read_value(parser, tokens, ahead, &term)) {
        return false;
    }
    if (values->count < TRIPLE) {
        values->slots[values->count] = term.at ? text_between(term.at, term.end) : (struct text){0};
    }
    values->symbols[values->count++] = term.value;
    tokens_pass(tokens, term.next);
    return true;
}

static bool add_values(struct parser *parser, struct phrase *phrase, const struct values *values) {
    static const enum role roles[] = {ROLE_DISK, ROLE_FROM, ROLE_TO};
    phrase->is_plain = values->count == PAIR || has_disks(parser);
    for (int i = 0; i < values->count && i < TRIPLE; i++) {
        phrase->slots[roles[i + (values->count == PAIR)]] = values->slots[i];
        phrase->is_plain &= values->slots[i].bytes != NULL;
    }
    return phrase_add_tuple(parser, &phrase->draft, values->symbols, values->count);
}

/* (1, 3)   [1 A C]   ("Peg A", "Peg C")   ((1, 3), (3, 3)) */
static bool read_tuple(struct parser *parser, struct tokens *tokens, struct phrase *phrase) {
    struct values values;
    values.count = 0;
    while (!tokens_accept(tokens, TOKEN_CLOSE)) {
        unsigned noun = tokens_see(tokens, 0, WORD_PLACE) ||
                        (values.count == 0 && tokens_see(tokens, 0, WORD_PIECE));
        bool is_negative = tokens_see(tokens, 0, TOKEN_DASH) &&
                           (tokens_peek(tokens, 0)->gap || tokens_peek(tokens, 0)->at[-1] == ',' ||
                            values.count == 0) &&
                           tokens_see(tokens, 1, TOKEN_NUMBER) && !tokens_peek(tokens, 1)->gap;
        bool names_piece = tokens_see(tokens, 0, WORD_PIECE);
        if (!take_value(parser, tokens, noun + is_negative, &values) ||
            (names_piece && tokens_see(tokens, 2, TOKEN_CLOSE))) {
            return false;
        }
        values.symbols[values.count - 1] += is_negative ? SYMBOL_NEGATIVE - SYMBOL_NUMBER : 0;
        values.slots[0].bytes = is_negative ? NULL : values.slots[0].bytes;
        tokens_accept(tokens, TOKEN_COMMA);
    }
    phrase->style = STYLE_TUPLE;
    return values.count >= PAIR && add_values(parser, phrase, &values);
}

/* 1 3   1,3   1;3   4 2 1   d2d4. All are parted alike, and what follows must show that they end.
 */
static bool read_bare(struct parser *parser, struct tokens *tokens, struct phrase *phrase,
                      bool after_verb) {
    struct values values;
    values.count = 0;
    bool are_cells = tokens_see(tokens, 0, TOKEN_CELL);
    if (!tokens_see(tokens, 0, TOKEN_VALUE) || !take_value(parser, tokens, 0, &values)) {
        return false;
    }
    token_kinds parting = tokens_peek(tokens, 0)->kinds & (TOKEN_COMMA | TOKEN_SEMICOLON);
    while ((!parting || tokens_see(tokens, 0, parting)) &&
           tokens_see(tokens, parting != 0, TOKEN_VALUE) &&
           (parting || tokens_peek(tokens, 0)->gap || are_cells) &&
           take_value(parser, tokens, parting != 0, &values)) {
    }
    tokens_skip(tokens, parting);
    bool is_parted_otherwise = parting == TOKEN_SEMICOLON && tokens_see(tokens, 0, TOKEN_COMMA);
    if (values.count < PAIR || (after_verb && parting) || is_parted_otherwise ||
        !tokens_see(tokens, 0, parting ? PHRASE_END : PHRASE_END | TOKEN_OPEN)) {
        return false;
    }
    phrase->style = STYLE_PAIR;
    if (values.count == PAIR) {
        return add_values(parser, phrase, &values);
    }
    phrase->is_plain = false;
    return !has_disks(parser) &&
           add_run(parser, &phrase->draft, values.symbols, values.count, true);
}

/* Sentences */

/* Terms are read as the forms ask for them, each once. Returns the count that the form took. */
static int match_form(const struct parser *parser, struct tokens *tokens, struct term *terms,
                      const struct form **found) {
    int known = 1;
    bool has_more = true;
    for (const struct form *form = parser->dialect->forms; form->terms[0].markers; form++) {
        int count = 0;
        for (; count < FORM_MAX_TERMS && form->terms[count].markers; count++) {
            if (count == known && has_more) {
                has_more = term_read(parser, tokens, terms[count - 1].next, &terms[count - 1],
                                     &terms[count]);
                known += has_more;
            }
            if (count == known || !(terms[count].marker & form->terms[count].markers)) {
                count = 0;
                break;
            }
        }
        if (count) {
            *found = form;
            return count;
        }
    }
    return 0;
}

/* The third value, after the move: "(disk 1)", ", jumping over 8", "(peg 2 removed)". */
static bool read_tail(const struct parser *parser, struct tokens *tokens, struct phrase *phrase,
                      const struct term *last) {
    enum role role = parser->dialect->third;
    bool is_bracketed = tokens_see(tokens, 0, TOKEN_OPEN);
    unsigned start = tokens_see(tokens, 0, TOKEN_OPEN | TOKEN_COLON | TOKEN_DASH | TOKEN_COMMA) ||
                     (role == ROLE_OVER && tokens_see(tokens, 0, TOKEN_STOP) &&
                      !tokens_see(tokens, 1, WORD_VERB));
    struct term tail;
    if (!tokens_see(tokens, start, TOKEN_WORD | TOKEN_CELL | (is_bracketed ? TOKEN_NUMBER : 0)) ||
        !term_read(parser, tokens, start, last, &tail)) {
        return true;
    }
    unsigned end = tokens_past(tokens, tail.next, WORD_FILLER);
    bool is_removed =
        is_bracketed && tail.marker <= MARK_PLACE && tokens_see(tokens, end, WORD_OVER);
    end = is_removed ? end + 1 : tail.next;
    bool goes_on =
        role == ROLE_DISK && !is_bracketed &&
        (tokens_see(tokens, start, WORD_VERB) ||
         (tokens_see(tokens, end, TOKEN_COMMA) && !tokens_see(tokens, end + 1, TOKEN_END)));
    if ((!is_removed && tail.marker != (role == ROLE_DISK ? MARK_PIECE : MARK_OVER)) || goes_on ||
        !tokens_see(tokens, end, is_bracketed ? TOKEN_CLOSE : PHRASE_END)) {
        return true;
    }
    tokens_pass(tokens, end + is_bracketed);
    return assign(phrase, role, &tail);
}

/* 4-1-6. Its links must look alike, since "7- 4-1" is more likely a step and a jump. */
static bool read_chain(struct parser *parser, struct tokens *tokens, struct phrase *phrase,
                       const struct token *link, char gap_after_link) {
    struct values holes;
    holes.count = PAIR;
    holes.symbols[0] = phrase->draft.values[ROLE_FROM];
    holes.symbols[1] = phrase->draft.values[ROLE_TO];
    while (tokens_peek(tokens, 0)->kinds == link->kinds &&
           tokens_peek(tokens, 0)->gap == link->gap &&
           tokens_peek(tokens, 1)->gap == gap_after_link && take_value(parser, tokens, 1, &holes)) {
    }
    if (holes.count == PAIR) {
        tape_add(&parser->tape, &phrase->draft);
        return true;
    }
    phrase->may_have_step = may_be_first_step(holes.symbols[0]) &&
                            reach_of(parser, holes.symbols[1], holes.symbols[2]) == REACH_JUMP;
    phrase->is_plain = false;
    return add_run(parser, &phrase->draft, holes.symbols, holes.count, false);
}

/* Words may close a sentence: "to the right peg", "nach C bewegen", "到C柱". */
static void pass_closing_words(struct tokens *tokens) {
    unsigned end = tokens_past(tokens, 0, WORD_PLACE | WORD_FILLER | WORD_VERB);
    if (end && tokens_see(tokens, end, PHRASE_END | TOKEN_OPEN | TOKEN_COLON)) {
        tokens_pass(tokens, end);
    }
}

static bool read_sentence(struct parser *parser, struct tokens *tokens, struct phrase *phrase,
                          const struct form *form, const struct term *terms, int count) {
    const struct term *last = &terms[count - 1];
    const symbol *values = phrase->draft.values;
    for (int i = 0; i < count; i++) {
        if (!assign(phrase, form->terms[i].role, &terms[i])) {
            return false;
        }
    }
    bool lacks_source = form->terms[0].role == ROLE_DISK && count == PAIR;
    if (lacks_source && !terms[0].value) {
        return false;
    }
    parser->may_confuse_disks |=
        lacks_source && !terms[0].size && is_number(last->value) && !last->has_noun;
    bool is_short = count == PAIR && last->marker & LINKS && !lacks_source;
    bool is_unmarked = is_short && terms[0].marker <= MARK_VERB;
    bool is_legend =
        last->marker == MARK_DASH && /* "A - source" */
        (symbol_type(terms[0].value) == SYMBOL_NAME) != (symbol_type(last->value) == SYMBOL_NAME);
    bool may_begin_with_disk = is_unmarked && has_disks(parser) && is_number(terms[0].value) &&
                               (last->has_noun || !is_number(last->value)); /* "1 -> C" */
    if (is_legend || may_begin_with_disk) {
        return false;
    }
    phrase->style = is_short && terms[0].marker != MARK_FROM ? STYLE_LINKED : STYLE_SENTENCE;
    struct token link = *tokens_peek(tokens, terms[0].next);
    char gap_after_link = tokens_peek(tokens, terms[0].next + 1)->gap;
    tokens_pass(tokens, last->next);
    if (is_short && !has_disks(parser) && link.kinds & TOKEN_LINK &&
        tokens_peek(tokens, 0)->kinds == link.kinds) {
        return read_chain(parser, tokens, phrase, &link, gap_after_link);
    }
    pass_closing_words(tokens);
    bool may_be_led = is_short && terms[0].marker == MARK_BARE && last->marker == MARK_DASH &&
                      tokens_see(tokens, 0, TOKEN_WORD);
    if (!read_tail(parser, tokens, phrase, last)) {
        return false;
    }
    if (may_be_led && !has_disks(parser) && values[ROLE_OVER]) {
        phrase->may_have_step = may_be_first_step(terms[0].value);
        phrase->is_plain = false;
    }
    tape_add(&parser->tape, &phrase->draft);
    return true;
}

bool phrase_read(struct parser *parser, struct tokens *tokens, struct phrase *phrase) {
    phrase->is_plain = true;
    phrase->may_have_step = false;
    memset(phrase->slots, 0, sizeof phrase->slots);
    struct term terms[FORM_MAX_TERMS];
    const struct form *form = NULL;
    int count =
        term_read(parser, tokens, 0, NULL, terms) ? match_form(parser, tokens, terms, &form) : 0;
    if (count) {
        return read_sentence(parser, tokens, phrase, form, terms, count);
    }
    bool after_verb = tokens_accept(tokens, WORD_VERB);
    return tokens_accept(tokens, TOKEN_OPEN) ? read_tuple(parser, tokens, phrase)
                                             : read_bare(parser, tokens, phrase, after_verb);
}

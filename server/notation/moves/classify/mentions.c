#include "server/notation/moves/classify/mentions.h"

#include "server/notation/moves/classify/phrases.h"
#include "server/notation/moves/classify/terms.h"

enum { MOST_WORDS_BETWEEN = 4, FAR = 1000 };

struct finder {
    struct parser *parser;
    struct tokens *tokens;
    struct flaw where;
    unsigned traits;
    token_kinds said, before; /* in the sentence so far, and the last token */
    bool is_acting;           /* the sentence has had a verb, and no "is" after that */
    bool has_unknown_word;    /* in the sentence so far */
    bool begins_plainly;      /* its first value is no count, and only known words precede that */
    unsigned values;          /* in it so far */
    bool lists_numbers;       /* as in "disks 1 and 2" */
    struct term last;         /* the last value, which may be where a move begins */
    unsigned distance; /* from that, in unknown words; FAR if anything else has come between */
    symbol move[ROLE_COUNT]; /* as far as it has been named */
    bool lands;              /* it goes somewhere, though perhaps not to a place that is named */
    bool is_chained;         /* to the move before it */
    bool has_words_after;    /* so that the next is not chained to it */
};

/* Whether the sentence only names the disk or the hole of the move before it, as "This moves disk
 * 2" and "Peg 5 is removed" do. If so, that is noted. Above the first move, such a disk shows that
 * disks are given as titles. */
static bool complete_move(struct finder *finder) {
    struct parser *parser = finder->parser;
    const token_kinds of_another_move = WORD_AGAIN | WORD_DOUBT | WORD_FROM | WORD_TO | WORD_ON;
    symbol *move = finder->move;
    token_kinds said = finder->said;
    if (move[ROLE_FROM] || move[ROLE_TO] || said & of_another_move) {
        return false;
    }
    bool is_plain = finder->values == 1 && !finder->has_unknown_word && !(said & WORD_WHOLE);
    if (is_plain && finder->last.has_noun && said & WORD_OVER && !(said & WORD_ANSWER)) {
        move[ROLE_OVER] = finder->last.value;
    }
    /* "Top disk: 2" tells of the position, and not of the move. */
    bool describes_disk =
        !finder->is_acting && said & (WORD_FILLER | WORD_STATE | WORD_THEN | TOKEN_LETTER);
    bool names_disk = is_plain && move[ROLE_DISK] && !describes_disk;
    bool names_hole = move[ROLE_OVER] && finder->begins_plainly;
    parser->has_disk_titles |= names_disk && !parser->tape.end.moves;
    if (!(finder->traits & MENTION_AFTER_MOVE) || !(names_disk || names_hole)) {
        return false;
    }
    bool is_order = finder->is_acting && !(said & WORD_ANSWER); /* "Move", but not "moves" */
    bool may_be_title = names_disk && finder->where.cause == CAUSE_MAY_BE_MOVE &&
                        (is_order || parser->has_disk_titles);
    bool looks_ahead = may_be_title || said & WORD_THEN;
    mentions_add(parser, move, finder->where,
                 MENTION_AFTER_MOVE | (looks_ahead ? MENTION_LOOKS_AHEAD : 0));
    return true;
}

/* Notes the move that has been named, if one has. The next is chained to it if only signs part
 * them. */
static void end_move(struct finder *finder) {
    symbol *move = finder->move;
    token_kinds said = finder->said;
    bool names_piece = move[ROLE_DISK] || said & WORD_PIECE;
    bool has_mover =
        move[ROLE_FROM] || names_piece || said & WORD_VERB || finder->traits & MENTION_LOOKS_AHEAD;
    /* "Take disk 1 off A" and "d4 jumps up" are moves, though they land nowhere. */
    bool leaves =
        move[ROLE_FROM] && finder->is_acting && (move[ROLE_DISK] || !has_disks(finder->parser));
    bool is_move = !complete_move(finder) && (finder->lands ? has_mover : leaves);
    if (is_move) {
        unsigned traits = finder->traits | (finder->is_chained ? MENTION_CHAINED : 0);
        traits |= said & (WORD_WHOLE | WORD_TASK) && !names_piece ? MENTION_OF_GROUP : 0;
        traits |= said & WORD_LEGAL && said & WORD_ANSWER ? MENTION_OF_LEGAL : 0;
        mentions_add(finder->parser, move, finder->where, traits);
    }
    finder->is_chained = is_move && move[ROLE_FROM] && !finder->has_words_after;
    finder->lands = finder->has_words_after = false;
    memset(finder->move, 0, sizeof finder->move);
}

/* Whether the next token, the value of this term, can be a peg or a hole in its sentence. */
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
        bool is_capitalised = is_capital(value->first) && !token_is(value, "i");
        bool may_be_article =
            value->kinds & WORD_ARTICLE && next->kinds & TOKEN_WORD && !(next->kinds & TOKEN_LINK);
        bool opens_sentence = !finder->said && next->gap && is_letter(next->first) &&
                              !tokens_see(finder->tokens, 2, TOKEN_LETTER);
        return !(may_be_article && (!is_capitalised || opens_sentence)) &&
               (exists || (is_capitalised && is_directed));
    }
    bool is_count = next->kinds & (WORD_WHOLE | WORD_ANSWER | WORD_STEP | WORD_PIECE) &&
                    !term->has_noun && symbol_is_number(term->value);
    bool is_meant =
        term->marker == MARK_ARROW || (is_directed && (term->has_noun || finder->move[ROLE_DISK]));
    return !is_count && !finder->lists_numbers && (exists || is_meant);
}

/* Whether numbers that go down may be the disks on a peg. */
static bool may_be_stack(const struct finder *finder, symbol first, symbol second) {
    enum { LOOKED_AT_BYTES = 512 };
    if (!has_disks(finder->parser) || !symbol_is_number(first) || !symbol_is_number(second) ||
        first <= second) {
        return false;
    }
    struct text line = text_up_to(finder->where.text, LOOKED_AT_BYTES);
    bool has_peg = finder->said & (WORD_STATE | WORD_PLACE | TOKEN_LETTER | TOKEN_COLON) ||
                   finder->before & WORD_WHOLE;
    bool has_words = finder->said & TOKEN_WORD || finder->where.cause == CAUSE_DOUBTFUL_REMARK;
    return has_peg || !has_words || memmem(line.bytes, line.length, "[]", 2);
}

/* Whether a place that no known word directs is where a move goes. */
static bool is_goal(const struct finder *finder, const struct term *term, bool is_near) {
    const struct term *last = &finder->last;
    bool ends_sentence = tokens_see(finder->tokens, 1, TOKEN_END | TOKEN_STOP);
    bool has_mover = (finder->is_acting || finder->said & WORD_FURTHER) &&
                     !(finder->said & WORD_WHOLE && !finder->move[ROLE_DISK]);
    if (term->marker == MARK_ON || (ends_sentence && !is_near && finder->said & WORD_PIECE)) {
        /* "Put it on C", but not "the peg on 6 eats 5" */
        bool goes_on = tokens_see(finder->tokens, 1, TOKEN_LINK | WORD_VERB) ||
                       (tokens_peek(finder->tokens, 1)->kinds == TOKEN_WORD &&
                        tokens_see(finder->tokens, 2, TOKEN_VALUE & ~TOKEN_LETTER));
        return has_mover && !finder->lands && !goes_on;
    }
    bool has_landed = finder->lands && last->marker > MARK_PLACE;
    if (!is_near || has_landed || symbol_type(term->value) == SYMBOL_NAME) {
        return false;
    }
    bool is_alike =
        symbol_type(last->value) == symbol_type(term->value) || finder->before & TOKEN_COMMA;
    bool is_linked = finder->distance || term->marker == MARK_DASH; /* "C til A", "C-A" */
    bool is_pair = last->marker != MARK_PIECE && is_alike;
    return is_linked || (is_pair && !may_be_stack(finder, last->value, term->value));
}

/* Notes where the move goes or what it passes. `source` is the place just before, if any. */
static void take_goal(struct finder *finder, const struct term *term, symbol source) {
    const struct parser *parser = finder->parser;
    symbol *move = finder->move;
    enum role role = term->marker == MARK_OVER ? ROLE_OVER : ROLE_TO;
    bool is_third = move[ROLE_TO] && (term->marker | finder->last.marker) < MARK_PIECE &&
                    symbol_is_number(move[ROLE_FROM]) && has_disks(parser);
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
        move[ROLE_DISK] = symbol_is_number(term->value) ? term->value : 0;
    } else if (term->marker == MARK_FROM) {
        if (move[ROLE_FROM] || (finder->lands && !is_near)) {
            end_move(finder);
        }
        if (neighbour && !finder->lands && finder->last.marker <= MARK_PLACE) {
            take_goal(finder, &finder->last, 0); /* "till C from A" */
        }
        move[ROLE_FROM] = term->value;
    } else if (term->marker & (MARK_TO | MARK_ARROW | MARK_OVER) ||
               is_goal(finder, term, is_near)) {
        take_goal(finder, term, neighbour);
    } else if (!has_disks(finder->parser) && !finder->lands &&
               tokens_see(finder->tokens, 1, WORD_VERB)) {
        move[ROLE_FROM] = term->value; /* "d4 jumps up" */
    }
    if (!finder->values++) {
        /* As in "Removed 1 of 13". */
        bool may_be_count = !term->has_noun && tokens_see(finder->tokens, 1, TOKEN_WORD);
        finder->begins_plainly =
            !may_be_count && !finder->has_unknown_word && !(finder->said & WORD_WHOLE);
    }
    finder->last = *term;
}

/* Whether the numbers after this token name no places: "disks 1 and 2", "steps 1-3", "Enter a hole
 * (1-15)". */
static bool lists_numbers(const struct finder *finder, const struct token *token,
                          token_kinds kinds) {
    struct tokens *tokens = finder->tokens;
    bool opens_range =
        kinds & TOKEN_OPEN && finder->said & WORD_PROMPT && !(finder->said & TOKEN_COLON);
    if (opens_range || kinds & (WORD_WHOLE | WORD_PART) ||
        (kinds & WORD_STEP && !(kinds & WORD_VERB))) {
        return true;
    }
    if (kinds & WORD_ANSWER) { /* "moves 1-3" */
        return tokens_see(tokens, 2, TOKEN_DASH) &&
               tokens_peek(tokens, 1)->number < tokens_peek(tokens, 3)->number;
    }
    return finder->lists_numbers &&
           (kinds & (TOKEN_NUMBER | TOKEN_DASH | TOKEN_COMMA) || token_is(token, "and"));
}

/* Passes a token. One that `is_in_value` does not part that value from the last. */
static void pass_token(struct finder *finder, bool is_in_value) {
    const struct token *next = tokens_peek(finder->tokens, 1);
    const struct token *token = tokens_peek(finder->tokens, 0);
    token_kinds kinds = token_kinds_before(token, next);
    char sign = token->first;
    bool is_sum = sign == '^' || (sign == '=' && finder->before & TOKEN_NUMBER); /* 3 - 1 = 2 */
    if (is_sum && symbol_is_number(finder->move[ROLE_FROM]) && !finder->is_acting) {
        finder->lands = false;
    }
    is_in_value |= (kinds & TOKEN_COMMA && !next->gap) ||
                   (sign == '|' && symbol_type(finder->last.value) == SYMBOL_LETTER);
    if (kinds & (TOKEN_STOP | TOKEN_SEMICOLON) && !is_in_value) {
        end_move(finder);
        finder->said = finder->values = 0;
        finder->is_chained = finder->is_acting = finder->has_unknown_word = false;
    } else {
        bool is_counted = kinds & WORD_ANSWER && finder->before & TOKEN_NUMBER; /* "7 moves" */
        finder->said |= kinds;
        finder->has_unknown_word |= kinds == TOKEN_WORD && !token_is(token, "this");
        finder->is_acting &= !(kinds & (WORD_IS | WORD_STATE));
        finder->is_acting |= kinds & WORD_VERB && !is_counted;
    }
    bool joins = kinds == TOKEN_WORD || kinds & (TOKEN_OTHER | TOKEN_LINK | WORD_MAY_BE_TO);
    finder->distance += is_in_value ? 0 : joins ? 1 : FAR;
    finder->distance = finder->distance < FAR ? finder->distance : FAR;
    finder->has_words_after |=
        finder->lands && kinds & (TOKEN_WORD | TOKEN_COLON) && !(kinds & TOKEN_LINK);
    finder->lists_numbers = lists_numbers(finder, token, kinds);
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

/* Reads a move in brackets, or two pegs as one word (AC). Returns how many tokens it takes, or 0.
 */
static unsigned peek_tuple(const struct finder *finder, struct phrase *phrase) {
    struct parser *parser = finder->parser;
    struct tokens *tokens = finder->tokens;
    const struct bookmark start = tokens_bookmark(tokens);
    const struct tape_mark mark = parser->tape.end;
    symbol *move = phrase->draft.values;
    phrase->draft = (struct draft){.line = mark.line, mark.offset};
    if (tokens_see(tokens, 0, TOKEN_TWO_CAPITALS)) {
        move[ROLE_FROM] = symbol_of(SYMBOL_LETTER, start.at[0] & 0x1F);
        move[ROLE_TO] = symbol_of(SYMBOL_LETTER, start.at[1] & 0x1F);
        return 1;
    }
    bool is_tuple = tokens_see(tokens, 1, TOKEN_VALUE) && finder->last.marker != MARK_FROM &&
                    phrase_read(parser, tokens, phrase) && phrase->style == STYLE_TUPLE;
    bool may_be_cell = !has_disks(parser) && !finder->is_acting &&
                       reach_of(parser, move[ROLE_FROM], move[ROLE_TO]) != REACH_JUMP;
    unsigned length = is_tuple && !may_be_cell ? tokens->passed - start.passed : 0;
    parser->tape.end = mark;
    tokens_return(tokens, start);
    return length;
}

/* Passes such a move, if it is next and could be one of this puzzle. */
static bool pass_tuple(struct finder *finder) {
    const struct parser *parser = finder->parser;
    struct phrase phrase;
    const symbol *move = phrase.draft.values;
    unsigned length = tokens_see(finder->tokens, 0, TOKEN_OPEN | TOKEN_TWO_CAPITALS)
                          ? peek_tuple(finder, &phrase)
                          : 0;
    bool has_places = length && move[ROLE_FROM] != move[ROLE_TO] &&
                      parser->dialect->has_place(parser, move[ROLE_FROM]) &&
                      parser->dialect->has_place(parser, move[ROLE_TO]);
    if (!has_places || (may_be_stack(finder, move[ROLE_FROM], move[ROLE_TO]) &&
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
        if (parser->mention_count == MOST_MENTIONS) { /* so the rest cannot be accounted for */
            mentions_add(parser, NULL, where, MENTION_BROKEN);
            tokens_start(tokens, tokens->vocabulary, text_between(end, tokens->scanner.end));
            return;
        }
        if (!pass_tuple(&finder) && !pass_term(&finder)) {
            pass_token(&finder, false);
        }
    }
    end_move(&finder);
}

void mentions_find_in(struct parser *parser, struct flaw where, unsigned traits) {
    struct scanner numbers = scanner_of(where.text, 0);
    struct tokens tokens;
    scanner_skip(&numbers, "0123456789 ,.;:|\"");
    if (numbers.at < numbers.end) {
        tokens_start(&tokens, &parser->vocabulary, where.text);
        mentions_find(parser, &tokens, numbers.end, where, traits);
    }
}

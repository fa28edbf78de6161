#include "server/notation/moves/classify/sizes.h"

enum { RANGE_BITS = 12 };

int word_rank(const struct token *token) {
    static const char *const words[] = {"first one", "second two", "third three", "fourth four"};
    bool may_fit = token->end - token->at > 2 && is_among(token->first | 0x20, "fost");
    for (int i = 0; may_fit && i < (int)(sizeof words / sizeof *words); i++) {
        if (text_is_among(text_between(token->at, token->end), words[i])) {
            return i + 1;
        }
    }
    return 0;
}

symbol size_read(const struct parser *parser, struct tokens *tokens, unsigned *ahead) {
    int disks = parser->request->puzzle.disks;
    const struct token *first = tokens_peek(tokens, *ahead);
    unsigned at = *ahead + 1;
    int rank = 0;
    if (first->kinds & (WORD_THEN | TOKEN_ORDINAL)) {
        at += tokens_see(tokens, at, TOKEN_DASH);
        rank = first->kinds & TOKEN_ORDINAL ? first->number : word_rank(first);
    }
    if (rank && !(first->kinds & TOKEN_ORDINAL) && tokens_see(tokens, at, WORD_PIECE)) {
        *ahead = at + 1; /* the second disk */
        return symbol_of(SYMBOL_NUMBER, rank - 1 + parser->request->options.disk_base);
    }
    token_kinds size = rank > 1 ? tokens_peek(tokens, at++)->kinds : first->kinds;
    if (!(size & (rank > 1 ? WORD_MOST : WORD_SIZE)) || rank > disks) {
        return 0;
    }
    at += tokens_see(tokens, at, TOKEN_DASH) && token_is(tokens_peek(tokens, at + 1), "sized");
    unsigned noun = tokens_past(tokens, at, WORD_FILLER);
    bool has_noun = tokens_see(tokens, noun, WORD_PIECE);
    if (size & TOKEN_NAME && !has_noun) {
        return 0; /* the middle peg */
    }
    *ahead = has_noun ? noun + 1 : at + token_is(tokens_peek(tokens, at), "one");
    int least = size & WORD_SMALL || disks == 1 ? 1 : 2;
    int most = size & WORD_LARGE || disks == 1 ? disks : disks - 1;
    if (size & WORD_MOST || (disks <= 3 && !(size & (WORD_MORE | WORD_MEDIUM)))) {
        rank = rank > 1 ? rank : 1;
        least = most = size & WORD_SMALL ? rank : disks + 1 - rank;
    }
    int shift = 1 - parser->request->options.disk_base;
    return least == most ? symbol_of(SYMBOL_NUMBER, least - shift)
                         : symbol_of(SYMBOL_SIZE, (least - shift) << RANGE_BITS | (most - shift));
}

bool size_fits(symbol size, int32_t disk) {
    int32_t range = symbol_value(size);
    return symbol_is_number(size)
               ? disk == range
               : disk >= range >> RANGE_BITS && disk <= range % (1 << RANGE_BITS);
}

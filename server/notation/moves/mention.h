/* The parser's list of what may be a move, and is not played. */
#pragma once

#include "server/notation/moves/parser.h"

enum { MOST_MENTIONS = 1 << 15 };

struct mention {
    symbol values[ROLE_COUNT]; /* as far as it names them */
    struct flaw flaw;          /* what is wrong with it, unless it proves harmless */
    uint32_t moves_before;     /* on the tape */
    unsigned traits;
};

enum {
    MENTION_BROKEN = 1 << 0,      /* it is cut short or garbled, so it cannot be looked up */
    MENTION_OF_GROUP = 1 << 1,    /* it moves several pieces, or the whole tower */
    MENTION_OF_LEGAL = 1 << 2,    /* it is in a list of what could be played */
    MENTION_AFTER_MOVE = 1 << 3,  /* on a move's line, or the line right after it */
    MENTION_LOOKS_AHEAD = 1 << 4, /* as a heading or a remark may, to the next move */
    MENTION_CHAINED = 1 << 5,     /* it follows the mention before it, as moves in a list do */
};

/* Notes a mention at the tape's end. A broken one has no values. */
void mentions_add(struct parser *parser, const symbol *values, struct flaw where, unsigned traits);

/* Makes a mention of each of these moves. */
void mentions_add_moves(struct parser *parser, struct stretch moves, unsigned traits);

/* Says that the mentions from `first` on stand at an earlier place on the tape. */
void mentions_place(struct parser *parser, uint32_t first, struct tape_mark place);

/* Whether it is on an earlier line than `other`, or tells more of the same line. `other` may be
 * NULL. */
static inline bool mention_precedes(const struct mention *mention, const struct mention *other) {
    return !other || mention->flaw.line < other->flaw.line ||
           (mention->flaw.line == other->flaw.line && mention->traits & MENTION_BROKEN);
}

/* Where there is no list, the first thing that is like a move tells why none was read. */
struct flaw mentions_first_flaw(const struct parser *parser);

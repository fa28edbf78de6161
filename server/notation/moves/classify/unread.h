/* Notices a list in which no single line looks like a move: "pop A, push C", or "from: A" above
 * "to: C". What gives it away is that lines which name places come again in the same shape. */
#pragma once

#include "server/notation/moves/classify/prose.h"

struct suspect_line {
    uint64_t shape;
    struct flaw flaw;
};

/* The last two lines since a move that may hold one, or a part of one. Start with zeros. */
struct unread {
    uint32_t moves_before;
    struct suspect_line last, earlier;
};

/* Takes a line that has no mention, and returns whether it may hold a move or a part of one. If its
 * shape has come before, the earlier line becomes a broken mention. */
bool unread_note(struct unread *unread, struct parser *parser, const struct survey *survey,
                 const struct entry *entry, uint64_t shape);

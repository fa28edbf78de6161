/* Notices a list in which no single line looks like a move: "pop A, push C", or "from: A" above
 * "to: C". What gives it away is that lines which name places come again in the same shape. */
#pragma once

#include "server/notation/moves/classify/prose.h"

enum { UNREAD_LINES = 2 };

/* The last such lines since a move. Start with zeros. */
struct unread {
    uint32_t moves_before;
    struct {
        uint64_t shape;
        struct flaw flaw;
    } lines[UNREAD_LINES];
};

/* Whether the line, which has no mention, is one of those. If its shape has come before, that
 * becomes a broken mention. */
bool unread_note(struct unread *unread, struct parser *parser, const struct survey *survey,
                 const struct entry *entry, uint64_t shape);

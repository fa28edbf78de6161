/* Knows a line whose one move is not meant to be played again: a title above the moves that it sums
 * up, or the last move said once more in another way. No move is legal twice in a row. */
#pragma once

#include "server/notation/moves/parser.h"

/* The last move that stood alone on its line. */
struct lone_move {
    bool exists;
    struct tape_mark place;
    enum style style;
    size_t margin;
};

/* If the entry's move, which begins at `start` on the tape, is such a one, this makes it a mention.
 * Otherwise it becomes `last`. `below` is the text after it. */
void repeats_withdraw(struct parser *parser, struct entry *entry, struct tape_mark start,
                      struct scanner below, struct lone_move *last);

/* Reads `moves = [...]`, with which a written answer marks its final list. */
#pragma once

#include "server/notation/moves/reading.h"

struct assignment {
    const char *name; /* where the word `moves` stands; NULL if there is no assignment */
    const char *list; /* its opening bracket */
    bool appends;     /* += */
};

/* The last one. One that is commented out counts only if there is no other. */
struct assignment assignment_find(struct text text);

/* Reads that list, and skips every other line of the text. */
bool assignment_read(struct reading *reading, struct text text, struct assignment found);

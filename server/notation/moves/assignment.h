/* Finds `moves = [...]`, with which a written answer marks its final list. */
#pragma once

#include "server/notation/text.h"

struct assignment {
    const char *name; /* where the word `moves` stands; NULL if there is no assignment */
    const char *list; /* its opening bracket */
    bool appends;     /* += */
};

/* The last one. One that is commented out counts only if there is no other. */
struct assignment assignment_find(struct text text);

/* Whether the text after the list goes on to compute with it: `+ [...]`, `* 2`. */
bool assignment_goes_on(struct text after);

/* Which peg a letter or a word means. That depends on the other names in the same list: C is the
 * third peg beside A and B, and the centre beside L and R. */
#pragma once

#include "server/notation/moves/parser.h"

enum { LETTER_COUNT = 26 };

/* Pegs from 1; 0 where the meaning is not known. */
struct peg_names {
    uint8_t of_letter[LETTER_COUNT + 1];
    uint8_t of_word[NAME_FIRST_LISTED];
    bool has_disks; /* some peg is named by a disk that is on it */
};

void peg_names_find(const struct parser *parser, struct stretch moves, struct peg_names *names);

/* False if it is not known what the symbol means. */
bool peg_names_resolve(const struct parser *parser, const struct peg_names *names, symbol written,
                       struct written_place *place);

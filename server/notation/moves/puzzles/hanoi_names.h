/* Which peg a letter or a word means. That depends on the other names in the same list: C is the
 * third peg beside A and B, and the centre beside L and R. */
#pragma once

#include "server/notation/moves/parser.h"

enum { LETTER_COUNT = 26 };

/* Pegs from 1; 0 where the meaning is not known. */
struct peg_names {
    uint8_t of_letter[LETTER_COUNT + 1];
    uint8_t of_word[NAME_FIRST_LISTED];
    bool needs_board;     /* some peg is named by a disk that is on it, or a disk by a vague size */
    bool labels_count_up; /* so they are steps, and not disks */
};

/* Adds the letters of these moves to `letters`, and reads all of those together. */
void peg_names_find(const struct parser *parser, struct stretch moves, uint32_t *letters,
                    struct peg_names *names);

/* False if it is not known what the symbol means. */
bool peg_names_resolve(const struct parser *parser, const struct peg_names *names, symbol written,
                       struct written_place *place);

/* A term is one value of a sentence, with the marker that the words before it amount to:
 * "and put it on the top of rod C" is MARK_ON and C. Any unknown word ends the search, so a
 * sentence is read only if every word of it is understood. */
#pragma once

#include "server/notation/moves/parser.h"

struct term {
    enum marker marker;
    bool has_noun; /* such as "peg", between the marker and the value */
    symbol value;
    const char *at, *end; /* of the value; `at` is NULL if a like value might read otherwise */
    unsigned next;        /* how far ahead the tokens after it begin */
    symbol size;          /* if that is how it names a disk */
};

/* Reads the term that begins `ahead`, and passes nothing. `previous` is NULL for the first. */
bool term_read(const struct parser *parser, struct tokens *tokens, unsigned ahead,
               const struct term *previous, struct term *term);

/* The same for a value without words: 3, C, (2), or a row and a column in brackets. */
bool term_read_value(const struct parser *parser, struct tokens *tokens, unsigned ahead,
                     struct term *term);

/* The same for a disk that has a size: "small", "disk 1 (smallest)". */
bool term_read_disk(const struct parser *parser, struct tokens *tokens, struct term *term);

/* The cell at a row and a column that count from the body's base. */
symbol term_cell(const struct parser *parser, int32_t row, int32_t column);

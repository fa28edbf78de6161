/* Named values: a table's headers and cells, and an object's keys and values. */
#pragma once

#include "server/notation/moves/parser.h"

struct field {
    enum role role;   /* of its values: ROLE_FROM for "Source peg", ROLE_STEP for "move_id" */
    bool holds_moves; /* each value may be a whole move: "action", "From -> To" */
    token_kinds said; /* the kinds of all its tokens */
};

struct field field_named(struct parser *parser, struct text name);

/* The kinds of all the tokens in a text. */
static inline token_kinds kinds_in(struct parser *parser, struct text text) {
    return field_named(parser, text).said;
}

/* "3", "Peg C" and "d4" give a symbol; nothing, or a dash, gives an absent one; the rest false. */
bool field_value(struct parser *parser, struct text text, symbol *value);

/* What a row or an object says of its move. */
struct fields {
    struct draft draft;
    int32_t step;      /* or NO_STEP */
    struct text moves; /* the first value that may be whole moves, and is more than a number */
    bool has_number, has_place, has_garbage;
};

/* Takes in a value. One that is no part of the move is searched for mentions. */
void fields_take(struct parser *parser, struct fields *fields, struct field field,
                 struct text text);

/* Adds a move that was given field by field, or returns why it is none. */
enum cause fields_add_move(struct parser *parser, const struct draft *draft);

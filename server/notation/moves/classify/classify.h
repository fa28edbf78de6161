/* Says what each line of a text is: moves, a list, a header, a position, a heading, a comment,
 * prose or a broken move. The first of a table of recognisers that knows the line decides.
 * Moves are written to the tape; whether they count is for select.h to say. */
#pragma once

#include "server/notation/moves/classify/shapes.h"
#include "server/notation/moves/classify/table.h"
#include "server/notation/moves/classify/template.h"

struct classifier {
    struct parser *parser;
    const struct template *form; /* if not NULL, the only way in which a move is read */
    bool reads_comments;         /* as if their marks were not there */
    bool is_after_list;          /* on the line where one has ended */
    bool is_after_blank;
    struct scanner start, rest; /* at the line in hand, and past it */
    struct tokens tokens;       /* of the line in hand; a recogniser that fails passes none */
    struct table table;
    struct shapes shapes;
};

void classifier_start(struct classifier *classifier, struct parser *parser, struct scanner text,
                      const struct template *form, bool reads_comments);

/* False at the end of the text. */
bool classifier_next(struct classifier *classifier, struct entry *entry);

/* Whether a line is white space, a code fence, a tag or the "sep=;" that Excel looks for. */
bool classify_is_empty(struct text line);

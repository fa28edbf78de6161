/* Finds where an author has marked the answer: outside <think>, inside <answer>, or after
 * `moves =`. These are byte searches, so most of a long reply is never cut into tokens. */
#pragma once

#include "server/notation/moves/lex/decode.h"
#include "server/notation/moves/parser.h"

/* The part of the text that the tags leave. Thinking within it is overwritten with spaces, for
 * which the text may be copied; if that fails, so has the work. */
struct text answer_within_tags(struct decoded *decoded, struct work *work);

struct assignment {
    const char *name; /* where the word `moves` stands; NULL if there is no assignment */
    const char *list; /* its opening bracket */
    bool appends;     /* += */
    bool is_weak;     /* in a comment, empty, a template, or of other moves than the answer's */
};

/* The last `moves = [` that is not weak, or else the last. */
struct assignment answer_find_assignment(struct parser *parser, struct text text);

/* Where code goes on to change the list that ends here, as `moves.append(...)` does; or NULL. */
const char *answer_find_change(struct text after_list);

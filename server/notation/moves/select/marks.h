/* Finds an author's marks: the tags round reasoning and round an answer, and `moves =`.
 * These are byte searches, so most of a long reply is never cut into tokens. */
#pragma once

#include "server/notation/moves/lex/decode.h"
#include "server/notation/moves/parser.h"

/* Within one JSON object, marks are only the words of its strings. */
bool marks_may_count(struct text text);

/* Returns the text without its closed reasoning. Reasoning in the middle is overwritten with
 * spaces, for which the text may be copied; if that fails, so has the work. `*unclosed` is the tag
 * of any reasoning that is still open at the end, or NULL. */
struct text marks_remove_reasoning(struct decoded *decoded, struct work *work,
                                   const char **unclosed);

struct tagged {
    const char *tag;  /* NULL if there is none */
    struct text text; /* as far as the next answer tag, or the end */
    bool is_closed;
};

struct tagged marks_last_answer(struct text text);

/* Finds the last `moves = [` that holds a move, outside comments; `legal moves = [` is none.
 * Passes the text before its word `moves` and returns its bracket, or else returns NULL. */
const char *marks_pass_to_last_assignment(struct parser *parser, struct scanner *text);

/* Where code goes on to change the list that ends here, as `moves.append(...)` does; or NULL. */
const char *marks_find_change(struct text after_list);

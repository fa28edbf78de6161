/* Chooses the answer among the lines of a text. All of the policy is here:
 *
 * - The answer is a run of moves. Blank lines, fences, comments, headings and positions may stand
 *   between them.
 * - A second run that has the same moves is the same answer. One that starts anew is another
 *   list: `strict` refuses it, and `lenient` takes the last.
 * - A broken line in or beside the run ends it there.
 * - Under `strict`, so does prose between moves, and prose beside the run that may be a move. */
#pragma once

#include "server/notation/moves/classify/template.h"

struct selection {
    bool is_found;       /* a run of moves; else `moves` is empty */
    bool has_empty_list; /* such as a header without rows */
    bool has_comments;
    bool skips_lines;               /* between its first and its last */
    struct stretch moves;           /* as far as the flaw */
    uint32_t first_line, last_line; /* of the answer */
    struct flaw flaw;
    const char *sample; /* the first line that may be a move in unknown words, or NULL */
};

struct selection select_moves(struct parser *parser, struct scanner text,
                              const struct template *form, bool reads_comments);

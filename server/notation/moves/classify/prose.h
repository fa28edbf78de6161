/* Text that is no move: a line of its own, or a remark after one. */
#pragma once

#include "server/notation/moves/classify/mentions.h"

struct survey {
    token_kinds said, first, second, last;
    token_kinds opening; /* the first token after any such as "Finally," */
    unsigned tokens, values;
    bool has_unknown_word, has_mention;
    bool counts_up; /* its values do, from the first peg: A B C */
};

/* "## Phase 1", "**Phase 1**", "--- Phase 1 ---", "Phase 1:". */
bool prose_is_heading(struct text line);

/* Passes the rest of the line, notes its mentions, and sets the entry's kind. */
struct survey prose_classify(struct parser *parser, struct tokens *tokens, struct entry *entry);

/* Whether a line of prose goes on from the last move as one more step would. */
bool prose_may_be_step(const struct parser *parser, const struct survey *survey,
                       const struct entry *entry);

/* Passes a remark on a move, to the end of the line or of its brackets, and notes its mentions.
 * False if it casts doubt on the move, or begins another. */
bool prose_pass_remark(struct parser *parser, struct tokens *tokens, const struct draft *move);

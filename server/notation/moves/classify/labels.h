/* What may stand before a move and is no part of it. Each function passes what it finds. */
#pragma once

#include "server/notation/moves/parser.h"

struct label {
    int32_t step;     /* or NO_STEP */
    struct text slot; /* where that number stands */
    bool is_named;    /* by a word such as "step" */
    bool is_unsure;   /* whether it is a step depends on the count of moves before it */
    bool has_colon;   /* and nothing else, so that it may as well be a disk */
};

/* Bullets, Markdown's quotation marks, and empty cells. */
void labels_pass_bullets(struct tokens *tokens);

/* A step's number that can be nothing else: "1.", "(1)", "Step 1:", "1st move". */
bool labels_pass_step(struct tokens *tokens, struct label *label);

/* What is a step's number only if the line is no move with it: "a)", "7 A->C", "7 - 4-1".
 * A dash before a number may be part of a jump, so there the step must be the one that is `due`. */
bool labels_pass_loose_step(struct tokens *tokens, uint32_t due, struct label *label);

/* "My answer is", "const steps =". Returns the kinds of its words, or 0 if there is none. */
token_kinds labels_pass_introduction(struct tokens *tokens);

/* Any words that cast no doubt, up to a colon or a question mark: "Solution for 3 disks:". */
token_kinds labels_pass_title(struct tokens *tokens);

/* "Then,", "and now". */
void labels_pass_connectives(struct tokens *tokens);

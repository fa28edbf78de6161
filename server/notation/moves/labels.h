/* What may stand before a move and is no part of it. Each function passes what it finds. */
#pragma once

#include "server/notation/moves/reading.h"

/* Bullets, quotation marks of Markdown, and empty cells. */
void labels_pass_bullets(struct tokens *tokens);

/* "1.", "Step 1:", "a)". Sets `step` to its number. */
bool labels_pass_step(const struct reading *reading, struct tokens *tokens, int32_t *step);

/* "My answer:", "steps =". Returns where it ends, or NULL if there is none. */
const char *labels_pass_introduction(struct tokens *tokens);

/* "Then,", "and now we", "I". */
void labels_pass_connectives(struct tokens *tokens);

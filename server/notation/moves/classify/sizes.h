/* Disks that are named by their size. "Smallest" and "largest" each name one disk, and so do
 * "small", "medium" and "large" among up to three. Any other size gives a range of disks. */
#pragma once

#include "server/notation/moves/parser.h"

/* Reads "small", "largest disk" or "second smallest one" at `*ahead`, and moves that past it.
 * Gives the disk's number if there is only one such disk, else a SYMBOL_SIZE; 0 for other words. */
symbol size_read(const struct parser *parser, struct tokens *tokens, unsigned *ahead);

/* Whether a disk, numbered as in the body, has a size that size_read gave. */
bool size_fits(symbol size, int32_t disk);

/* 1 for "first" or "one", and so on up to 4; else 0. */
int word_rank(const struct token *token);

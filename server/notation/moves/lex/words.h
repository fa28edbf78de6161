/* The tokens that are made of letters or digits. Each function reads one at the scanner, fills in
 * its number and letter, and returns its kinds. */
#pragma once

#include "server/notation/moves/lex/token.h"

/* A whole number however it is written (3, 3.0, 3E+00), an ordinal, or a date. */
token_kinds words_scan_number(struct scanner *scanner, struct token *token);

/* A word, a letter or a cell. 0, with the scanner unmoved, if no letter is next. */
token_kinds words_scan_word(const struct lexicon *lexicon, struct scanner *scanner,
                            struct token *token);

/* One of the caller's names, or 0. Letters and numbers among them are left as they are, since
 * they may as well be articles, steps or disks. */
token_kinds words_scan_name(const struct vocabulary *vocabulary, struct scanner *scanner,
                            struct token *token);

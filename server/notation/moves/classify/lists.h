/* JSON, and lists in code: the brackets and commas round the items, and the objects that wrap a
 * list under a name such as "moves". */
#pragma once

#include "server/notation/moves/parser.h"

/* Where a list of moves or an object begins on a line, after words that may introduce one; or NULL.
 * A single move in brackets is no list. `said` gets the kinds of those words. */
const char *list_find(struct parser *parser, struct text line, token_kinds *said);

/* Whether the first item has a value in it, as `[]` and `[[disk, from, to], ...]` do not. */
bool list_has_value(struct parser *parser, struct text list);

/* Passes the list at the scanner, or objects that follow one another, as far as they can be read,
 * and gives the entry its style and any flaw. Returns their end; signs after that are passed too.
 */
const char *list_read(struct parser *parser, struct scanner *scanner, struct entry *entry);

/* Whether the whole text is a JSON string, or an object that has its answer in one. If so, the
 * scanner is narrowed to that string. */
bool list_is_quoted(struct scanner *text);

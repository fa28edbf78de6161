/* JSON, and lists in code: the brackets and commas round the items, and the objects that wrap a
 * list under a name such as "moves". */
#pragma once

#include "server/notation/moves/parser.h"

/* Whether this text, the rest of a line, begins a list of moves or an object. A single move in
 * brackets does not. */
bool list_begins(struct text text);

/* Whether the first item has a value in it, as `[]` and `[[disk, from, to], ...]` do not. */
bool list_has_value(struct parser *parser, struct text list);

/* Passes the list or the object at the scanner, or as much of it as can be read, and gives the
 * entry its style and any flaw. */
void list_read(struct parser *parser, struct scanner *scanner, struct entry *entry);

/* Whether the whole text is a JSON string, or an object that has its answer in one. If so, the
 * scanner is narrowed to that string. */
bool list_is_quoted(struct scanner *text);

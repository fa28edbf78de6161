/* JSON, and lists in code: the brackets and commas round the items, and the objects that wrap a
 * list. These are walked here so that no list is ever held whole. */
#pragma once

#include "server/notation/moves/reading.h"

/* Whether this text, a line or the rest of one, begins a list of moves or an object.
 * A single move in brackets does not. */
bool list_begins(struct text text);

/* Reads the list, the object or the run of objects at the scanner. */
bool list_read(struct reading *reading, struct scanner *scanner);

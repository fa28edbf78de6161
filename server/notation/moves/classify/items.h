/* One item of a list: a tuple, a string, a move in words, or an object that names its values. */
#pragma once

#include "server/notation/moves/parser.h"

/* Passes the item at the scanner and adds its moves, or returns why it has none. An object's
 * member "step" goes to the entry. */
enum cause item_read(struct parser *parser, struct scanner *scanner, struct entry *entry);

/* Passes any run of tuples of plain numbers, each with any comma, and adds their moves. The
 * longest lists are of these, so they are read without tokens. */
void items_read_plain(struct parser *parser, struct scanner *scanner);

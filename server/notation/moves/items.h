/* One item of a list: a tuple, an object or a string. */
#pragma once

#include "server/notation/moves/reading.h"

/* Reads the item at the scanner, and takes its moves. */
bool item_read(struct reading *reading, struct scanner *scanner);

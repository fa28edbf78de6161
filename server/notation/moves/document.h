/* Reads a whole text, and decides for each line whether it is a list, a table, moves or prose. */
#pragma once

#include "server/notation/moves/reading.h"

bool document_read(struct reading *reading, struct text text);

/* Reads the text that the JSON string at the scanner holds. Strings may nest only so deep. */
bool document_read_string(struct reading *reading, struct scanner *scanner);

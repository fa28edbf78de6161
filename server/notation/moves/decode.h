/* From the body's bytes to valid UTF-8. */
#pragma once

#include "server/notation/moves/reading.h"

/* Gives the body without its byte order mark. `copy` is set if it had to be converted; free that
 * with work_free, whatever the result. */
bool decode_body(struct reading *reading, struct text *text, char **copy);

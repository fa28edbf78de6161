/* `puzzled get` and `puzzled check`, which answer through the API's own calls and open no socket.
 */
#pragma once

#include "server/http/settings.h"

/* As with grep and diff, 1 is an answer of "no", and 2 is trouble. */
enum { EXIT_UNSOLVED = 1, EXIT_TROUBLE = 2 };

/* `words` are the command's name and its arguments, and end with NULL. Returns the exit status. */
int command_run(const struct settings *settings, char *const *words);

/* A run is lines of one shape in any words, such as "Flytta 1 från A till B". It is read by making
 * a template of one line, with a field for each of its values. */
#pragma once

#include "server/notation/moves/select/select.h"

/* Selects the answer. Where lines cannot be read, it looks for a run among the first few, and
 * selects again with that. A doubtful run is only written to `suggestion`, and only if it reads
 * every line. */
struct selection runs_select(struct parser *parser, struct decoded *decoded,
                             char suggestion[TEMPLATE_MAX_BYTES]);

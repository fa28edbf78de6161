/* A run is lines of one shape in any words, such as "Flytta 1 från A till B". It is read by making
 * a template of one line, with a field for each of its values. */
#pragma once

#include "server/notation/moves/classify/template.h"

enum run_finding { RUN_NONE, RUN_DOUBTFUL, RUN_SURE };

/* Looks in the text for lines with the shape of `sample`, which lies within it. The run is sure if
 * just one way to take its values makes a legal first move. `form` is that way, or the likeliest.
 */
enum run_finding run_find(struct parser *parser, struct text text, struct text sample,
                          char form[TEMPLATE_MAX_BYTES]);

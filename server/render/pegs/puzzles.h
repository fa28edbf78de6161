/* Drawn peg puzzles, one at a time. In JSON and NDJSON a puzzle is an object on a line of its own;
 * in text it is a drawing with its facts. Holes are shown counted from 1. */
#pragma once

#include "server/render/pegs/documents.h"
#include "server/render/prompts.h"
#include "solver/pegs/generate/generator.h"

/* In all three, the subject gives the board and the finish, and its start is not used. */

/* The members of a JSON page that say what its puzzles share. */
struct json pegs_puzzles_summary(const struct pegs_subject *subject, struct work *work);

void pegs_drawn_json(struct buffer *out, const struct pegs_subject *subject, const char *id,
                     const struct pegs_drawn *drawn, struct item_parts parts);
void pegs_drawn_text(struct buffer *out, const struct pegs_subject *subject, const char *id,
                     const struct pegs_drawn *drawn, struct item_parts parts);

/* Drawn Hanoi puzzles as JSON and as text. Each is written whole, with its closing line end. */
#pragma once

#include "server/render/json.h"
#include "solver/hanoi/generate/generator.h"
#include "solver/hanoi/plan/cursor.h"

struct hanoi_item {
    const char *id;
    const struct hanoi_puzzle *puzzle;
    const struct count *distance;
    struct hanoi_cursor *solution; /* is read to its end; NULL for none */
    bool has_prompt;
    bool needs_full_effort; /* to prove its distance, and so to grade an answer */
};

/* No move of a solution has fewer bytes in either format. */
enum { HANOI_SHORTEST_MOVE_BYTES = 24 };

/* What comes before the items. */
void hanoi_recipe_json(struct json document, const struct hanoi_recipe *recipe);
void hanoi_recipe_text(struct buffer *out, const struct hanoi_recipe *recipe, const char *seed);

void hanoi_item_json(struct buffer *out, const struct hanoi_item *item);
void hanoi_item_text(struct buffer *out, const struct hanoi_item *item);

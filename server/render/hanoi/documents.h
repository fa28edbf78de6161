/* Writes the summary of a Hanoi solution and the hints, as JSON (json.c) and as text (text.c). The
 * moves themselves are in items.h. Replies count disks and pegs from 1. */
#pragma once

#include "server/render/json.h"
#include "solver/hanoi/hints.h"

/* Indexed by the solver's enums, and ended by NULL. */
extern const char *const hanoi_rules_names[];
extern const char *const hanoi_method_names[];

struct hanoi_summary {
    const struct hanoi_puzzle *puzzle;
    enum hanoi_method method;
    struct count total, lower_bound;
    enum verdict optimal;
    const char *offset;
    struct hanoi_position board; /* after `offset` moves */
};

/* Parts that several replies share. */
void hanoi_board_json(struct json parent, const char *name, const struct hanoi_position *board);
void hanoi_puzzle_json(struct json document, const struct hanoi_puzzle *puzzle, const char *method);
void hanoi_distance_json(struct json parent, const char *name,
                         const struct hanoi_distance *distance);
void hanoi_title_text(struct buffer *out, enum hanoi_rules rules,
                      const struct hanoi_position *board);
void hanoi_board_text(struct buffer *out, const struct hanoi_position *board);
void hanoi_distance_text(struct buffer *out, const char *label,
                         const struct hanoi_distance *distance);

void hanoi_summary_json(struct json document, const struct hanoi_summary *summary);
void hanoi_summary_text(struct buffer *out, const struct hanoi_summary *summary, bool boards);

void hanoi_hints_json(struct buffer *out, const struct hanoi_puzzle *puzzle,
                      const struct hanoi_hints *hints);
void hanoi_hints_text(struct buffer *out, const struct hanoi_puzzle *puzzle,
                      const struct hanoi_hints *hints);

/* Peg solitaire's solutions, hints, starts and shapes, each as JSON (json.c) and as text (text.c).
 * The solver counts holes from 0, and all of these show them counted from 1. */
#pragma once

#include "server/render/json.h"
#include "server/render/pegs/board.h"
#include "solver/pegs/hints.h"
#include "solver/pegs/odds.h"
#include "solver/pegs/solve.h"
#include "solver/pegs/starts.h"

/* Indexed by the solver's enum, and ended by NULL. */
extern const char *const pegs_grid_names[];

/* Parts that several replies share. */
extern const char *const pegs_verdict_words[]; /* indexed by `enum verdict` */
void pegs_position_json(struct json parent, const char *name, const struct pegs_board *board,
                        pegs_position position);
struct json pegs_jump_json(struct json parent, const char *name, struct pegs_jump jump);
void pegs_title_text(struct buffer *out, const struct pegs_subject *subject);
struct json pegs_document_about(const struct pegs_subject *subject, struct work *work);
void pegs_position_text(struct buffer *out, const struct pegs_board *board, pegs_position position);
void pegs_name_json(struct json document, const struct named_layout *named);

/* `odds` is NULL unless they were asked for. */
void pegs_solution_json(struct buffer *out, const struct pegs_subject *subject,
                        const struct pegs_solution *solution, const struct pegs_odds *odds,
                        bool boards);
void pegs_solution_text(struct buffer *out, const struct pegs_subject *subject,
                        const struct pegs_solution *solution, const struct pegs_odds *odds,
                        bool boards);

void pegs_hints_json(struct buffer *out, const struct pegs_subject *subject,
                     const struct pegs_hints *hints);
void pegs_hints_text(struct buffer *out, const struct pegs_subject *subject,
                     const struct pegs_hints *hints);

void pegs_starts_json(struct buffer *out, const struct pegs_subject *subject,
                      const struct pegs_starts *starts);
void pegs_starts_text(struct buffer *out, const struct pegs_subject *subject,
                      const struct pegs_starts *starts);

/* One entry of the list of shapes. */
void pegs_shape_json(struct json shapes, const struct pegs_subject *subject);
void pegs_shape_text(struct buffer *out, const struct pegs_subject *subject);

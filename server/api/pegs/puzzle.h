/* Reads the parameters that pose a peg solitaire puzzle on all of its routes: the board, the start
 * and the goal. Each reader follows params.h, and spells what it read in one canonical way. */
#pragma once

#include "server/api/route.h"
#include "server/render/pegs/documents.h"

#define PEGS_DEFAULT_SHAPE "triangle5"

#define PEGS_BOARD_PARAMETERS (TAKES(SHAPE) | TAKES(LAYOUT) | TAKES(GRID))
#define PEGS_START_PARAMETERS (TAKES(EMPTY) | TAKES(START))
#define PEGS_PARAMETERS                                                                            \
    (PEGS_BOARD_PARAMETERS | PEGS_START_PARAMETERS | TAKES(FINISH) | TAKES(GOAL))
#define PEGS_SEARCH_PARAMETERS (TAKES(EFFORT) | TAKES(FORMAT))

struct pegs_query {
    struct named_layout named;
    pegs_position start;
    int finish;         /* or PEGS_NO_HOLE */
    pegs_position goal; /* in place of a finish; or 0 */
};

void pegs_name_shape(struct named_layout *named, const struct pegs_shape *shape);

bool pegs_read_board(struct params *params, struct named_layout *named);

/* For routes that empty each hole in turn, which must leave a peg. */
bool pegs_require_two_holes(struct params *params, const struct named_layout *named);

/* "all" or "unique" where `empty` says so, and otherwise NULL. */
const char *pegs_every_start_word(const struct params *params);

/* These two need the board. */
bool pegs_read_start(struct params *params, struct pegs_query *query);
bool pegs_read_finish(struct params *params, struct pegs_query *query);

/* The board, the start, and the finish or the goal. */
bool pegs_read_puzzle(struct params *params, struct pegs_query *query);

bool pegs_read_tally(struct params *params, enum pegs_detail *detail);

/* Reads `effort`, and sets the call's cost. */
bool pegs_read_effort(struct call *call, const struct named_layout *named, bool full_by_default);

enum cost pegs_cost(const struct named_layout *named, enum cost if_large);

/* Gets the board, which is NULL if the work failed. */
struct pegs_subject pegs_subject_open(const struct pegs_query *query, struct work *work);
void pegs_subject_close(const struct pegs_subject *subject, struct work *work);

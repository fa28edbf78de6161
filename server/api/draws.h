/* What the two routes that draw puzzles share: the seed, ranges, and a page of an endless list.
 *
 * A page is made whole before it is sent, because a puzzle that cannot be drawn must turn the reply
 * into a problem, and never into a short list. A route answers like this:
 *
 *     draws_begin(call, draws, summary);
 *     for each item:  draw it from draws_generator, write it to call->out, draws_end_item
 *     draws_end(call); */
#pragma once

#include "server/api/list.h"
#include "solver/prng.h"

#define DRAW_PARAMETERS                                                                            \
    (TAKES(SEED) | TAKES(SOLUTIONS) | TAKES(FORMAT) | TAKES(OFFSET) | TAKES(LIMIT))

struct draws {
    struct text seed;
    bool solutions;
    struct page page;
    int count; /* of the page's items */
};

struct count_range {
    struct count least, most;
};

/* Reads and spells `12` or `10-20`, and leaves the range alone where the parameter is absent.
 * `can_be_had` is a sentence that ends the refusal of a malformed or reversed range. */
bool draws_read_range(struct params *params, enum parameter parameter, const char *can_be_had,
                      struct count_range *range);

/* Call it after reading every other parameter. */
bool draws_read(struct call *call, int most_in_a_page, struct draws *draws);

/* The generator of the page's item, counted from 0. `key` holds the puzzle's parameters. */
struct prng draws_generator(const struct draws *draws, struct prng_key key, int item);

/* The item's number in the whole list, from 1. */
struct count_digits draws_id(const struct draws *draws, int item);

/* In JSON, `summary` holds the members before `seed`, and is taken over. Otherwise it is unused. */
void draws_begin(struct call *call, const struct draws *draws, struct json summary);

/* Call it when an item has been written with its closing line end, as json_finish leaves it.
 * False after setting the problem because the page has passed --max-response, or if the work
 * failed. */
bool draws_end_item(struct call *call, const struct draws *draws, int item);

void draws_end(struct call *call);

/* What the two routes that draw puzzles share: the seed, ranges, and a page of an endless list.
 *
 * A page is made whole before it is sent, because a puzzle that cannot be drawn must turn the reply
 * into a problem, and never into a short list. A page without repeats cannot be sought, so the list
 * is drawn from its start. */
#pragma once

#include "server/api/list.h"
#include "server/render/prompts.h"
#include "solver/prng.h"

#define DRAW_PARAMETERS                                                                            \
    (TAKES(SEED) | TAKES(DISTINCT) | TAKES(PROMPT) | TAKES(SOLUTIONS) | TAKES(FORMAT) |            \
     TAKES(OFFSET) | TAKES(LIMIT))

struct draws {
    struct text seed;
    bool distinct;
    struct item_parts parts;
    struct page page;
    int count; /* of the page's items */
};

enum { DRAWS_MOST = 1 << 21 }; /* for one page */

struct count_range {
    struct count least, most;
};

/* Reads and spells `12` or `10-20`, and leaves the range alone where the parameter is absent.
 * `can_be_had` is a sentence that ends the refusal of a malformed or reversed range. */
bool draws_read_range(struct params *params, enum parameter parameter, const char *can_be_had,
                      struct count_range *range);

/* Call it after reading every other parameter. */
bool draws_read(struct call *call, int most_in_a_page, struct draws *draws);

/* Roughly the most puzzles that are drawn for the page. */
int draws_expected(const struct draws *draws);

/* Where a puzzle stands. */
struct draw {
    struct count_digits id; /* its number in the whole list, from 1 */
    int found;              /* the items before it that this request has drawn, repeats apart */
    bool may_be_sent;       /* false before the page */
};

/* One kind of puzzle. A route's own state may follow it in a larger struct. */
struct puzzle_source {
    struct prng_key key; /* the puzzles' parameters */
    int most_draws;      /* up to DRAWS_MOST, and at least the largest limit */
    /* Both return false after setting the problem, or if the work failed. Equal puzzles have equal
     * fingerprints. */
    bool (*draw)(struct puzzle_source *source, const struct draw *draw, struct prng prng,
                 uint64_t *fingerprint);
    /* Adds the last puzzle drawn to the call's `out`, with its closing line end. */
    bool (*write)(struct puzzle_source *source, const struct draw *draw);
};

/* In JSON, `summary` holds the members before `seed`, and is taken over. Otherwise it is unused. */
void draws_answer(struct call *call, const struct draws *draws, struct json summary,
                  struct puzzle_source *source);

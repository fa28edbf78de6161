/* A query's parameters: decoded, matched to those that the route takes, and read one at a time.
 *
 * Every reader leaves its result alone where the parameter is absent, and returns false after
 * setting the problem. What is read is also written back ("spelled") into the URL in `canonical`,
 * from its typed value and only where that is not the default. So all requests that mean the same
 * have one spelling, and share a cache key, an ETag and their links. */
#pragma once

#include "server/api/parameter_table.h"
#include "server/api/problem.h"

struct params {
    parameter_set taken;
    struct text values[PARAMETER_COUNT];
    struct buffer decoded, list;
    struct buffer canonical; /* the path, put there by the caller, and the query */
    struct problem *problem;
};

/* Undoes %XX, and in a query `+` too. `out` has room for the text; the result lies there. */
struct text url_decode(struct text text, bool is_query, char *out);

void params_open(struct params *params, struct work *work, struct problem *problem);
bool params_parse(struct params *params, parameter_set taken, struct text query);
void params_close(struct params *params);

/* Gives each absent parameter its value in `defaults`, which must outlive `params`. */
void params_inherit(struct params *params, const struct params *defaults);

/* Gives the parameter this value if it is absent. */
void params_set_default(struct params *params, enum parameter parameter, const char *value);

/* Moves the values into `storage`, which is empty, so that they outlive the query. */
void params_copy_values(struct params *params, struct buffer *storage);

/* Trimmed, terminated and not empty; `bytes` is NULL if it is absent. */
static inline struct text params_text(const struct params *params, enum parameter parameter) {
    return params->values[parameter];
}

static inline bool params_has(const struct params *params, enum parameter parameter) {
    return params_text(params, parameter).bytes != NULL;
}

/* These add a parameter to the canonical spelling, escaping what a URL cannot hold. */
void params_spell(struct params *params, enum parameter parameter, const char *value);
void params_spell_text(struct params *params, enum parameter parameter, struct text value);
void params_spell_number(struct params *params, enum parameter parameter, int value);

/* Refuses a value with the sentence "NAME=VALUE ...", which `format` finishes. */
__attribute__((format(printf, 3, 4))) bool
params_refuse(struct params *params, enum parameter parameter, const char *format, ...);

/* Refuses a query that has both. */
bool params_either(struct params *params, enum parameter parameter, enum parameter other);

/* Reads a number without spelling it, for one whose place in the spelling depends on others. */
bool params_unspelled_number(struct params *params, enum parameter parameter, int least, int most,
                             int *value);

/* In these three, the result holds the default when they are called. */
bool params_number(struct params *params, enum parameter parameter, int least, int most,
                   int *value);
bool params_bool(struct params *params, enum parameter parameter, bool *value);
/* `words` ends with NULL. */
bool params_word(struct params *params, enum parameter parameter, const char *const *words,
                 int *index);

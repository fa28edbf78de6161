/* A query's parameters: decoded, matched to those that the route takes, and read one a line.
 *
 * Every reader leaves its result alone where the parameter is absent, and returns false after
 * setting the problem. What it reads it also spells into `canonical`, so that two ways to write
 * one request share a cache key, an ETag and their links. */
#pragma once

#include "server/api/problem.h"

enum { PARAMS_MAX = 16 };

enum parameter_kind {
    PARAMETER_VALUE,
    PARAMETER_FLAG, /* its bare name means true */
    PARAMETER_LIST, /* may be repeated, which is like joining the values with commas */
};

struct parameter {
    const char *name;
    enum parameter_kind kind;
};

struct params {
    const struct parameter *taken; /* ends with a NULL name; at most one is a list */
    struct text values[PARAMS_MAX];
    struct buffer decoded, list;
    struct buffer canonical; /* the path, put there by the caller, and the query */
    struct problem *problem;
};

/* Undoes %XX, and in a query `+` too. `out` has room for the text; the result lies there. */
struct text url_decode(struct text text, bool is_query, char *out);

void params_open(struct params *params, struct work *work, struct problem *problem);
bool params_parse(struct params *params, const struct parameter *taken, struct text query);
void params_close(struct params *params);

/* Trimmed, terminated and not empty; `bytes` is NULL if it is absent. Spell it with params_spell.
 */
struct text params_text(const struct params *params, const char *name);
void params_spell(struct params *params, const char *name, const char *value);

static inline bool params_has(const struct params *params, const char *name) {
    return params_text(params, name).bytes != NULL;
}

/* Refuses a value with the sentence "NAME=VALUE ...", which `format` finishes. */
__attribute__((format(printf, 3, 4))) bool params_refuse(struct params *params, const char *name,
                                                         const char *format, ...);

/* Refuses a query that has both. */
bool params_either(struct params *params, const char *name, const char *other);

/* `most` is at most PUT_LARGEST_NUMBER. */
bool params_number(struct params *params, const char *name, int least, int most, int *value);

bool params_bool(struct params *params, const char *name, bool *value);

/* `words` ends with NULL. */
bool params_word(struct params *params, const char *name, const char *const *words, int *index);

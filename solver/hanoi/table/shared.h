/* Finds a distance table for a request: one that all requests share, or else one of its own.
 *
 * Each number of pegs has a small shared table, which is built in milliseconds, and four to six
 * pegs have a large one too. A request gets the smallest that serves it, so an easy question never
 * starts a large build. Where the settings leave no room for a shared table, a request builds its
 * own, if its budget would allow a search of that size. */
#pragma once

#include "solver/hanoi/table/table.h"
#include "solver/tables.h"

extern const struct table_family hanoi_table_family;

/* The most disks for which this work can have a table. It depends on the settings and the budget,
 * and never on what has been built so far. */
int hanoi_table_capacity(int pegs, const struct work *work);

/* The table that a request is using. It starts zeroed, and serves one number of pegs. */
struct hanoi_table_holder {
    const struct hanoi_table *table;
    struct hanoi_table *own; /* the same, if it is not a shared one */
};

/* A table for at least `disks` disks, which are within the capacity. NULL if the work failed. */
const struct hanoi_table *hanoi_table_hold(struct hanoi_table_holder *holder, int disks, int pegs,
                                           struct work *work);

void hanoi_table_release(struct hanoi_table_holder *holder, struct work *work);

/* The small shared table. NULL if it does not exist, or if the work failed. */
const struct hanoi_table *hanoi_small_table(int pegs, struct work *work);

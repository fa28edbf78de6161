#include "solver/hanoi/table/shared.h"

#include "solver/hanoi/methods/search.h"
#include "solver/hanoi/table/build.h"

enum {
    NO_TABLE = -1,
    /* A table for so few disks takes microseconds, which is less than a thread to build it. */
    FEW_DISKS = 5,
};

/* The small tables come first. Nine disks can use only ten pegs, so that table serves more too. */
static const struct {
    int disks, least_pegs, most_pegs;
} sizes[] = {
    {10, 4, 4}, {9, 5, 5},  {9, 6, 6},  {9, 7, 7}, {9, 8, 8}, {9, 9, 9}, {9, 10, HANOI_MAX_PEGS},
    {10, 6, 6}, {11, 5, 5}, {13, 4, 4},
};

enum { TABLE_COUNT = sizeof sizes / sizeof *sizes };

static size_t table_bytes(int index) {
    return hanoi_table_bytes(sizes[index].disks, sizes[index].least_pegs);
}

static void build_table(int index, void *table, struct work *work) {
    hanoi_table_build(table, sizes[index].disks, sizes[index].least_pegs, work);
}

const struct table_family hanoi_table_family = {"hanoi", TABLE_COUNT, table_bytes, build_table};

static bool is_for_pegs(int index, int pegs) {
    return sizes[index].least_pegs <= pegs && pegs <= sizes[index].most_pegs;
}

static int smallest_shared(int disks, int pegs, const struct work *work) {
    for (int index = 0; index < TABLE_COUNT; index++) {
        if (is_for_pegs(index, pegs) && sizes[index].disks >= disks &&
            tables_include(work, &hanoi_table_family, index)) {
            return index;
        }
    }
    return NO_TABLE;
}

int hanoi_table_capacity(int pegs, const struct work *work) {
    int disks = hanoi_search_capacity(pegs, work->positions);
    while (smallest_shared(disks + 1, pegs, work) != NO_TABLE) {
        disks++;
    }
    return disks;
}

const struct hanoi_table *hanoi_table_hold(struct hanoi_table_holder *holder, int disks, int pegs,
                                           struct work *work) {
    if (holder->table && holder->table->numbering.disks >= disks) {
        return holder->table;
    }
    hanoi_table_release(holder, work);
    int index = smallest_shared(disks, pegs, work);
    if (index != NO_TABLE) {
        holder->table = disks > FEW_DISKS ? tables_get(work, &hanoi_table_family, index)
                                          : tables_if_ready(work, &hanoi_table_family, index);
    }
    if (!holder->table && !work_failed(work)) {
        holder->own = work_alloc(work, 1, hanoi_table_bytes(disks, pegs));
    }
    if (holder->own) {
        /* Few disks count nothing, since a shared table may or may not be ready for them. */
        work->visited_apart += disks > FEW_DISKS ? hanoi_search_size(disks, pegs) : 0;
        hanoi_table_build(holder->own, disks, pegs, work);
        holder->table = work_failed(work) ? NULL : holder->own;
    }
    return holder->table;
}

void hanoi_table_release(struct hanoi_table_holder *holder, struct work *work) {
    work_free(work, holder->own);
    *holder = (struct hanoi_table_holder){0};
}

const struct hanoi_table *hanoi_small_table(int pegs, struct work *work) {
    int index = smallest_shared(1, pegs, work);
    return index == NO_TABLE ? NULL : tables_get(work, &hanoi_table_family, index);
}

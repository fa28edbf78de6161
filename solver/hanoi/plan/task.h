/* A task carries a tower of consecutive disks from one peg to another. It splits into smaller
 * tasks, down to single moves, and knows its length without making them. For example, "three disks
 * from A to C" has 7 moves, and splits into "two from A to B", "disk 3 from A to C" and "two from B
 * to C". Every method of solving gives its answer as a list of tasks. */
#pragma once

#include "solver/count.h"
#include "solver/hanoi/position.h"

#include <string.h>

enum { HANOI_MAX_PARTS = 5 };

struct hanoi_task {
    uint64_t spares; /* a bit for each other peg that it may use; none for a single move */
    uint16_t smallest, disks;
    uint8_t from, to;
};

static inline struct hanoi_task hanoi_task_move(int disk, int from, int to) {
    return (struct hanoi_task){0, (uint16_t)disk, 1, (uint8_t)from, (uint8_t)to};
}

/* Disks from `smallest` up, free to use a set of pegs. */
static inline struct hanoi_task hanoi_task_among(uint64_t pegs, int smallest, int disks, int from,
                                                 int to) {
    return (struct hanoi_task){pegs & ~hanoi_peg_bit(from) & ~hanoi_peg_bit(to), (uint16_t)smallest,
                               (uint16_t)disks, (uint8_t)from, (uint8_t)to};
}

/* The smallest `disks` disks, free to use all of the pegs. */
static inline struct hanoi_task hanoi_task_tower(int disks, int pegs, int from, int to) {
    return hanoi_task_among(hanoi_all_pegs(pegs), 0, disks, from, to);
}

static inline bool hanoi_task_is_move(const struct hanoi_task *task) {
    return task->spares == 0;
}

/* Of a task that is no single move: whether it has one spare peg only. */
static inline bool hanoi_task_has_three_pegs(const struct hanoi_task *task) {
    return (task->spares & (task->spares - 1)) == 0;
}

/* How many pegs the task may use. */
static inline int hanoi_task_pegs(const struct hanoi_task *task) {
    return __builtin_popcountll(task->spares) + 2;
}

/* Writes the parts, in order and none of them empty, of a task that is no single move.
 * Returns their number. More than three pegs need the classic rules. */
int hanoi_task_split(enum hanoi_rules rules, const struct hanoi_task *task,
                     struct hanoi_task parts[HANOI_MAX_PARTS]);

/* The moves that carry `disks` disks, which may be none, to a different one of three pegs. */
const struct count *hanoi_tower_length(enum hanoi_rules rules, int disks, int from, int to);

struct count hanoi_task_length(enum hanoi_rules rules, const struct hanoi_task *task);

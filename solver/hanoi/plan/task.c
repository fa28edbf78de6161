#include "solver/hanoi/plan/task.h"

#include "solver/hanoi/frame_stewart.h"

#include <pthread.h>

/* Some of a task's disks, on the task's pegs less those in `barred`. */
static inline struct hanoi_task subtask(enum hanoi_rules rules, const struct hanoi_task *task,
                                        int smallest, int disks, int from, int to,
                                        uint64_t barred) {
    if (disks == 1 && hanoi_allows(rules, HANOI_MIN_PEGS, from, to)) {
        return hanoi_task_move(smallest, from, to);
    }
    uint64_t pegs = task->spares | hanoi_peg_bit(task->from) | hanoi_peg_bit(task->to);
    return hanoi_task_among(pegs & ~barred, smallest, disks, from, to);
}

/* The largest disk goes by way of the spare peg, and the rest step aside for it twice. */
static int split_detour(enum hanoi_rules rules, const struct hanoi_task *task, int spare,
                        struct hanoi_task *parts) {
    int rest = task->disks - 1;
    struct hanoi_task out = hanoi_task_move(task->smallest + rest, task->from, spare);
    struct hanoi_task home = hanoi_task_move(task->smallest + rest, spare, task->to);
    if (rest == 0) {
        parts[0] = out;
        parts[1] = home;
        return 2;
    }
    parts[0] = subtask(rules, task, task->smallest, rest, task->from, task->to, 0);
    parts[1] = out;
    parts[2] = subtask(rules, task, task->smallest, rest, task->to, task->from, 0);
    parts[3] = home;
    parts[4] = parts[0];
    return HANOI_MAX_PARTS;
}

int hanoi_task_split(enum hanoi_rules rules, const struct hanoi_task *task,
                     struct hanoi_task parts[HANOI_MAX_PARTS]) {
    int spare = __builtin_ctzll(task->spares);
    if (!hanoi_allows(rules, HANOI_MIN_PEGS, task->from, task->to)) {
        return split_detour(rules, task, spare, parts);
    }
    if (task->disks == 1) {
        parts[0] = hanoi_task_move(task->smallest, task->from, task->to);
        return 1;
    }
    /* The top disks wait on a spare peg while the others cross without it. */
    int top = hanoi_task_has_three_pegs(task)
                  ? task->disks - 1
                  : frame_stewart_top(task->disks, hanoi_task_pegs(task));
    parts[0] = subtask(rules, task, task->smallest, top, task->from, spare, 0);
    parts[1] = subtask(rules, task, task->smallest + top, task->disks - top, task->from, task->to,
                       hanoi_peg_bit(spare));
    parts[2] = subtask(rules, task, task->smallest, top, spare, task->to, 0);
    return 3;
}

/* On three pegs a tower's length depends only on its height and on whether the rules allow its
 * move directly. Filled once, then constant. */
static struct count tower_lengths[HANOI_RULE_COUNT][2][HANOI_MAX_DISKS + 1];

static struct count *tower_length(enum hanoi_rules rules, const struct hanoi_task *task) {
    bool direct = hanoi_allows(rules, HANOI_MIN_PEGS, task->from, task->to);
    return &tower_lengths[rules][direct][task->disks];
}

static void measure_tower(enum hanoi_rules rules, struct hanoi_task task) {
    const struct count one = count_of(1);
    struct hanoi_task parts[HANOI_MAX_PARTS];
    struct count length = {{0}};
    for (int i = 0, count = hanoi_task_split(rules, &task, parts); i < count; i++) {
        count_add(&length, hanoi_task_is_move(&parts[i]) ? &one : tower_length(rules, &parts[i]));
    }
    *tower_length(rules, &task) = length;
}

static void measure_towers(void) {
    for (enum hanoi_rules rules = 0; rules < HANOI_RULE_COUNT; rules++) {
        for (int disks = 1; disks <= HANOI_MAX_DISKS; disks++) {
            measure_tower(rules, hanoi_task_tower(disks, HANOI_MIN_PEGS, 0, 1));
            measure_tower(rules, hanoi_task_tower(disks, HANOI_MIN_PEGS, 0, 2));
        }
    }
}

const struct count *hanoi_tower_length(enum hanoi_rules rules, int disks, int from, int to) {
    static pthread_once_t measured = PTHREAD_ONCE_INIT;
    pthread_once(&measured, measure_towers);
    return &tower_lengths[rules][hanoi_allows(rules, HANOI_MIN_PEGS, from, to)][disks];
}

struct count hanoi_task_length(enum hanoi_rules rules, const struct hanoi_task *task) {
    if (hanoi_task_is_move(task)) {
        return count_of(1);
    }
    if (!hanoi_task_has_three_pegs(task)) {
        return count_of(frame_stewart_length(task->disks, hanoi_task_pegs(task)));
    }
    return *hanoi_tower_length(rules, task->disks, task->from, task->to);
}

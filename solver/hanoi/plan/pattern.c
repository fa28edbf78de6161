#include "solver/hanoi/plan/pattern.h"

#include <pthread.h>

enum { FIRST_THREE_PEGS = 7 };

struct pattern {
    size_t length;
    struct hanoi_move moves[HANOI_PATTERN_MOVES];
};

/* By rules, disks, from and to. Filled once, then constant. */
static struct pattern patterns[HANOI_RULE_COUNT][HANOI_PATTERN_DISKS + 1][3][3];

/* For a classic tower among many pegs: its pegs stand in for 0, 1 and 2, and its smallest disk for
 * disk 0. */
static void copy_renamed(const struct pattern *pattern, const struct hanoi_task *task,
                         struct hanoi_move *out) {
    const uint8_t pegs[] = {task->from, task->to, (uint8_t)__builtin_ctzll(task->spares)};
    int smallest = task->smallest;
    for (size_t i = 0, length = pattern->length; i < length; i++) {
        struct hanoi_move move = pattern->moves[i];
        out[i] =
            (struct hanoi_move){(uint16_t)(move.disk + smallest), pegs[move.from], pegs[move.to]};
    }
}

static size_t copy_pattern(enum hanoi_rules rules, const struct hanoi_task *task,
                           struct hanoi_move *out, size_t room) {
    uint64_t pegs = task->spares | hanoi_peg_bit(task->from) | hanoi_peg_bit(task->to);
    bool as_it_is = task->smallest == 0 && pegs == FIRST_THREE_PEGS;
    const struct pattern *pattern =
        &patterns[rules][task->disks][as_it_is ? task->from : 0][as_it_is ? task->to : 1];
    if (pattern->length > room) {
        return 0;
    }
    if (as_it_is) {
        memcpy(out, pattern->moves, pattern->length * sizeof *out);
    } else {
        copy_renamed(pattern, task, out);
    }
    return pattern->length;
}

static void fill_pattern(enum hanoi_rules rules, struct hanoi_task task) {
    struct pattern *pattern = &patterns[rules][task.disks][task.from][task.to];
    struct hanoi_task parts[HANOI_MAX_PARTS];
    for (int i = 0, count = hanoi_task_split(rules, &task, parts); i < count; i++) {
        struct hanoi_move *out = pattern->moves + pattern->length;
        if (hanoi_task_is_move(&parts[i])) {
            *out = (struct hanoi_move){parts[i].smallest, parts[i].from, parts[i].to};
            pattern->length++;
        } else {
            pattern->length +=
                copy_pattern(rules, &parts[i], out, HANOI_PATTERN_MOVES - pattern->length);
        }
    }
}

static void fill_patterns(void) {
    for (enum hanoi_rules rules = 0; rules < HANOI_RULE_COUNT; rules++) {
        for (int disks = 1; disks <= hanoi_pattern_tallest(rules); disks++) {
            for (int from = 0; from < 3; from++) {
                fill_pattern(rules, hanoi_task_tower(disks, 3, from, (from + 1) % 3));
                fill_pattern(rules, hanoi_task_tower(disks, 3, from, (from + 2) % 3));
            }
        }
    }
}

size_t hanoi_pattern_copy(enum hanoi_rules rules, const struct hanoi_task *task,
                          struct hanoi_move *out, size_t room) {
    static pthread_once_t filled = PTHREAD_ONCE_INIT;
    if (!hanoi_task_has_three_pegs(task) || task->disks > hanoi_pattern_tallest(rules)) {
        return 0;
    }
    pthread_once(&filled, fill_patterns);
    return copy_pattern(rules, task, out, room);
}

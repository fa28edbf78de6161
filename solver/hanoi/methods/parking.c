#include "solver/hanoi/methods/parking.h"

#include "solver/hanoi/frame_stewart.h"

/* Some of the disks, and the pegs that they may use. All of them stand on those pegs, and no disk
 * that is smaller than one of them stands in its way there. */
struct group {
    const uint16_t *disks; /* smallest first */
    int count;
    uint64_t pegs;
};

/* Where disks are to go. */
struct target {
    const uint8_t *peg_of; /* NULL for a tower */
    int tower_peg;
};

struct planner {
    struct work *work;
    struct hanoi_plan *plan;
    uint64_t length, most;
    int disks;
    uint8_t board[HANOI_MAX_DISKS];
    /* The recursion needs a new list of disks, or a new target, only when it gives up a peg. So
     * there is room for one of each for every number of pegs. */
    uint16_t *lists;
    uint8_t *targets;
};

static void arrange(struct planner *planner, struct group group, struct target target);

static int target_of(struct target target, int disk) {
    return target.peg_of ? target.peg_of[disk] : target.tower_peg;
}

static int largest(struct group group) {
    return group.disks[group.count - 1];
}

static int peg_count(struct group group) {
    return __builtin_popcountll(group.pegs);
}

static struct group smallest_of(struct group group, int count) {
    return (struct group){group.disks, count, group.pegs};
}

static struct group small_part(struct group group) {
    return smallest_of(group, frame_stewart_top(group.count, peg_count(group)));
}

static struct group without_smallest(struct group group, int count) {
    return (struct group){group.disks + count, group.count - count, group.pegs};
}

/* The group less one peg, and less the disks that stand on it. */
static struct group without_peg(struct planner *planner, struct group group, const uint8_t *board,
                                int peg) {
    uint16_t *disks = planner->lists + (ptrdiff_t)(peg_count(group) - 1) * planner->disks;
    int count = 0;
    for (int i = 0; i < group.count; i++) {
        disks[count] = group.disks[i];
        count += board[group.disks[i]] != peg;
    }
    return (struct group){disks, count, group.pegs & ~hanoi_peg_bit(peg)};
}

/* The group less its largest disks that are in place already. These never move again. */
static struct group unsettled_part(const struct planner *planner, struct group group,
                                   struct target target) {
    while (group.count > 0 && planner->board[largest(group)] == target_of(target, largest(group))) {
        group.count--;
    }
    return group;
}

static uint64_t pegs_under(struct group group, struct target position) {
    uint64_t pegs = 0;
    for (int i = 0; i < group.count; i++) {
        pegs |= hanoi_peg_bit(target_of(position, group.disks[i]));
    }
    return pegs;
}

static void put(struct group group, uint8_t *board, int peg) {
    for (int i = 0; i < group.count; i++) {
        board[group.disks[i]] = (uint8_t)peg;
    }
}

/* Carries a group that stands on one peg, by the Frame–Stewart method. */
static void carry(struct planner *planner, struct group tower, int to) {
    int from = planner->board[tower.disks[0]];
    struct hanoi_task task =
        hanoi_task_among(tower.count > 1 ? tower.pegs : 0, 0, tower.count, from, to);
    planner->length += frame_stewart_length(tower.count, hanoi_task_pegs(&task));
    if (planner->plan) {
        hanoi_plan_add_listed(planner->plan, task, tower.disks);
    }
    put(tower, planner->board, to);
}

/* NOLINTBEGIN(misc-no-recursion): each round of calls has fewer disks than the one before. */

/* Gathers a group on a peg: by moves on the planner's board, and on any other board by just setting
 * the disks' pegs. */
static void gather(struct planner *planner, struct group group, uint8_t *board, int peg) {
    if (board == planner->board) {
        arrange(planner, group, (struct target){.tower_peg = peg});
    } else {
        put(group, board, peg);
    }
}

static bool has_stopped(const struct planner *planner) {
    return planner->length > planner->most || work_failed(planner->work);
}

/* Parks a group on one of the allowed pegs, and returns which. It takes the peg of its largest disk
 * if it may, which saves moves and keeps the choice the same from one move to the next. */
static int park(struct planner *planner, struct group group, uint8_t *board, uint64_t allowed) {
    int peg = board[largest(group)];
    peg = allowed & hanoi_peg_bit(peg) ? peg : __builtin_ctzll(allowed);
    gather(planner, group, board, peg);
    return peg;
}

/* How many disks to park next while clearing a peg. Fewer than a tower would set aside do best,
 * since scattered disks cost more to gather, and since those that they bury cost nothing. The
 * fractions were chosen by measuring. Not so where only three pegs would remain: there each disk
 * that is neither parked nor buried doubles the cost. */
static int part_to_clear(struct group group) {
    int top = small_part(group).count;
    if (peg_count(group) <= HANOI_MIN_PEGS + 1) {
        return top;
    }
    int fewer = top - (group.count - top) / 4;
    int least = (top + 4) / 5;
    return fewer > least ? fewer : least;
}

/* Takes the group's largest disk off its peg, and with it all the others there. The smaller disks
 * are parked part by part, and each part buries some larger ones, which then need not move. */
static void lift_largest(struct planner *planner, struct group group, uint8_t *board) {
    uint64_t source = hanoi_peg_bit(board[largest(group)]);
    while (!has_stopped(planner)) {
        uint64_t taken = pegs_under(smallest_of(group, group.count - 1), (struct target){board, 0});
        uint64_t open = group.pegs & ~taken & ~source;
        if (open && !(taken & source)) {
            struct group alone = {group.disks + group.count - 1, 1, group.pegs};
            gather(planner, alone, board, __builtin_ctzll(open));
            return;
        }
        /* A target is split as a tower is, which is how the last stage will take it apart. */
        int part = board == planner->board ? part_to_clear(group) : small_part(group).count;
        int peg = park(planner, smallest_of(group, part), board, group.pegs & ~source);
        group = without_peg(planner, without_smallest(group, part), board, peg);
    }
}

/* Clears whichever of the candidate pegs has the smallest bottom disk. Each has some disk. */
static void clear_a_peg(struct planner *planner, struct group group, uint8_t *board,
                        uint64_t candidates) {
    while ((candidates &= ~hanoi_peg_bit(board[largest(group)]))) {
        group.count--;
    }
    lift_largest(planner, group, board);
}

/* The peg, other than the cleared one, on which the target has the most of the group's disks. */
static int fullest_peg(struct group group, struct target target, int cleared) {
    int heights[HANOI_MAX_PEGS] = {0};
    int fullest = __builtin_ctzll(group.pegs & ~hanoi_peg_bit(cleared));
    for (int i = 0; i < group.count; i++) {
        int peg = target_of(target, group.disks[i]);
        if (peg != cleared && ++heights[peg] > heights[fullest]) {
            fullest = peg;
        }
    }
    return fullest;
}

/* Stage 2. The large disks head for what their target would become if it cleared the same peg,
 * while the disks on one other peg stayed where they are. */
static void finish_a_peg(struct planner *planner, struct group large, struct target target,
                         int cleared) {
    uint8_t *halfway = planner->targets + (ptrdiff_t)(peg_count(large) - 1) * planner->disks;
    for (int i = 0; i < large.count; i++) {
        halfway[large.disks[i]] = (uint8_t)target_of(target, large.disks[i]);
    }
    int kept = fullest_peg(large, target, cleared);
    struct group moving =
        without_peg(planner, unsettled_part(planner, large, target), halfway, kept);
    clear_a_peg(planner, moving, halfway, hanoi_peg_bit(cleared));
    arrange(planner, without_peg(planner, large, planner->board, cleared),
            (struct target){halfway, 0});
}

/* Takes the large disks, of which some are not in place, through their present stage. */
static void run_stage(struct planner *planner, struct group group, struct target target) {
    struct group small = small_part(group);
    struct group large = without_smallest(group, small.count);
    uint8_t *board = planner->board;
    struct group unsettled = unsettled_part(planner, large, target);
    uint64_t finished = large.pegs;
    for (int i = 0; i < unsettled.count; i++) {
        int from = board[unsettled.disks[i]];
        int to = target_of(target, unsettled.disks[i]);
        finished &= from == to ? UINT64_MAX : ~hanoi_peg_bit(from) & ~hanoi_peg_bit(to);
    }
    if (finished) {
        int peg = park(planner, small, board, finished);
        arrange(planner, without_peg(planner, large, board, peg), target);
        return;
    }
    /* Clearing the peg where a tower is to stand would bring that tower no nearer. */
    uint64_t worth_clearing = large.pegs & ~hanoi_peg_bit(target_of(target, largest(large)));
    uint64_t cleared = worth_clearing & ~pegs_under(unsettled, (struct target){board, 0});
    if (cleared) {
        finish_a_peg(planner, large, target, park(planner, small, board, cleared));
    } else {
        clear_a_peg(planner, smallest_of(group, small.count + unsettled.count), board,
                    worth_clearing);
    }
}

static bool is_tower(struct group group, struct target position) {
    return pegs_under(group, position) == hanoi_peg_bit(target_of(position, group.disks[0]));
}

/* Brings a group to its target. */
static void arrange(struct planner *planner, struct group group, struct target target) {
    int unsettled = 0;
    while (!has_stopped(planner) && (unsettled = unsettled_part(planner, group, target).count)) {
        if (is_tower(group, (struct target){planner->board, 0}) && is_tower(group, target)) {
            carry(planner, group, target_of(target, group.disks[0]));
        } else if (unsettled <= small_part(group).count) {
            group = small_part(group);
        } else {
            run_stage(planner, group, target);
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

uint64_t hanoi_parking_path(const struct hanoi_position *start, const struct hanoi_position *goal,
                            uint64_t most, struct hanoi_plan *plan, struct work *work) {
    struct planner planner = {work, plan, .most = most, .disks = start->disks};
    size_t disks = (size_t)start->disks;
    size_t slots = ((size_t)start->pegs + 1) * disks;
    planner.lists = work_alloc(work, slots, sizeof *planner.lists + sizeof *planner.targets);
    if (!planner.lists) {
        return 0;
    }
    planner.targets = (uint8_t *)(planner.lists + slots);
    memcpy(planner.board, start->peg_of, disks);
    uint16_t *all = planner.lists + slots - disks;
    for (size_t disk = 0; disk < disks; disk++) {
        all[disk] = (uint16_t)disk;
    }
    arrange(&planner, (struct group){all, start->disks, hanoi_all_pegs(start->pegs)},
            (struct target){goal->peg_of, 0});
    work_free(work, planner.lists);
    return planner.length;
}

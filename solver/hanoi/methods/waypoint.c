#include "solver/hanoi/methods/waypoint.h"

#include "solver/hanoi/frame_stewart.h"

enum { NOT_ON_ITS_WAY = -1 };

/* Consecutive disks that may be in the middle of being carried as a tower. A position does not
 * always show where they began or where they are bound, so each end is a set of pegs. The two sets
 * have no peg in common. */
struct transfer {
    int smallest, disks;
    uint64_t pegs, origins, destinations;
};

struct rest {
    const uint8_t *peg_of;
    struct hanoi_plan *plan;
    uint64_t length;
};

static bool all_stand_on(const struct rest *rest, const struct transfer *transfer, int peg) {
    const uint8_t *first = rest->peg_of + transfer->smallest;
    return first[0] == peg && memcmp(first, first + 1, (size_t)transfer->disks - 1) == 0;
}

static void carry(struct rest *rest, const struct transfer *tower, int from, int to) {
    struct hanoi_task task = hanoi_task_among(tower->disks > 1 ? tower->pegs : 0, tower->smallest,
                                              tower->disks, from, to);
    rest->length += frame_stewart_length(task.disks, hanoi_task_pegs(&task));
    if (rest->plan) {
        hanoi_plan_add(rest->plan, task);
    }
}

/* Where the top may wait: on neither end, unless that end has another peg to choose. */
static uint64_t waiting_pegs(const struct transfer *transfer) {
    uint64_t origins = transfer->origins;
    uint64_t destinations = transfer->destinations;
    return transfer->pegs & ~(origins & (origins - 1) ? 0 : origins) &
           ~(destinations & (destinations - 1) ? 0 : destinations);
}

static struct transfer without_peg(struct transfer transfer, int peg) {
    transfer.pegs &= ~hanoi_peg_bit(peg);
    transfer.origins &= transfer.pegs;
    transfer.destinations &= transfer.pegs;
    return transfer;
}

/* Completes the transfer, and returns the peg where it ends, or NOT_ON_ITS_WAY. */
/* NOLINTNEXTLINE(misc-no-recursion): each call has fewer disks than the one before. */
static int complete(struct rest *rest, struct transfer whole) {
    /* The largest disk moves once, so it stands at one of the ends. */
    int peg = rest->peg_of[whole.smallest + whole.disks - 1];
    bool has_crossed = whole.destinations & hanoi_peg_bit(peg);
    if (!has_crossed && !(whole.origins & hanoi_peg_bit(peg))) {
        return NOT_ON_ITS_WAY;
    }
    *(has_crossed ? &whole.destinations : &whole.origins) = hanoi_peg_bit(peg);
    if (all_stand_on(rest, &whole, peg)) {
        int to = __builtin_ctzll(whole.destinations);
        if (!has_crossed) {
            carry(rest, &whole, peg, to);
        }
        return to;
    }
    uint64_t waiting = waiting_pegs(&whole);
    struct transfer top = whole;
    struct transfer bottom = whole;
    top.disks = frame_stewart_top(whole.disks, __builtin_popcountll(whole.pegs));
    bottom.smallest += top.disks;
    bottom.disks -= top.disks;
    int wait = rest->peg_of[top.smallest];
    if (all_stand_on(rest, &bottom, peg)) {
        *(has_crossed ? &top.origins : &top.destinations) = waiting;
        wait = complete(rest, top);
        if (has_crossed || wait == NOT_ON_ITS_WAY) {
            return wait;
        }
    } else if (!(waiting & hanoi_peg_bit(wait)) || !all_stand_on(rest, &top, wait)) {
        return NOT_ON_ITS_WAY;
    }
    int to = complete(rest, without_peg(bottom, wait));
    if (to != NOT_ON_ITS_WAY) {
        carry(rest, &top, wait, to);
    }
    return to;
}

uint64_t hanoi_waypoint_path(const struct hanoi_position *position,
                             const struct hanoi_position *goal, struct hanoi_plan *plan) {
    int unsettled = hanoi_unsettled(position, goal);
    if (unsettled == 0 || !hanoi_has_tower(goal, unsettled)) {
        return 0;
    }
    uint64_t pegs = hanoi_all_pegs(goal->pegs);
    uint64_t goal_peg = hanoi_peg_bit(goal->peg_of[0]);
    /* The tower may include disks that have arrived already. One whose top holds all the unsettled
     * disks need not be tried, because that top is a tower on its way too. */
    for (int disks = unsettled;
         disks <= goal->disks && goal->peg_of[disks - 1] == goal->peg_of[0] &&
         frame_stewart_is_proved(disks, goal->pegs) &&
         frame_stewart_top(disks, goal->pegs) < unsettled;
         disks++) {
        struct transfer tower = {0, disks, pegs, pegs & ~goal_peg, goal_peg};
        struct rest rest = {position->peg_of, plan, 0};
        if (complete(&rest, tower) != NOT_ON_ITS_WAY) {
            return rest.length;
        }
        if (plan) {
            hanoi_plan_clear(plan);
        }
    }
    return 0;
}

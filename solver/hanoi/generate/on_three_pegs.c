#include "solver/hanoi/generate/on_three_pegs.h"

#include "solver/array.h"
#include "solver/hanoi/methods/route.h"
#include "solver/hanoi/methods/three_pegs.h"

enum { PEGS = HANOI_MIN_PEGS, SIDES = 2, SUMS = 2, NO_NODE = 0, ROOT = 1 };

/* What one disk adds to a distance, and where the smaller disks then have their tower. */
struct term {
    struct count moves;
    int tower_peg;
};

/* What is known about a disk, or about the disks that are smaller, by their tower's peg. */
struct level {
    struct term terms[SIDES][PEGS][PEGS]; /* and then by the disk's own peg */
    struct count most[PEGS];              /* that the smaller disks can add */
    struct count scattering[PEGS];        /* of the smaller disks to the present goal */
};

/* The length of one way to solve the puzzle, as far as the disks so far tell, against the distance
 * that is wanted. */
struct sum {
    enum { UNDECIDED, LONGER, SHORTER, OUTCOME_COUNT } outcome;
    /* While it is undecided: */
    int tower_peg;
    struct count remainder; /* the moves that the smaller disks must add */
};

/* For a start, the sums are the two routes of the largest disk that is out of place, and the lesser
 * must come out at the distance. For a goal, they are the farthest starts with the largest disk on
 * each of the other two pegs, and the greater must reach the distance. */
struct state {
    bool has_sums; /* false until that largest disk is met */
    struct sum sums[SUMS];
};

struct node {
    struct state state;
    size_t next[PEGS]; /* by the peg of the next smaller disk */
    struct count paths;
};

struct hanoi_three_peg_draws {
    struct work *work;
    enum hanoi_rules rules;
    int disks;
    mp_size_t limbs;    /* that any count here can need. The arithmetic leaves the others zero */
    struct node *nodes; /* level after level. NO_NODE and ROOT keep their zeroed states */
    size_t node_count, node_capacity;
    struct level levels[];
};

/* What a draw is looking for. */
struct question {
    enum hanoi_side side;
    const struct count *distance;
    const struct hanoi_position *goal; /* for a start */
};

static bool is_for_start(const struct question *question) {
    return question->side == HANOI_GATHERING;
}

static struct count greater(struct count a, struct count b) {
    return count_compare(&a, &b) > 0 ? a : b;
}

static struct count plus(struct count a, struct count b) {
    count_add(&a, &b);
    return a;
}

/* The most moves between a tower and any position, in either direction. Another tower has them. */
static struct count most_from_tower(enum hanoi_rules rules, int disks, int peg) {
    return greater(*hanoi_tower_length(rules, disks, peg, (peg + 1) % PEGS),
                   *hanoi_tower_length(rules, disks, peg, (peg + 2) % PEGS));
}

/* The most moves that a start can need until its largest disk has taken the route. */
static struct count most_until_arrival(enum hanoi_rules rules, int largest,
                                       struct hanoi_route route) {
    return plus(most_from_tower(rules, largest, hanoi_tower_before(route)),
                hanoi_route_length(rules, largest, route));
}

struct count hanoi_three_peg_farthest(enum hanoi_rules rules, const struct hanoi_position *goal) {
    struct hanoi_position smaller = *goal;
    int largest = --smaller.disks;
    int to = goal->peg_of[largest];
    struct count farthest = {{0}};
    for (int step = 1; step < PEGS; step++) {
        struct hanoi_route route = hanoi_shortest_route(rules, (to + step) % PEGS, to);
        struct hanoi_position tower = hanoi_tower(largest, PEGS, hanoi_tower_after(route));
        farthest = greater(farthest, plus(most_until_arrival(rules, largest, route),
                                          hanoi_three_peg_distance(rules, &tower, &smaller)));
    }
    return farthest;
}

struct count hanoi_three_peg_diameter(enum hanoi_rules rules, int disks) {
    return most_from_tower(rules, disks, 0);
}

static struct term term_of(enum hanoi_rules rules, enum hanoi_side side, int disk, int tower_peg,
                           int peg) {
    struct term term = {.tower_peg = peg};
    if (peg != tower_peg) {
        term.tower_peg = hanoi_add_disk_moves(rules, side, disk, peg, tower_peg, &term.moves);
    }
    return term;
}

struct hanoi_three_peg_draws *hanoi_three_peg_draws_new(enum hanoi_rules rules, int disks,
                                                        struct work *work) {
    struct hanoi_three_peg_draws *draws =
        work_alloc(work, 1, sizeof *draws + (size_t)disks * sizeof *draws->levels);
    if (!draws) {
        return NULL;
    }
    *draws = (struct hanoi_three_peg_draws){work, rules, .disks = disks};
    /* No count passes the 3^disks positions, through all of which the adjacent rules lead. */
    struct count positions = plus(hanoi_three_peg_diameter(HANOI_ADJACENT, disks), count_of(1));
    draws->limbs = count_limbs(&positions);
    for (int disk = 0; disk < disks; disk++) {
        struct level *level = &draws->levels[disk];
        for (int tower_peg = 0; tower_peg < PEGS; tower_peg++) {
            level->most[tower_peg] = most_from_tower(rules, disk, tower_peg);
            for (int peg = 0; peg < PEGS; peg++) {
                for (enum hanoi_side side = HANOI_GATHERING; side <= HANOI_SCATTERING; side++) {
                    level->terms[side][tower_peg][peg] = term_of(rules, side, disk, tower_peg, peg);
                }
            }
        }
    }
    return draws;
}

/* Sets a sum to an undecided one with this remainder, after the term is added. */
static void add_term(const struct hanoi_three_peg_draws *draws, int disk,
                     const struct count *remainder, const struct term *term, struct sum *sum) {
    const struct count *most = &draws->levels[disk].most[term->tower_peg];
    sum->tower_peg = term->tower_peg;
    if (mpn_sub_n(sum->remainder.limbs, remainder->limbs, term->moves.limbs, draws->limbs)) {
        sum->outcome = LONGER;
    } else {
        sum->outcome =
            mpn_cmp(sum->remainder.limbs, most->limbs, draws->limbs) > 0 ? SHORTER : UNDECIDED;
    }
}

/* The first term of one of the sums, which is that of the largest disk that is out of place. */
static struct term first_term(const struct hanoi_three_peg_draws *draws,
                              const struct question *question, int disk, int peg, int which) {
    if (!is_for_start(question)) {
        struct hanoi_route route =
            hanoi_shortest_route(draws->rules, (peg + 1 + which) % PEGS, peg);
        return (struct term){most_until_arrival(draws->rules, disk, route),
                             hanoi_tower_after(route)};
    }
    struct hanoi_route route =
        hanoi_shortest_route(draws->rules, peg, question->goal->peg_of[disk]);
    route.detour |= which == 1 && draws->rules == HANOI_CLASSIC;
    struct term term = {hanoi_route_length(draws->rules, disk, route), hanoi_tower_before(route)};
    mpn_add_n(term.moves.limbs, term.moves.limbs,
              draws->levels[disk].scattering[hanoi_tower_after(route)].limbs, draws->limbs);
    return term;
}

/* Sets the state that follows from putting the disk on the peg. Returns whether the smaller disks
 * can still stand so that the position is one of those sought. */
static bool place(const struct hanoi_three_peg_draws *draws, const struct question *question,
                  int disk, int peg, const struct state *before, struct state *after) {
    after->has_sums =
        before->has_sums || !is_for_start(question) || peg != question->goal->peg_of[disk];
    if (!after->has_sums) {
        return disk > 0;
    }
    int outcomes[OUTCOME_COUNT] = {0};
    for (int i = 0; i < SUMS; i++) {
        const struct sum *sum = &before->sums[i];
        if (!before->has_sums) {
            struct term term = first_term(draws, question, disk, peg, i);
            add_term(draws, disk, question->distance, &term, &after->sums[i]);
        } else if (sum->outcome == UNDECIDED) {
            add_term(draws, disk, &sum->remainder,
                     &draws->levels[disk].terms[question->side][sum->tower_peg][peg],
                     &after->sums[i]);
        } else {
            after->sums[i].outcome = sum->outcome;
        }
        outcomes[after->sums[i].outcome]++;
    }
    if (is_for_start(question)) {
        return outcomes[SHORTER] == 0 && outcomes[UNDECIDED] > 0;
    }
    if (outcomes[LONGER] > 0) {
        after->sums[0].outcome = after->sums[1].outcome = LONGER; /* all such goals will do */
    }
    return outcomes[SHORTER] < SUMS;
}

static bool are_alike(const struct state *a, const struct state *b, mp_size_t limbs) {
    bool alike = a->has_sums == b->has_sums;
    for (int i = 0; alike && a->has_sums && i < SUMS; i++) {
        const struct sum *x = &a->sums[i];
        const struct sum *y = &b->sums[i];
        alike = x->outcome == y->outcome &&
                (x->outcome != UNDECIDED ||
                 (x->tower_peg == y->tower_peg &&
                  mpn_cmp(x->remainder.limbs, y->remainder.limbs, limbs) == 0));
    }
    return alike;
}

/* Links a node to those of the next level, which begins at `next_level`, adding any that are new.
 */
static void expand(struct hanoi_three_peg_draws *draws, const struct question *question, int disk,
                   struct node *node, size_t next_level) {
    for (int peg = 0; peg < PEGS; peg++) {
        struct state *state = &draws->nodes[draws->node_count].state;
        size_t next = NO_NODE;
        if (place(draws, question, disk, peg, &node->state, state)) {
            for (next = next_level; next < draws->node_count &&
                                    !are_alike(&draws->nodes[next].state, state, draws->limbs);) {
                next++;
            }
            draws->node_count += next == draws->node_count;
        }
        node->next[peg] = next;
    }
}

/* Makes the graph, and counts the paths from each node. False if the work failed. */
static bool count_paths(struct hanoi_three_peg_draws *draws, const struct question *question) {
    size_t first = ROOT; /* of the nodes that have no links yet */
    draws->node_count = ROOT + 1;
    for (int disk = draws->disks - 1; disk >= 0; disk--) {
        for (size_t next_level = draws->node_count; first < next_level; first++) {
            size_t room =
                draws->node_count + PEGS * (size_t)(disk + 1); /* for the levels to come too */
            if (work_failed(draws->work) ||
                !ARRAY_RESERVE(draws->work, draws->nodes, draws->node_capacity, room)) {
                return false;
            }
            expand(draws, question, disk, &draws->nodes[first], next_level);
        }
    }
    for (size_t i = draws->node_count - 1; i >= ROOT; i--) {
        struct node *node = &draws->nodes[i];
        mp_limb_t *paths = node->paths.limbs;
        mpn_zero(paths, draws->limbs);
        paths[0] = i >= first;
        for (int peg = 0; i < first && peg < PEGS; peg++) {
            mpn_add_n(paths, paths, draws->nodes[node->next[peg]].paths.limbs, draws->limbs);
        }
    }
    return true;
}

static void draw(struct hanoi_three_peg_draws *draws, const struct question *question,
                 struct prng *prng, struct hanoi_position *position) {
    if (!count_paths(draws, question)) {
        return;
    }
    const struct node *node = &draws->nodes[ROOT];
    struct count rank = prng_count_below(prng, &node->paths);
    for (int disk = draws->disks - 1; disk >= 0; disk--) {
        int peg = 0;
        while (peg + 1 < PEGS && count_take(&rank, &draws->nodes[node->next[peg]].paths)) {
            peg++;
        }
        position->peg_of[disk] = (uint8_t)peg;
        node = &draws->nodes[node->next[peg]];
    }
}

void hanoi_three_peg_draw_goal(struct hanoi_three_peg_draws *draws, const struct count *distance,
                               struct prng *prng, struct hanoi_position *goal) {
    draw(draws, &(struct question){HANOI_SCATTERING, distance, NULL}, prng, goal);
}

void hanoi_three_peg_draw_start(struct hanoi_three_peg_draws *draws,
                                const struct hanoi_position *goal, const struct count *distance,
                                struct prng *prng, struct hanoi_position *start) {
    for (int disk = 0; disk + 1 < draws->disks; disk++) {
        struct level *level = &draws->levels[disk];
        for (int tower_peg = 0; tower_peg < PEGS; tower_peg++) {
            const struct term *term =
                &level->terms[HANOI_SCATTERING][tower_peg][goal->peg_of[disk]];
            mpn_add_n(level[1].scattering[tower_peg].limbs, term->moves.limbs,
                      level->scattering[term->tower_peg].limbs, draws->limbs);
        }
    }
    draw(draws, &(struct question){HANOI_GATHERING, distance, goal}, prng, start);
}

void hanoi_three_peg_draws_free(struct hanoi_three_peg_draws *draws) {
    if (draws) {
        work_free(draws->work, draws->nodes);
        work_free(draws->work, draws);
    }
}

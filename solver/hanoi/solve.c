#include "solver/hanoi/solve.h"

#include "solver/hanoi/methods/lower_bound.h"
#include "solver/hanoi/methods/parking.h"
#include "solver/hanoi/methods/three_pegs.h"
#include "solver/hanoi/methods/waypoint.h"
#include "solver/hanoi/plan/cursor.h"

/* The methods, in the order in which they are tried. */
enum way { AT_GOAL, BY_THREE_PEGS, BY_WAYPOINT, BY_TABLE, BY_SEARCH, BY_PARKING, OUT_OF_REACH };

struct choice {
    enum way way;
    int disks;         /* that are unsettled */
    uint64_t distance; /* of a waypoint */
};

static struct choice choose(const struct hanoi_puzzle *puzzle, const struct hanoi_position *from,
                            const struct work *work) {
    const struct hanoi_position *goal = &puzzle->goal;
    bool classic = puzzle->rules == HANOI_CLASSIC;
    struct choice choice = {classic ? BY_PARKING : OUT_OF_REACH, hanoi_unsettled(from, goal), 0};
    if (classic && goal->pegs > HANOI_MIN_PEGS) {
        choice.distance = hanoi_waypoint_path(from, goal, NULL);
    }
    if (choice.disks == 0) {
        choice.way = AT_GOAL;
    } else if (goal->pegs == HANOI_MIN_PEGS) {
        choice.way = BY_THREE_PEGS;
    } else if (choice.distance > 0) {
        choice.way = BY_WAYPOINT;
    } else if (classic && hanoi_has_tower(goal, choice.disks) &&
               choice.disks <= hanoi_table_capacity(goal->pegs, work)) {
        choice.way = BY_TABLE;
    } else if (choice.disks <= hanoi_search_capacity(goal->pegs, work->positions)) {
        choice.way = BY_SEARCH;
    }
    return choice;
}

bool hanoi_has_formula(const struct hanoi_puzzle *puzzle, const struct work *work) {
    enum way way = choose(puzzle, &puzzle->start, work).way;
    return way == AT_GOAL || way == BY_THREE_PEGS || way == BY_WAYPOINT ||
           (way == BY_PARKING && hanoi_is_between_towers(puzzle));
}

bool hanoi_fits(const struct hanoi_puzzle *puzzle, uint64_t positions) {
    return puzzle->rules == HANOI_CLASSIC ||
           choose(puzzle, &puzzle->start, &(struct work){.positions = positions}).way !=
               OUT_OF_REACH;
}

/* The solver's search, which takes on as many of `disks` as fit. NULL if the work failed. */
static struct hanoi_search *search_of(struct hanoi_solver *solver, int disks) {
    const struct hanoi_puzzle *puzzle = solver->puzzle;
    if (!solver->search) {
        int capacity = hanoi_search_capacity(puzzle->goal.pegs, solver->work->positions);
        solver->search = hanoi_search_new(puzzle->rules, &puzzle->goal,
                                          disks < capacity ? disks : capacity, solver->work);
    }
    return solver->search;
}

static struct hanoi_distance proved(uint64_t moves) {
    return (struct hanoi_distance){true, count_of(moves)};
}

struct hanoi_distance hanoi_fewest_moves(struct hanoi_solver *solver,
                                         const struct hanoi_position *from) {
    const struct hanoi_position *goal = &solver->puzzle->goal;
    struct work *work = solver->work;
    struct choice choice = choose(solver->puzzle, from, work);
    if (choice.way == AT_GOAL || choice.way == BY_WAYPOINT) {
        return proved(choice.distance);
    }
    if (choice.way == BY_THREE_PEGS) {
        return (struct hanoi_distance){true,
                                       hanoi_three_peg_distance(solver->puzzle->rules, from, goal)};
    }
    if (choice.way == BY_TABLE &&
        hanoi_table_hold(&solver->table, choice.disks, goal->pegs, work)) {
        return proved((uint64_t)hanoi_table_distance(solver->table.table, from->peg_of,
                                                     choice.disks, goal->peg_of[0]));
    }
    if (choice.way == BY_SEARCH && search_of(solver, from->disks)) {
        return proved(hanoi_search_path(solver->search, from, NULL));
    }
    if (choice.way == BY_PARKING) {
        uint64_t bound = hanoi_lower_bound(from, goal, work);
        if (hanoi_parking_path(from, goal, bound, NULL, work) == bound) {
            return proved(bound);
        }
    }
    return (struct hanoi_distance){0};
}

/* A whole tower keeps the Frame–Stewart moves that it has at every other size, once the table has
 * shown them to be as few as its own. */
static void plan_by_table(struct hanoi_solver *solver, int disks, struct hanoi_plan *plan) {
    const struct hanoi_position *start = &solver->puzzle->start;
    int goal_peg = solver->puzzle->goal.peg_of[0];
    const struct hanoi_table *table =
        hanoi_table_hold(&solver->table, disks, start->pegs, solver->work);
    if (table && hanoi_is_between_towers(solver->puzzle)) {
        hanoi_plan_add(plan, hanoi_task_tower(disks, start->pegs, start->peg_of[0], goal_peg));
        if (count_clamp(&plan->length) ==
            (uint64_t)hanoi_table_distance(table, start->peg_of, disks, goal_peg)) {
            return;
        }
        hanoi_plan_clear(plan);
    }
    if (table) {
        hanoi_table_plan(table, start, disks, goal_peg, plan);
    }
}

/* A search that is begun here takes on `search_disks` disks. Returns the way that it went. */
static enum way plan_shortest(struct hanoi_solver *solver, int search_disks,
                              struct hanoi_plan *plan) {
    const struct hanoi_puzzle *puzzle = solver->puzzle;
    struct choice choice = choose(puzzle, &puzzle->start, solver->work);
    if (choice.way == BY_THREE_PEGS) {
        hanoi_plan_three_pegs(plan, &puzzle->start, &puzzle->goal);
    } else if (choice.way == BY_WAYPOINT) {
        hanoi_waypoint_path(&puzzle->start, &puzzle->goal, plan);
    } else if (choice.way == BY_PARKING) {
        hanoi_parking_path(&puzzle->start, &puzzle->goal, UINT64_MAX, plan, solver->work);
    } else if (choice.way == BY_TABLE) {
        plan_by_table(solver, choice.disks, plan);
    } else if (choice.way == BY_SEARCH && search_of(solver, search_disks)) {
        hanoi_search_path(solver->search, &puzzle->start, plan);
    }
    return choice.way;
}

bool hanoi_solve(const struct hanoi_puzzle *puzzle, enum hanoi_method method, struct work *work,
                 struct hanoi_plan *plan) {
    const struct hanoi_position *start = &puzzle->start;
    const struct hanoi_position *goal = &puzzle->goal;
    *plan = (struct hanoi_plan){.rules = puzzle->rules, .work = work};
    if (method == HANOI_RIGHTWARD) {
        hanoi_plan_rightward(plan, start, goal);
        plan->lower_bound = hanoi_three_peg_distance(puzzle->rules, start, goal);
        plan->optimal = count_compare(&plan->lower_bound, &plan->length) ? VERDICT_NO : VERDICT_YES;
        return !work_failed(work);
    }
    struct hanoi_solver solver = {.puzzle = puzzle, .work = work};
    enum way way = plan_shortest(&solver, hanoi_unsettled(start, goal), plan);
    hanoi_solver_free(&solver);
    plan->lower_bound =
        way == BY_PARKING ? count_of(hanoi_lower_bound(start, goal, work)) : plan->length;
    plan->optimal =
        count_compare(&plan->lower_bound, &plan->length) ? VERDICT_UNKNOWN : VERDICT_YES;
    return way != OUT_OF_REACH && !work_failed(work);
}

struct hanoi_distance hanoi_best_known(struct hanoi_solver *solver, enum verdict *optimal) {
    const struct hanoi_puzzle *puzzle = solver->puzzle;
    struct hanoi_distance distance = hanoi_fewest_moves(solver, &puzzle->start);
    *optimal = distance.known ? VERDICT_YES : VERDICT_UNKNOWN;
    if (!distance.known && puzzle->rules == HANOI_CLASSIC) {
        distance.known = true;
        distance.moves = count_of(
            hanoi_parking_path(&puzzle->start, &puzzle->goal, UINT64_MAX, NULL, solver->work));
    }
    return distance;
}

struct hanoi_plan hanoi_solver_plan(struct hanoi_solver *solver) {
    struct hanoi_plan plan = {.rules = solver->puzzle->rules, .work = solver->work};
    plan_shortest(solver, solver->puzzle->start.disks, &plan);
    return plan;
}

bool hanoi_first_move(struct hanoi_solver *solver, struct hanoi_move *move) {
    struct hanoi_plan plan = hanoi_solver_plan(solver);
    struct hanoi_cursor cursor;
    bool found = hanoi_cursor_open(&cursor, &plan) && !work_failed(solver->work) &&
                 hanoi_cursor_read(&cursor, move, 1) == 1;
    hanoi_cursor_close(&cursor);
    return found;
}

void hanoi_solver_free(struct hanoi_solver *solver) {
    hanoi_search_free(solver->search);
    solver->search = NULL;
    hanoi_table_release(&solver->table, solver->work);
}

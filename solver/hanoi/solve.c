#include "solver/hanoi/solve.h"

#include "solver/hanoi/many_pegs.h"
#include "solver/hanoi/three_pegs.h"

bool hanoi_needs_search(const struct hanoi_puzzle *puzzle) {
    struct hanoi_waypoint waypoint;
    return puzzle->goal.pegs > HANOI_MIN_PEGS && hanoi_unsettled(&puzzle->start, &puzzle->goal) &&
           !hanoi_find_waypoint(puzzle->rules, &puzzle->start, &puzzle->goal, &waypoint);
}

bool hanoi_fits(const struct hanoi_puzzle *puzzle, uint64_t positions) {
    return !hanoi_needs_search(puzzle) || hanoi_unsettled(&puzzle->start, &puzzle->goal) <=
                                              hanoi_search_capacity(puzzle->goal.pegs, positions);
}

static bool plan_by_formula(const struct hanoi_puzzle *puzzle, const struct hanoi_position *start,
                            struct hanoi_plan *plan) {
    struct hanoi_waypoint waypoint;
    if (hanoi_unsettled(start, &puzzle->goal) == 0) {
        plan->optimal = VERDICT_YES;
    } else if (start->pegs == HANOI_MIN_PEGS) {
        hanoi_plan_three_pegs(plan, start, &puzzle->goal);
    } else if (hanoi_find_waypoint(puzzle->rules, start, &puzzle->goal, &waypoint)) {
        hanoi_plan_from_waypoint(plan, &waypoint);
    } else {
        return false;
    }
    return true;
}

/* A solver's search takes on as many of `disks` as fit, so always pass it the same number. */
static bool plan_by_search(struct hanoi_solver *solver, int disks,
                           const struct hanoi_position *start, struct hanoi_plan *plan) {
    const struct hanoi_puzzle *puzzle = solver->puzzle;
    int capacity = hanoi_search_capacity(start->pegs, solver->work->positions);
    if (hanoi_unsettled(start, &puzzle->goal) > capacity) {
        return false;
    }
    if (!solver->search) {
        solver->search = hanoi_search_new(puzzle->rules, &puzzle->goal,
                                          disks < capacity ? disks : capacity, solver->work);
    }
    if (solver->search) {
        hanoi_search_plan(solver->search, start, plan);
    }
    return solver->search != NULL;
}

bool hanoi_solve(const struct hanoi_puzzle *puzzle, enum hanoi_method method, struct work *work,
                 struct hanoi_plan *plan) {
    *plan = (struct hanoi_plan){.rules = puzzle->rules, .work = work};
    bool planned = true;
    if (method == HANOI_RIGHTWARD) {
        hanoi_plan_rightward(plan, &puzzle->start, &puzzle->goal);
    } else if (!plan_by_formula(puzzle, &puzzle->start, plan)) {
        struct hanoi_solver solver = {.puzzle = puzzle, .work = work};
        int disks = hanoi_unsettled(&puzzle->start, &puzzle->goal);
        planned = plan_by_search(&solver, disks, &puzzle->start, plan);
        hanoi_solver_free(&solver);
    }
    return planned && !work_failed(work);
}

struct hanoi_distance hanoi_fewest_moves(struct hanoi_solver *solver,
                                         const struct hanoi_position *from) {
    struct hanoi_plan plan = {.rules = solver->puzzle->rules, .work = solver->work};
    bool known = plan_by_formula(solver->puzzle, from, &plan) && plan.optimal == VERDICT_YES;
    if (!known) {
        hanoi_plan_clear(&plan);
        known = plan_by_search(solver, from->disks, from, &plan);
    }
    struct hanoi_distance distance = {known, plan.length};
    hanoi_plan_clear(&plan);
    return distance;
}

struct hanoi_distance hanoi_best_known(struct hanoi_solver *solver, enum verdict *optimal) {
    const struct hanoi_puzzle *puzzle = solver->puzzle;
    struct hanoi_plan plan = {.rules = puzzle->rules, .work = solver->work};
    bool known = plan_by_formula(puzzle, &puzzle->start, &plan) ||
                 plan_by_search(solver, puzzle->start.disks, &puzzle->start, &plan);
    struct hanoi_distance distance = {known, plan.length};
    *optimal = plan.optimal;
    hanoi_plan_clear(&plan);
    if (known && *optimal == VERDICT_UNKNOWN) {
        struct hanoi_distance fewest = hanoi_fewest_moves(solver, &puzzle->start);
        bool proved = fewest.known && count_compare(&fewest.moves, &distance.moves) == 0;
        *optimal = proved ? VERDICT_YES : VERDICT_UNKNOWN;
    }
    return distance;
}

void hanoi_solver_free(struct hanoi_solver *solver) {
    hanoi_search_free(solver->search);
    solver->search = NULL;
}

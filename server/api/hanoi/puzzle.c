#include "server/api/hanoi/puzzle.h"

#include "server/notation/hanoi_position.h"
#include "server/render/hanoi/board.h"

#include <ctype.h>

enum {
    NOT_GIVEN = -1,
    FEW_DISKS = 64, /* a plan between any two positions of this many is a few KiB */
};

struct size {
    int disks, pegs;
};

/* A position sets the size, or must agree with what has set it. */
static bool read_position(struct params *params, enum parameter parameter, struct size *size,
                          struct hanoi_position *position) {
    struct complaint why;
    if (!params_has(params, parameter)) {
        return true;
    }
    if (!hanoi_position_read(params_text(params, parameter), position, &why)) {
        return params_refuse(params, parameter, "is not a position: %s", why.text);
    }
    if (size->disks != NOT_GIVEN && size->disks != position->disks) {
        return params_refuse(params, parameter, "has %d disk%s, but %s says %d: make them agree.",
                             position->disks, plural(position->disks),
                             params_has(params, PARAM_N) ? "n" : "start", size->disks);
    }
    if (size->pegs != NOT_GIVEN && size->pegs != position->pegs) {
        return params_refuse(
            params, parameter,
            "has %d stacks, but %s says %d: write one for each peg, even if empty.", position->pegs,
            params_has(params, PARAM_PEGS) ? "pegs" : "start", size->pegs);
    }
    *size = (struct size){position->disks, position->pegs};
    return true;
}

static bool read_tower(struct params *params, enum parameter parameter, struct size size,
                       int usual_peg, struct hanoi_position *position) {
    struct text text = params_text(params, parameter);
    uint64_t peg = (uint64_t)usual_peg;
    if (text.bytes) {
        if (text.length == 1 && isalpha((unsigned char)text.bytes[0])) {
            peg = (uint64_t)toupper((unsigned char)text.bytes[0]) - 'A' + 1;
        } else if (!text_to_number(text, &peg)) {
            peg = 0;
        }
        if (peg < 1 || peg > (uint64_t)size.pegs) {
            return params_refuse(params, parameter,
                                 "is not a peg: use 1 to %d, or a letter (A is 1).", size.pegs);
        }
    }
    *position = hanoi_tower(size.disks, size.pegs, (int)peg - 1);
    return true;
}

/* Where the goal is random, it is read as if it were absent. */
static bool read_ends(struct params *params, bool random_goal, struct hanoi_puzzle *puzzle) {
    bool gives_goal = params_has(params, PARAM_GOAL) && !random_goal;
    bool draws_start = !(params->taken & TAKES(START));
    struct size size = {NOT_GIVEN, NOT_GIVEN};
    if (!params_either(params, PARAM_FROM, PARAM_START) ||
        !params_either(params, PARAM_TO, PARAM_GOAL) ||
        !params_unspelled_number(params, PARAM_N, draws_start ? 1 : 0, HANOI_MAX_DISKS,
                                 &size.disks) ||
        !params_unspelled_number(params, PARAM_PEGS, HANOI_MIN_PEGS, HANOI_MAX_PEGS, &size.pegs) ||
        !read_position(params, PARAM_START, &size, &puzzle->start) ||
        (gives_goal && !read_position(params, PARAM_GOAL, &size, &puzzle->goal))) {
        return false;
    }
    if (size.disks == NOT_GIVEN) {
        return problem_in_parameter(params->problem, "n",
                                    "n is missing from the query: give the number of disks, as in "
                                    "n=3, or a position, as in %s=3,2//1.",
                                    draws_start ? "goal" : "start");
    }
    size.pegs = size.pegs == NOT_GIVEN ? HANOI_MIN_PEGS : size.pegs;
    return (params_has(params, PARAM_START) ||
            read_tower(params, PARAM_FROM, size, 1, &puzzle->start)) &&
           (gives_goal || read_tower(params, PARAM_TO, size, size.pegs, &puzzle->goal));
}

/* A tower is spelled by its peg, and any other position in full. */
static void spell_end(struct params *params, enum parameter as_peg, enum parameter as_position,
                      int usual_peg, const struct hanoi_position *position) {
    if (!hanoi_is_tower(position)) {
        char spelling[HANOI_BOARD_BYTES];
        *hanoi_put_spelling(spelling, position) = '\0';
        params_spell(params, as_position, spelling);
    } else if (position->disks > 0 && position->peg_of[0] + 1 != usual_peg) {
        params_spell_number(params, as_peg, position->peg_of[0] + 1);
    }
}

static void spell_ends(struct params *params, const struct hanoi_puzzle *puzzle) {
    int pegs = puzzle->start.pegs;
    if (hanoi_is_between_towers(puzzle)) {
        params_spell_number(params, PARAM_N, puzzle->start.disks);
        if (pegs != HANOI_MIN_PEGS) {
            params_spell_number(params, PARAM_PEGS, pegs);
        }
    }
    spell_end(params, PARAM_FROM, PARAM_START, 1, &puzzle->start);
    spell_end(params, PARAM_TO, PARAM_GOAL, pegs, &puzzle->goal);
}

static bool read_rules_and_effort(struct call *call, enum hanoi_rules *rules) {
    int index = HANOI_CLASSIC;
    bool sound = params_word(&call->params, PARAM_RULES, hanoi_rules_names, &index) &&
                 route_read_effort(call, false);
    *rules = (enum hanoi_rules)index;
    return sound;
}

bool hanoi_puzzle_read(struct call *call, struct hanoi_puzzle *puzzle) {
    if (!read_ends(&call->params, false, puzzle)) {
        return false;
    }
    spell_ends(&call->params, puzzle);
    return read_rules_and_effort(call, &puzzle->rules);
}

bool hanoi_goal_read(struct call *call, struct hanoi_position *goal, bool *is_random,
                     enum hanoi_rules *rules) {
    static const char random_word[] = "random";
    struct params *params = &call->params;
    struct hanoi_puzzle puzzle = {0};
    *is_random = text_is(params_text(params, PARAM_GOAL), random_word);
    if (!read_ends(params, *is_random, &puzzle)) {
        return false;
    }
    *goal = puzzle.goal;
    if (goal->disks == 0) {
        return params_refuse(params, PARAM_GOAL, "has no disks: a puzzle needs one or more.");
    }
    spell_ends(params, &puzzle);
    if (*is_random) {
        params_spell(params, PARAM_GOAL, random_word);
    }
    return read_rules_and_effort(call, rules);
}

enum cost hanoi_formula_cost(const struct hanoi_puzzle *puzzle) {
    bool classic_tower = puzzle->rules == HANOI_CLASSIC && hanoi_is_between_towers(puzzle);
    bool small =
        puzzle->start.pegs == HANOI_MIN_PEGS && (classic_tower || puzzle->start.disks <= FEW_DISKS);
    return small ? COST_SMALL : COST_LIGHT;
}

enum cost hanoi_measuring_cost(const struct call *call, const struct hanoi_puzzle *puzzle) {
    return puzzle->start.pegs == HANOI_MIN_PEGS ? hanoi_formula_cost(puzzle)
                                                : route_search_cost(call);
}

#include "solver/pegs/odds.h"

#include "solver/pegs/board/moves.h"
#include "solver/pegs/board/set.h"
#include "solver/pegs/board/symmetry.h"
#include "solver/pegs/search/budget.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_POSITIONS = 1 << 21, /* at any effort, since each is remembered: 48 MiB in all */
    MOST_PEGS_WITHOUT_TABLE = 14,
};

struct search {
    const struct pegs_board *board;
    struct pegs_goal goal;
    struct pegs_symmetries symmetries;
    const struct pegs_winnable *winnable;
    uint64_t most_positions;
    struct work *work;
    struct pegs_set seen;
    double *chances; /* of the positions seen, by their numbers */
    bool stopped;
};

static bool make_room(struct search *search) {
    struct pegs_set *seen = &search->seen;
    if ((uint64_t)seen->count >= search->most_positions || work_failed(search->work)) {
        return false;
    }
    if (seen->count < seen->capacity) {
        return true;
    }
    if (!pegs_set_reserve(seen, seen->count + 1, search->work)) {
        return false;
    }
    double *chances =
        work_resize(search->work, search->chances, (size_t)seen->capacity, sizeof *chances);
    search->chances = chances ? chances : search->chances;
    return chances != NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): each level takes a peg, so there are 64 at most. */
static double chance_from(struct search *search, pegs_position position) {
    if (pegs_goal_jumps(search->goal, position) <= 0) {
        return pegs_goal_is_met(search->goal, position);
    }
    if (search->symmetries.count > 1) {
        position = pegs_least_image_of(&search->symmetries, position);
    }
    int number = pegs_set_find(&search->seen, position);
    if (number != PEGS_NOT_IN_SET) {
        return search->chances[number];
    }
    if (search->winnable && !pegs_winnable_has(search->winnable, position)) {
        return 0;
    }
    if (!make_room(search)) {
        search->stopped = true;
        return 0;
    }
    number = pegs_set_add(&search->seen, position);
    double sum = 0;
    int jumps = 0;
    struct pegs_moves moves = pegs_moves_from(position);
    for (int jump; !search->stopped && (jump = pegs_moves_next(search->board, &moves)) >= 0;) {
        sum += chance_from(search, position ^ search->board->flips[jump]);
        jumps++;
    }
    return search->chances[number] = jumps ? sum / jumps : 0;
}

double pegs_round_chance(double chance) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.11e", chance);
    return strtod(digits, NULL);
}

struct pegs_odds pegs_odds_within(const struct pegs_puzzle *puzzle, uint64_t most_positions,
                                  const struct pegs_winnable *winnable, struct work *work) {
    const struct pegs_board *board = puzzle->board;
    struct pegs_goal goal = pegs_goal_in_class(board, puzzle->goal, puzzle->start);
    if (!goal.holes) {
        return (struct pegs_odds){.known = true};
    }
    struct search search = {
        .board = board,
        .goal = goal,
        .symmetries = pegs_symmetries_keeping(board, puzzle->start, goal.holes),
        .winnable = winnable,
        .most_positions = most_positions < MOST_POSITIONS ? most_positions : MOST_POSITIONS,
        .work = work,
    };
    double chance = chance_from(&search, puzzle->start);
    struct pegs_odds odds = {.known = true, .win_chance = pegs_round_chance(chance)};
    struct pegs_moves moves = pegs_moves_from(puzzle->start);
    for (int jump; !search.stopped && (jump = pegs_moves_next(board, &moves)) != PEGS_NO_JUMP;) {
        odds.winning_jumps += chance_from(&search, puzzle->start ^ board->flips[jump]) > 0;
    }
    odds = search.stopped ? (struct pegs_odds){0} : odds;
    odds.positions = (uint64_t)search.seen.count;
    pegs_set_free(&search.seen, work);
    work_free(work, search.chances);
    return odds;
}

bool pegs_odds_get_table(const struct pegs_puzzle *puzzle, struct work *work,
                         struct pegs_winnable *winnable) {
    struct pegs_goal goal = pegs_goal_in_class(puzzle->board, puzzle->goal, puzzle->start);
    return goal.pegs == 1 && pegs_count(puzzle->start) > MOST_PEGS_WITHOUT_TABLE &&
           pegs_winnable_get(puzzle->board, goal.holes, work, winnable);
}

struct pegs_odds pegs_odds(const struct pegs_puzzle *puzzle, struct work *work) {
    struct pegs_winnable winnable;
    bool has_table = pegs_odds_get_table(puzzle, work, &winnable);
    uint64_t most_positions = pegs_budget_left(puzzle->board, work) / PEGS_SEARCH_PRICE;
    struct pegs_odds odds =
        pegs_odds_within(puzzle, most_positions, has_table ? &winnable : NULL, work);
    pegs_budget_pay(puzzle->board, work, odds.positions * PEGS_SEARCH_PRICE);
    return odds;
}

#include "solver/pegs/generate/judge.h"

#include "solver/pegs/board/classes.h"
#include "solver/pegs/board/moves.h"

#include <math.h>

enum {
    MOST_LOST_POSITIONS = 1 << 21,
    MOST_POSITIONS_TO_CLEAR = 1 << 12, /* a larger set is sooner made anew */
    LOOKUP_PRICE = 4,                  /* in positions */
};

static struct pegs_puzzle puzzle_from(const struct pegs_judge *judge, pegs_position start) {
    return (struct pegs_puzzle){
        .board = judge->board, .start = start, .goal = pegs_goal_finish(judge->criteria->finish)};
}

static void begin_on(struct pegs_judge *judge, const struct pegs_puzzle *puzzle) {
    bool exists = pegs_odds_find_table(puzzle, judge->work, &judge->table);
    bool is_spared = exists && judge->table.is_large && !judge->uses_large_tables;
    judge->spared_a_table |= is_spared;
    judge->has_table = exists && !is_spared && pegs_winnable_build(&judge->table, judge->work);
    if (judge->lost.capacity > MOST_POSITIONS_TO_CLEAR) {
        pegs_set_free(&judge->lost, judge->work);
    }
    pegs_set_clear(&judge->lost);
}

/* NOLINTNEXTLINE(misc-no-recursion): each level takes a peg, so there are 64 at most. */
static bool can_win(struct pegs_judge *judge, pegs_position position, int pegs) {
    if (judge->has_table) {
        judge->positions += LOOKUP_PRICE;
        return pegs_winnable_has(&judge->table, position);
    }
    if (pegs <= judge->census->most_pegs) {
        return pegs_set_find(&judge->census->set, position) != PEGS_NOT_IN_SET;
    }
    if (judge->gave_up || pegs_set_find(&judge->lost, position) != PEGS_NOT_IN_SET) {
        return false;
    }
    judge->positions++;
    struct pegs_moves moves = pegs_moves_from(position);
    for (int jump; (jump = pegs_moves_next(judge->board, &moves)) != PEGS_NO_JUMP;) {
        if (can_win(judge, position ^ judge->board->flips[jump], pegs - 1)) {
            return true;
        }
    }
    judge->gave_up |= pegs_set_add_new(&judge->lost, position, MOST_LOST_POSITIONS, judge->work) ==
                      PEGS_NOT_IN_SET;
    return false;
}

static bool keeps_the_win(void *judge, pegs_position position) {
    return can_win(judge, position, pegs_count(position));
}

/* Stops as soon as they are more than `most`. */
static int count_winning_jumps(struct pegs_judge *judge, pegs_position start, double most) {
    int count = 0;
    struct pegs_moves moves = pegs_moves_from(start);
    for (int jump; count <= most && (jump = pegs_moves_next(judge->board, &moves)) >= 0;) {
        count += keeps_the_win(judge, start ^ judge->board->flips[jump]);
    }
    return count;
}

static double misfit_of_jumps(struct pegs_range range, int count) {
    return pegs_range_admits(range, count) ? 0 : fmax(range.least - count, count - range.most);
}

static double misfit_of_chance(struct pegs_range range, double chance) {
    if (pegs_range_admits(range, chance)) {
        return 0;
    }
    return 1 - (chance < range.least ? chance / range.least : range.most / chance);
}

struct pegs_judgement pegs_judge_start(struct pegs_judge *judge, pegs_position start,
                                       double most_misfit) {
    const struct pegs_judgement lost = {.misfit = INFINITY};
    const struct pegs_criteria *criteria = judge->criteria;
    judge->positions += LOOKUP_PRICE;
    if (!pegs_class_finishes(judge->board, start, criteria->finish)) {
        return lost;
    }
    struct pegs_puzzle puzzle = puzzle_from(judge, start);
    begin_on(judge, &puzzle);
    struct pegs_range jumps = criteria->winning_jumps;
    int count = count_winning_jumps(judge, start, jumps.asked ? jumps.most + most_misfit : 0);
    if (count == 0 || judge->gave_up) {
        return lost;
    }
    struct pegs_judgement judgement = {misfit_of_jumps(jumps, count), jumps.asked ? count : 0, 0};
    if (judgement.misfit > 0 || !criteria->win_chance.asked) {
        return judgement;
    }
    const struct pegs_winnable *table = judge->has_table ? &judge->table : NULL;
    struct pegs_odds odds = pegs_odds_within(&puzzle, UINT64_MAX, table, judge->work);
    judge->positions += odds.positions * (table ? LOOKUP_PRICE : 1);
    judge->gave_up |= !odds.known;
    judgement = (struct pegs_judgement){misfit_of_chance(criteria->win_chance, odds.win_chance),
                                        odds.winning_jumps, odds.win_chance};
    return odds.known ? judgement : lost;
}

struct pegs_game pegs_judge_win(struct pegs_judge *judge, pegs_position start) {
    struct pegs_puzzle puzzle = puzzle_from(judge, start);
    begin_on(judge, &puzzle);
    return pegs_first_game(judge->board, start, keeps_the_win, judge);
}

void pegs_judge_close(struct pegs_judge *judge) {
    pegs_set_free(&judge->lost, judge->work);
}

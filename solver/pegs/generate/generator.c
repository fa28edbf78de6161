#include "solver/pegs/generate/generator.h"

#include "solver/pegs/board/moves.h"
#include "solver/pegs/board/symmetry.h"
#include "solver/pegs/generate/backward.h"
#include "solver/pegs/generate/judge.h"
#include "solver/pegs/generate/symmetric.h"

#include <math.h>
#include <string.h>

/* A seed's puzzles depend on these, so they can never change. */
enum {
    MOST_PEGS_TO_SCATTER = 14,
    MOST_STARTS = 1 << 15, /* that one scattering or one climb tries */
    /* The same for winnable starts, which are fewer where each one's chance must be worked out. */
    MOST_WINNABLE_STARTS = 1024,
    MOST_SCATTERED_BY_CHANCE = 128,
    MOST_CLIMBED_BY_CHANCE = 24,
    MOST_PEGS_TO_MOVE = 2, /* in one step of a climb */
    /* Odds that were not asked for are given within both of these. */
    MOST_PEGS_FOR_UNASKED_ODDS = 16,
    MOST_POSITIONS_FOR_UNASKED_ODDS = 1 << 18,
};

/* These may be raised. */
enum { POSITIONS_FOR_A_PUZZLE = 1 << 24, POSITIONS_FOR_ALL_PUZZLES = 1 << 27 };

/* The search for one puzzle. */
struct draw {
    const struct pegs_generator *generator;
    struct prng prng;
    struct pegs_drawn *drawn;
    struct pegs_judge judge; /* which counts the positions of the whole search */
    uint64_t most_positions;
    uint64_t scattered_counts; /* bit n is set once n pegs have been scattered in vain */
    /* For the number of pegs in hand: */
    int aim_count;
    struct pegs_aim aims[PEGS_MAX_AIMS];
    uint64_t candidates[PEGS_MAX_SYMMETRIES]; /* the positions that each aim's symmetry allows */
    uint64_t all_candidates;
};

static bool may_go_on(const struct draw *draw) {
    return draw->judge.positions < draw->most_positions && !draw->judge.gave_up &&
           !work_failed(draw->generator->work);
}

static int most_winnable_starts(const struct draw *draw, int by_chance) {
    return draw->generator->criteria.win_chance.asked ? by_chance : MOST_WINNABLE_STARTS;
}

/* Returns the start's misfit, and makes it the drawn one if that is no more than `most_misfit`. */
static double try_start(struct draw *draw, pegs_position start, double most_misfit) {
    struct pegs_judgement judgement = pegs_judge_start(&draw->judge, start, most_misfit);
    if (judgement.misfit <= most_misfit) {
        draw->drawn->start = start;
        draw->drawn->winning_jumps = judgement.winning_jumps;
        draw->drawn->win_chance = judgement.win_chance;
    }
    return judgement.misfit;
}

static void draw_from_census(struct draw *draw, int pegs) {
    const struct pegs_supply *supply = &draw->generator->supply;
    const int *matches = supply->matches + supply->match_ends[pegs - 1];
    int count = supply->match_ends[pegs] - supply->match_ends[pegs - 1];
    int number = matches[prng_below(&draw->prng, (uint64_t)count)];
    draw->drawn->start = supply->census.set.positions[number];
    draw->drawn->winning_jumps = supply->census.entries[number].winning_jumps;
    draw->drawn->win_chance = pegs_round_chance(supply->census.entries[number].win_chance);
}

/* The number of one of the set bits, each as likely as another. */
static int draw_bit(struct draw *draw, uint64_t bits) {
    for (uint64_t skip = prng_below(&draw->prng, (uint64_t)pegs_count(bits)); skip > 0; skip--) {
        bits &= bits - 1;
    }
    return __builtin_ctzll(bits);
}

static void list_aims(struct draw *draw, int pegs) {
    const struct pegs_board *board = draw->generator->board;
    draw->aim_count = pegs_list_aims(board, &draw->generator->criteria, pegs, draw->aims);
    draw->all_candidates = 0;
    memset(draw->candidates, 0, sizeof draw->candidates);
    for (int i = 0; i < draw->aim_count; i++) {
        int symmetry = draw->aims[i].symmetry;
        if (symmetry && !draw->candidates[symmetry]) {
            draw->candidates[symmetry] = pegs_count_symmetric(board, symmetry, pegs);
            draw->all_candidates += draw->candidates[symmetry];
        }
    }
}

/* A symmetry comes up in proportion to the positions that have it. Otherwise the few starts that
 * a quarter turn allows would come up over and over. */
static int draw_symmetry(struct draw *draw) {
    int symmetry = 0;
    for (uint64_t rank = prng_below(&draw->prng, draw->all_candidates);
         rank >= draw->candidates[symmetry];) {
        rank -= draw->candidates[symmetry++];
    }
    return symmetry;
}

static struct pegs_aim draw_aim(struct draw *draw) {
    int symmetry = draw->generator->criteria.symmetric ? draw_symmetry(draw) : 0;
    struct pegs_aim aim;
    do {
        aim = draw->aims[prng_below(&draw->prng, (uint64_t)draw->aim_count)];
    } while (aim.symmetry != symmetry);
    return aim;
}

/* A random one of the holes, with its images under the aim's symmetry. */
static pegs_position draw_holes(struct draw *draw, struct pegs_aim aim, pegs_position among) {
    return pegs_cycle(draw->generator->board->symmetries[aim.symmetry], draw_bit(draw, among));
}

/* Fills random holes until there are so many pegs. 0 if the symmetry takes it past that. */
static pegs_position add_pegs(struct draw *draw, struct pegs_aim aim, pegs_position start,
                              int pegs) {
    pegs_position full = pegs_layout_full(&draw->generator->board->layout);
    while (pegs_count(start) < pegs) {
        start |= draw_holes(draw, aim, full & ~start);
    }
    return pegs_count(start) == pegs ? start : 0;
}

/* Each start is as likely as another. A start with several symmetries can be drawn in as many
 * ways, so it is kept only once in that many times, and else this returns 0. */
static pegs_position scatter(struct draw *draw, int pegs) {
    const struct pegs_board *board = draw->generator->board;
    if (!draw->generator->criteria.symmetric) {
        return add_pegs(draw, draw_aim(draw), 0, pegs);
    }
    pegs_position start = pegs_draw_symmetric(board, draw_symmetry(draw), pegs, &draw->prng);
    uint64_t ways = 0;
    for (int i = 1; i < board->symmetry_count; i++) {
        ways += draw->candidates[i] && pegs_permute(board->symmetries[i], start) == start;
    }
    return ways == 1 || (ways > 1 && prng_below(&draw->prng, ways) == 0) ? start : 0;
}

static bool draw_by_scattering(struct draw *draw, int pegs) {
    if (pegs > MOST_PEGS_TO_SCATTER || draw->scattered_counts & pegs_bit(pegs)) {
        return false;
    }
    draw->scattered_counts |= pegs_bit(pegs);
    double misfit = INFINITY;
    int winnable_left = most_winnable_starts(draw, MOST_SCATTERED_BY_CHANCE);
    for (int i = 0; misfit > 0 && i < MOST_STARTS && winnable_left > 0 && may_go_on(draw); i++) {
        pegs_position start = scatter(draw, pegs);
        misfit = start ? try_start(draw, start, 0) : INFINITY;
        winnable_left -= misfit < INFINITY;
    }
    return misfit == 0;
}

/* Moves a few of the drawn start's pegs at a time, and keeps each change that leaves it winnable
 * and no further from the criteria. */
static bool climb(struct draw *draw, struct pegs_aim aim, int pegs) {
    struct pegs_drawn *drawn = draw->drawn;
    double misfit = try_start(draw, drawn->start, INFINITY);
    int winnable_left = most_winnable_starts(draw, MOST_CLIMBED_BY_CHANCE);
    for (int i = 0; misfit > 0 && i < MOST_STARTS && winnable_left > 0 && may_go_on(draw); i++) {
        drawn->win.length = 0;
        pegs_position start = drawn->start;
        for (uint64_t moved = 1 + prng_below(&draw->prng, MOST_PEGS_TO_MOVE); moved > 0; moved--) {
            start &= ~draw_holes(draw, aim, drawn->start);
        }
        start = add_pegs(draw, aim, start, pegs);
        draw->judge.positions++;
        if (start && start != drawn->start) {
            double new_misfit = try_start(draw, start, misfit);
            winnable_left -= new_misfit < INFINITY;
            misfit = fmin(misfit, new_misfit);
        }
    }
    return misfit == 0;
}

/* Random play wins often only where it has few jumps to choose from. */
static int few_jumps_weight(struct pegs_range chance) {
    return chance.asked
               ? 2 * ((chance.least >= 1e-4) + (chance.least >= 1e-3) + (chance.least >= 1e-2))
               : 0;
}

static bool draw_by_playing_backwards(struct draw *draw, int pegs) {
    const struct pegs_generator *generator = draw->generator;
    const struct pegs_criteria *criteria = &generator->criteria;
    for (int level = 0; level < PEGS_BACKWARD_LEVELS && may_go_on(draw); level++) {
        struct pegs_aim aim = draw_aim(draw);
        struct pegs_backward_request request = {
            .finish = aim.finish,
            .pegs = pegs,
            .symmetry = aim.symmetry ? generator->board->symmetries[aim.symmetry] : NULL,
            .level = level,
            .few_jumps = few_jumps_weight(criteria->win_chance),
            .salt = prng_next(&draw->prng),
        };
        struct pegs_backward_result result =
            pegs_play_backwards(generator->board, &request, generator->work);
        draw->judge.positions += result.positions + 1;
        if (result.start) {
            *draw->drawn = (struct pegs_drawn){.start = result.start, .win = result.win};
            bool any_will_do = !criteria->winning_jumps.asked && !criteria->win_chance.asked;
            return any_will_do || climb(draw, aim, pegs);
        }
    }
    return false;
}

static bool attempt(struct draw *draw) {
    const struct pegs_generator *generator = draw->generator;
    int pegs = draw_bit(draw, generator->supply.peg_counts);
    *draw->drawn = (struct pegs_drawn){0};
    if (pegs <= generator->supply.census.most_pegs) {
        draw_from_census(draw, pegs);
        return true;
    }
    list_aims(draw, pegs);
    return draw_by_scattering(draw, pegs) || draw_by_playing_backwards(draw, pegs);
}

/* No table is used for the odds here, so whether they are known never depends on the settings. */
static void describe(struct draw *draw, bool wants_win) {
    const struct pegs_generator *generator = draw->generator;
    struct pegs_drawn *drawn = draw->drawn;
    drawn->jumps = pegs_legal_jump_count(generator->board, drawn->start);
    if (drawn->win_chance == 0 && pegs_count(drawn->start) <= MOST_PEGS_FOR_UNASKED_ODDS) {
        struct pegs_puzzle puzzle = {.board = generator->board,
                                     .start = drawn->start,
                                     .goal = pegs_goal_finish(generator->criteria.finish)};
        struct pegs_odds odds =
            pegs_odds_within(&puzzle, MOST_POSITIONS_FOR_UNASKED_ODDS, NULL, generator->work);
        draw->judge.positions += odds.positions;
        drawn->win_chance = odds.win_chance;
        drawn->winning_jumps = odds.known ? odds.winning_jumps : drawn->winning_jumps;
    }
    if (wants_win && drawn->win.length == 0) {
        drawn->win = pegs_judge_win(&draw->judge, drawn->start);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): the second call spares no table, and so is the last. */
enum pegs_draw_outcome pegs_generator_draw(struct pegs_generator *generator, struct prng prng,
                                           bool wants_win, struct pegs_drawn *drawn) {
    uint64_t left = generator->positions_left;
    bool is_short = left < POSITIONS_FOR_A_PUZZLE;
    struct draw draw = {
        .generator = generator,
        .prng = prng,
        .drawn = drawn,
        .judge = {.board = generator->board,
                  .criteria = &generator->criteria,
                  .census = &generator->supply.census,
                  .work = generator->work,
                  .uses_large_tables = generator->uses_large_tables},
        .most_positions = is_short ? left : POSITIONS_FOR_A_PUZZLE,
    };
    bool found = false;
    while (!found && may_go_on(&draw)) {
        found = attempt(&draw);
    }
    if (found) {
        describe(&draw, wants_win);
    }
    pegs_judge_close(&draw.judge);
    if (draw.judge.spared_a_table && (!found || draw.judge.gave_up)) {
        generator->uses_large_tables = true;
        generator->positions_left = POSITIONS_FOR_ALL_PUZZLES;
        return pegs_generator_draw(generator, prng, wants_win, drawn);
    }
    generator->positions_left -= draw.judge.positions < left ? draw.judge.positions : left;
    if (draw.judge.gave_up) {
        return PEGS_DRAW_NOT_JUDGED;
    }
    return found ? PEGS_DRAWN : is_short ? PEGS_DRAW_TOO_MANY : PEGS_DRAW_NOT_FOUND;
}

bool pegs_generator_open(struct pegs_generator *generator, const struct pegs_board *board,
                         const struct pegs_criteria *criteria, struct work *work) {
    *generator = (struct pegs_generator){.board = board,
                                         .criteria = *criteria,
                                         .work = work,
                                         .positions_left = POSITIONS_FOR_ALL_PUZZLES};
    return pegs_supply_find(board, criteria, work, &generator->supply);
}

void pegs_generator_close(struct pegs_generator *generator) {
    pegs_supply_free(&generator->supply, generator->work);
}

static void add_range(struct prng_key *key, struct pegs_range range) {
    double ends[2] = {range.least, range.most};
    uint64_t bits[2] = {0};
    _Static_assert(sizeof ends == sizeof bits, "a double has 64 bits");
    if (range.asked) {
        memcpy(bits, ends, sizeof bits);
    }
    prng_key_add(key, bits[0]);
    prng_key_add(key, bits[1]);
}

struct prng_key pegs_generator_key(const struct pegs_generator *generator) {
    const struct pegs_board *board = generator->board;
    const struct pegs_criteria *criteria = &generator->criteria;
    struct prng_key key = {0};
    prng_key_add(&key, (uint64_t)board->layout.holes);
    for (int i = 0; i < board->jump_count; i++) {
        prng_key_add(&key, board->flips[i]);
    }
    prng_key_add(&key, pegs_goal_finish(criteria->finish).holes);
    prng_key_add(&key, generator->supply.peg_counts);
    prng_key_add(&key, criteria->symmetric);
    add_range(&key, criteria->winning_jumps);
    add_range(&key, criteria->win_chance);
    return key;
}

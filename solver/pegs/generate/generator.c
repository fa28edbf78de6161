#include "solver/pegs/generate/generator.h"

#include "solver/pegs/generate/backward.h"
#include "solver/pegs/generate/judge.h"
#include "solver/pegs/generate/legal.h"

#include <string.h>

/* A seed's puzzles depend on these, so they can never change. */
enum {
    MOST_PEGS_TO_SCATTER = 14, /* unless the criteria need every start judged in any case */
    MOST_SCATTERINGS = 1 << 15,
    /* After so many winnable starts that do not fit, playing backwards is the better hope. */
    MOST_UNFIT_SCATTERINGS = 1024,
    MOST_UNFIT_SCATTERINGS_BY_CHANCE = 128,
    /* Odds that were not asked for are given within both of these. */
    MOST_PEGS_FOR_UNASKED_ODDS = 16,
    MOST_POSITIONS_FOR_UNASKED_ODDS = 1 << 18,
};

/* Attempts to play backwards take turns among these, so that hard and easy starts are both met. */
static const int LIKINGS_FOR_FEW_JUMPS[] = {0, 2, 4, 6};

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
    size_t backward_attempts;
    int aim_count;
    struct pegs_aim aims[PEGS_MAX_AIMS]; /* for the number of pegs in hand */
};

static bool may_go_on(const struct draw *draw) {
    return draw->judge.positions < draw->most_positions && !draw->judge.gave_up &&
           !work_failed(draw->generator->work);
}

static bool asks_for_odds(const struct pegs_criteria *criteria) {
    return criteria->winning_jumps.asked || criteria->win_chance.asked;
}

static enum pegs_judgement try_start(struct draw *draw, pegs_position start) {
    struct pegs_drawn *drawn = draw->drawn;
    drawn->start = start;
    return pegs_judge_start(&draw->judge, start, &drawn->winning_jumps, &drawn->win_chance);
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

static struct pegs_aim draw_aim(struct draw *draw) {
    return draw->aims[prng_below(&draw->prng, (uint64_t)draw->aim_count)];
}

/* Fills random holes, each with its images, until there are so many pegs or more. */
static pegs_position scatter(struct draw *draw, int pegs) {
    const struct pegs_board *board = draw->generator->board;
    const uint8_t *symmetry = board->symmetries[draw_aim(draw).symmetry];
    pegs_position start = 0;
    for (int placed = 0; placed < pegs;) {
        int hole = (int)prng_below(&draw->prng, (uint64_t)board->layout.holes);
        for (; !(start & pegs_bit(hole)); hole = symmetry[hole], placed++) {
            start |= pegs_bit(hole);
        }
    }
    return start;
}

static bool draw_by_scattering(struct draw *draw, int pegs) {
    const struct pegs_criteria *criteria = &draw->generator->criteria;
    if ((pegs > MOST_PEGS_TO_SCATTER && !asks_for_odds(criteria)) ||
        draw->scattered_counts & pegs_bit(pegs)) {
        return false;
    }
    draw->scattered_counts |= pegs_bit(pegs);
    int unfit_left =
        criteria->win_chance.asked ? MOST_UNFIT_SCATTERINGS_BY_CHANCE : MOST_UNFIT_SCATTERINGS;
    for (int i = 0; i < MOST_SCATTERINGS && unfit_left > 0 && may_go_on(draw); i++) {
        pegs_position start = scatter(draw, pegs);
        enum pegs_judgement judgement =
            pegs_count(start) == pegs ? try_start(draw, start) : PEGS_START_LOST;
        if (judgement == PEGS_START_FIT) {
            return true;
        }
        unfit_left -= judgement == PEGS_START_UNFIT;
    }
    return false;
}

static bool draw_by_playing_backwards(struct draw *draw, int pegs) {
    const struct pegs_generator *generator = draw->generator;
    size_t likings = sizeof LIKINGS_FOR_FEW_JUMPS / sizeof *LIKINGS_FOR_FEW_JUMPS;
    struct pegs_backward_request request = {
        .pegs = pegs, .few_jumps = LIKINGS_FOR_FEW_JUMPS[draw->backward_attempts++ % likings]};
    struct pegs_backward_result result = {0};
    while (!result.count && request.level < PEGS_BACKWARD_LEVELS && may_go_on(draw)) {
        struct pegs_aim aim = draw_aim(draw);
        request.finish = aim.finish;
        request.symmetry = aim.symmetry ? generator->board->symmetries[aim.symmetry] : NULL;
        request.salt = prng_next(&draw->prng);
        pegs_play_backwards(generator->board, &request, generator->work, &result);
        draw->judge.positions += result.positions + 1;
        request.level++;
    }
    for (int i = 0; i < result.count && may_go_on(draw); i++) {
        *draw->drawn = (struct pegs_drawn){.start = result.starts[i], .win = result.wins[i]};
        if (!asks_for_odds(&generator->criteria) ||
            try_start(draw, result.starts[i]) == PEGS_START_FIT) {
            return true;
        }
    }
    return false;
}

static bool attempt(struct draw *draw) {
    const struct pegs_generator *generator = draw->generator;
    uint64_t counts = generator->supply.peg_counts;
    for (uint64_t skip = prng_below(&draw->prng, (uint64_t)pegs_count(counts)); skip > 0; skip--) {
        pegs_take_lowest(&counts);
    }
    int pegs = pegs_take_lowest(&counts);
    *draw->drawn = (struct pegs_drawn){0};
    if (pegs <= generator->supply.census.most_pegs) {
        draw_from_census(draw, pegs);
        return true;
    }
    draw->aim_count = pegs_list_aims(generator->board, &generator->criteria, pegs, draw->aims);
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
                  .work = generator->work},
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

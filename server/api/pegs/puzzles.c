/* GET /pegs/puzzles */
#include "server/render/pegs/puzzles.h"

#include "server/api/draws.h"
#include "server/api/pegs/puzzle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_IN_A_PAGE = 1000,
    /* Up to so many puzzles of up to so many pegs take milliseconds, if any puzzle will do. */
    FEW_PUZZLES = 50,
    FEW_PEGS = 12,
    FEW_HOLES = 15, /* on a board so small, every request takes milliseconds */
    SENTENCE_BYTES = 160,
};

struct query {
    struct pegs_query puzzle;
    struct pegs_criteria criteria;
    struct draws draws;
};

static bool read_whole_range(struct params *params, enum parameter parameter,
                             const char *can_be_had, struct pegs_range *range) {
    struct count_range counts = {0};
    if (!draws_read_range(params, parameter, can_be_had, &counts)) {
        return false;
    }
    *range = (struct pegs_range){params_has(params, parameter), (double)count_clamp(&counts.least),
                                 (double)count_clamp(&counts.most)};
    return true;
}

static bool read_pegs(struct params *params, const struct named_layout *named,
                      struct pegs_range *range) {
    /* On these boards the usual number can always be had, so naming it changes nothing. */
    if (!params_has(params, PARAM_PEGS) && named->shape &&
        named->layout.holes > PEGS_USUAL_PUZZLE_PEGS) {
        params_spell_number(params, PARAM_PEGS, PEGS_USUAL_PUZZLE_PEGS);
    }
    char can_be_had[SENTENCE_BYTES];
    snprintf(can_be_had, sizeof can_be_had,
             "A puzzle has at least 2 pegs, and fewer than the board's %d holes.",
             named->layout.holes);
    return read_whole_range(params, PARAM_PEGS, can_be_had, range);
}

static bool read_winning_jumps(struct params *params, struct pegs_range *range) {
    static const char can_be_had[] = "Every puzzle can be won, so it has 1 winning jump or more.";
    return read_whole_range(params, PARAM_WINNING_JUMPS, can_be_had, range) &&
           (!range->asked || range->most >= 1 ||
            params_refuse(params, PARAM_WINNING_JUMPS, "cannot be had. %s", can_be_had));
}

/* Reads a decimal number such as 0.002 or 2e-3, and moves past it and the spaces around it. */
static bool take_decimal(const char **text, double *value) {
    const char *start = *text + strspn(*text, " ");
    char *end = NULL;
    *value = strtod(start, &end);
    *text = end + strspn(end, " ");
    return end > start && *start != '-' && start + strspn(start, "0123456789.eE+-") >= end;
}

/* The fewest digits that read back as the same number. */
static void spell_decimal(char *out, size_t size, double value) {
    for (int digits = 1; digits <= 17; digits++) {
        snprintf(out, size, "%.*g", digits, value);
        if (strtod(out, NULL) == value) {
            return;
        }
    }
}

static bool read_win_chance(struct params *params, struct pegs_range *range) {
    static const char can_be_had[] = "A puzzle's chance is above 0 and at most 1.";
    struct text text = params_text(params, PARAM_WIN_CHANCE);
    if (!text.bytes) {
        return true;
    }
    const char *rest = text.bytes;
    range->asked = take_decimal(&rest, &range->least);
    range->most = range->least;
    if (range->asked && *rest == '-') {
        rest++;
        range->asked = take_decimal(&rest, &range->most);
    }
    const char *fault = !range->asked || rest != text.bytes + text.length
                            ? "is not a range such as 0.001-0.01"
                        : range->least > range->most ? "is reversed: put the smaller number first"
                        : range->most == 0 || range->most > 1 ? "cannot be had"
                                                              : NULL;
    if (fault) {
        return params_refuse(params, PARAM_WIN_CHANCE, "%s. %s", fault, can_be_had);
    }
    char ends[2][32];
    char spelling[sizeof ends];
    spell_decimal(ends[0], sizeof ends[0], range->least);
    spell_decimal(ends[1], sizeof ends[1], range->most);
    snprintf(spelling, sizeof spelling, "%s-%s", ends[0], ends[1]);
    params_spell(params, PARAM_WIN_CHANCE, spelling);
    return true;
}

static bool read_query(struct call *call, void *into) {
    struct query *query = into;
    struct params *params = &call->params;
    struct pegs_criteria *criteria = &query->criteria;
    if (!pegs_read_board(params, &query->puzzle.named) ||
        !pegs_read_finish(params, &query->puzzle) ||
        !read_pegs(params, &query->puzzle.named, &criteria->pegs) ||
        !read_win_chance(params, &criteria->win_chance) ||
        !read_winning_jumps(params, &criteria->winning_jumps) ||
        !params_bool(params, PARAM_SYMMETRIC, &criteria->symmetric) ||
        !draws_read(call, MOST_IN_A_PAGE, &query->draws)) {
        return false;
    }
    criteria->finish = query->puzzle.finish;
    bool is_quick = draws_expected(&query->draws) <= FEW_PUZZLES &&
                    criteria->pegs.most <= FEW_PEGS && !criteria->win_chance.asked &&
                    !criteria->winning_jumps.asked;
    call->cost = is_quick || query->puzzle.named.layout.holes <= FEW_HOLES ? COST_QUICK : COST_FULL;
    return true;
}

static void refuse_range(struct params *params, enum parameter parameter,
                         struct pegs_nearest nearest) {
    if (nearest.below > 0 && nearest.above > 0) {
        params_refuse(params, parameter,
                      "fits none of the puzzles that the other parameters allow. The nearest that "
                      "can be had are %.12g and %.12g.",
                      nearest.below, nearest.above);
    } else {
        params_refuse(params, parameter,
                      "fits none of the puzzles that the other parameters allow. The %s that can "
                      "be had is %.12g.",
                      nearest.below > 0 ? "most" : "least", nearest.below + nearest.above);
    }
}

static void refuse_criteria(struct params *params, const struct pegs_generator *generator) {
    const struct pegs_supply *supply = &generator->supply;
    if (supply->most_pegs < 2 && generator->board->jump_count == 0) {
        params_refuse(params, PARAM_LAYOUT, "has no puzzles: a jump needs three holes in a line.");
    } else if (supply->most_pegs < 2) {
        params_refuse(params, PARAM_FINISH,
                      "has no puzzles, since no jump lands there: choose another hole.");
    } else if (supply->unmet == PEGS_CRITERION_PEGS) {
        params_refuse(params, PARAM_PEGS,
                      "cannot be had: a puzzle on this board%s has at least 2 pegs and at most %d.",
                      params_has(params, PARAM_FINISH) ? " with this finish" : "",
                      supply->most_pegs);
    } else if (supply->unmet == PEGS_CRITERION_SYMMETRIC) {
        params_refuse(params, PARAM_SYMMETRIC, "cannot be had: %s.",
                      generator->board->symmetry_count == 1
                          ? "this board has no reflection or rotation, so leave it out"
                          : "no such start can be won, so change pegs or finish, or leave it out");
    } else {
        refuse_range(params,
                     supply->unmet == PEGS_CRITERION_WIN_CHANCE ? PARAM_WIN_CHANCE
                                                                : PARAM_WINNING_JUMPS,
                     supply->nearest[supply->unmet]);
    }
}

static void give_up(struct call *call, const struct draws *draws, const struct draw *draw,
                    enum pegs_draw_outcome outcome) {
    const char *id = draw->id.text;
    if (outcome == PEGS_DRAW_TOO_MANY) {
        problem_set(&call->problem, PROBLEM_TOO_LARGE,
                    "The search for this page ran out at puzzle %s. Use %s of up to %d.", id,
                    draws->distinct ? "an offset + limit" : "a limit", draw->found);
    } else if (outcome == PEGS_DRAW_NOT_JUDGED) {
        problem_set(&call->problem, PROBLEM_TOO_LARGE,
                    "The search for puzzle %s met a start with too many positions ahead to judge. "
                    "Ask for fewer pegs, or leave out win_chance and winning_jumps.",
                    id);
    } else {
        problem_set(&call->problem, PROBLEM_TOO_LARGE,
                    "The search for puzzle %s ran out: such puzzles are very rare, or too hard to "
                    "judge, or there are none. Widen a range, or ask for fewer pegs.%s",
                    id, draw->found ? " The puzzles before it can be had with a lower limit." : "");
    }
}

struct source {
    struct puzzle_source source;
    struct call *call;
    const struct draws *draws;
    const struct pegs_subject *subject;
    struct pegs_generator *generator;
    struct pegs_drawn drawn;
};

static bool draw_puzzle(struct puzzle_source *from, const struct draw *draw, struct prng prng,
                        uint64_t *fingerprint) {
    struct source *source = (struct source *)from;
    enum pegs_draw_outcome outcome =
        pegs_generator_draw(source->generator, prng,
                            source->draws->parts.solution && draw->may_be_sent, &source->drawn);
    if (outcome != PEGS_DRAWN && !work_failed(&source->call->work)) {
        give_up(source->call, source->draws, draw, outcome);
    }
    *fingerprint = source->drawn.start;
    return outcome == PEGS_DRAWN && !work_failed(&source->call->work);
}

static bool write_puzzle(struct puzzle_source *from, const struct draw *draw) {
    const struct source *source = (struct source *)from;
    (source->call->format == FORMAT_TEXT ? pegs_drawn_text : pegs_drawn_json)(
        &source->call->out, source->subject, draw->id.text, &source->drawn, source->draws->parts);
    return true;
}

static void write_page(struct call *call, const struct draws *draws,
                       const struct pegs_subject *subject, struct pegs_generator *generator) {
    struct json summary = {0};
    if (call->format == FORMAT_JSON) {
        summary = pegs_puzzles_summary(subject, &call->work);
    } else if (call->format == FORMAT_TEXT && !draws->parts.prompt) {
        pegs_title_text(&call->out, subject);
    }
    struct source source = {{pegs_generator_key(generator), DRAWS_MOST, draw_puzzle, write_puzzle},
                            call,
                            draws,
                            subject,
                            .generator = generator};
    draws_answer(call, draws, summary, &source.source);
}

static void answer(struct call *call, const void *from) {
    const struct query *query = from;
    struct pegs_subject subject = pegs_subject_open(&query->puzzle, &call->work);
    if (!subject.puzzle.board) {
        return;
    }
    struct pegs_generator generator;
    if (pegs_generator_open(&generator, subject.puzzle.board, &query->criteria, &call->work)) {
        if (generator.supply.peg_counts) {
            write_page(call, &query->draws, &subject, &generator);
        } else {
            refuse_criteria(&call->params, &generator);
        }
    }
    pegs_generator_close(&generator);
    pegs_subject_close(&subject, &call->work);
}

const struct route pegs_puzzles_route = {
    .path = "/pegs/puzzles",
    .formats = LIST_FORMATS,
    .lifetime = LIFETIME_FOREVER,
    .parameters = PEGS_BOARD_PARAMETERS | TAKES(FINISH) | TAKES(PEGS) | TAKES(WIN_CHANCE) |
                  TAKES(WINNING_JUMPS) | TAKES(SYMMETRIC) | DRAW_PARAMETERS,
    .query_size = sizeof(struct query),
    .read = read_query,
    .answer = answer,
};

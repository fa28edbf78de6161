#include "server/api/check.h"

#include <stdio.h>

bool check_read_options(struct call *call, struct move_puzzle puzzle, int places,
                        struct check_options *options) {
    static const char *const on_fault[] = {"stop", "skip", NULL};
    int skips = false;
    if (!body_moves_read_options(&call->params, puzzle, places, &options->reading) ||
        !params_word(&call->params, PARAM_ON_FAULT, on_fault, &skips) ||
        !params_bool(&call->params, PARAM_STEPS, &options->keeps_steps)) {
        return false;
    }
    options->skips_faults = skips;
    if (options->keeps_steps && call->cost < COST_QUICK) {
        call->cost = COST_QUICK;
    }
    return true;
}

static int32_t shifted(struct written_place place, int shift) {
    return place.spelling == SPELT_AS_NUMBER && place.number != MOVE_UNNAMED ? place.number + shift
                                                                             : place.number;
}

/* `shift` is added to the places that were written as numbers. */
static struct claimed_move claim(const struct written_move *move, int shift) {
    return (struct claimed_move){shifted(move->from, shift), shifted(move->over, shift),
                                 shifted(move->to, shift), move->disk};
}

static bool names_zero(const struct written_move *move) {
    struct claimed_move shifted_up = claim(move, 1);
    return (move->from.number == 0 && shifted_up.from) ||
           (move->over.number == 0 && shifted_up.over) || (move->to.number == 0 && shifted_up.to);
}

/* The base is never guessed, but a fault that looks like the wrong one says so. */
static const char *advice_on_base(const struct check *check, const struct written_move *move) {
    int base = check->options->reading.base;
    struct claimed_move in_other_base = claim(move, base ? 1 : -1);
    bool would_be_legal = check->replay.moves_played == 0 &&
                          !check->game->rules->judge(check->game->game, &in_other_base);
    if (would_be_legal || (base == 1 && names_zero(move))) {
        return base ? " If the list counts from 0, add base=0 to the query."
                    : " If the list counts from 1, use base=1.";
    }
    return "";
}

static void describe_first_fault(struct check *check, const struct written_move *written,
                                 const struct claimed_move *move, int fault) {
    struct complaint why;
    check->game->explain_fault(
        check->game->game, &(struct fault){fault, written, move, &check->options->reading}, &why);
    snprintf(check->fault_detail, sizeof check->fault_detail, "%s%s%s", why.text,
             advice_on_base(check, written),
             fault <= check->game->last_fault_of_form ? body_moves_advice(check->call) : "");
    check->grading.fault =
        (struct body_note){written->line, written_move_column(written), check->fault_detail};
    check->grading.fault_move = check->replay.moves_read;
    check->grading.fault_kind = fault;
}

static bool take_move(void *context, const struct written_move *written) {
    struct check *check = context;
    struct claimed_move move = claim(written, 0);
    int fault = replay_move(&check->replay, &move, written->line);
    if (fault && check->replay.faults == 1) {
        describe_first_fault(check, written, &move, fault);
    }
    return !fault || check->replay.skips_faults;
}

static enum answer_outcome outcome_of_stop(enum stop stop) {
    return stop == STOP_UNREADABLE ? OUTCOME_UNREADABLE : OUTCOME_BROKEN_OFF;
}

bool check_replay(struct check *check, struct call *call, const struct check_options *options,
                  const struct checked_game *game) {
    struct text body = call_body(call);
    check->call = call;
    check->options = options;
    check->game = game;
    check->replay = (struct replay){game->rules, game->game, &call->work, options->skips_faults,
                                    .keeps_steps = options->keeps_steps};
    check->grading = (struct grading){&check->replay, .fault_codes = game->fault_codes};
    const struct moves_report *report = &check->report;
    if (!body_moves_read(call, body, &options->reading,
                         &(struct move_receiver){game->notation, take_move, check},
                         &check->report)) {
        call->grade.outcome = outcome_of_stop(report->stop);
        return false;
    }
    static const char *const stop_codes[] = {[STOP_UNREADABLE] = "unreadable",
                                             [STOP_NO_ANSWER] = "no_answer",
                                             [STOP_CUT_SHORT] = "cut_short"};
    check->replay.moves_read += report->untaken;
    check->grading.stop_code = stop_codes[report->stop];
    check->grading.skipped_lines = report->skipped_lines;
    check->grading.skipped_count = report->skipped_count;
    check->grading.stopped =
        (struct body_note){.line = report->flaw_line, .detail = report->flaw.text};
    if (options->keeps_steps && check->replay.moves_judged > REPLAY_MAX_STEPS) {
        return problem_set(&call->problem, PROBLEM_TOO_LARGE,
                           "The answer has %u steps, and steps=true lists %d at most. Leave steps "
                           "out: the grade is the same.",
                           check->replay.moves_judged, REPLAY_MAX_STEPS);
    }
    return !work_failed(&call->work);
}

void check_close(struct check *check) {
    replay_free(&check->replay);
}

void check_sum_up(const struct check *check, struct call *call, bool solved, bool optimal,
                  struct share score) {
    call->grade.score = score;
    if (solved) {
        call->grade.outcome = optimal ? OUTCOME_OPTIMAL : OUTCOME_SOLVED;
    } else if (check->replay.faults) {
        call->grade.outcome = OUTCOME_ILLEGAL;
    } else {
        call->grade.outcome =
            check->grading.stopped.line ? outcome_of_stop(check->report.stop) : OUTCOME_UNFINISHED;
    }
}

#include "server/api/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct replay {
    const struct referee *referee;
    int base;
    struct check *check;
};

struct check_numeral check_numeral(int32_t number) {
    struct check_numeral numeral;
    snprintf(numeral.text, sizeof numeral.text,
             abs(number) == WRITTEN_LARGEST ? "%d or beyond" : "%d", number);
    return numeral;
}

static bool is_zero(struct written_place place) {
    return place.numeral && place.number == 0;
}

static void read_in_other_base(struct written_place *place, int base) {
    if (place->numeral && place->number != WRITTEN_ABSENT) {
        place->number += base ? 1 : -1;
    }
}

/* The base is never guessed, but a fault that looks like the wrong one says so. */
static const char *base_advice(const struct replay *replay, struct written_move move) {
    int base = replay->base;
    bool zero = base == 1 && (is_zero(move.from) || is_zero(move.over) || is_zero(move.to));
    read_in_other_base(&move.from, base);
    read_in_other_base(&move.over, base);
    read_in_other_base(&move.to, base);
    struct complaint unused;
    bool mended = replay->check->grading.moves_played == 0 &&
                  !replay->referee->judge(replay->referee->game, &move, &unused);
    if (zero || mended) {
        return base ? " If the list counts from 0, add base=0 to the query."
                    : " If the list counts from 1, use base=1.";
    }
    return base ? "" : " (This message counts from 1, where the list counts from 0.)";
}

static void take_move(void *context, const struct written_move *move) {
    const struct replay *replay = context;
    struct check *check = replay->check;
    check->grading.moves_read++;
    if (check->grading.fault.code) {
        return;
    }
    struct complaint why;
    const char *code = replay->referee->judge(replay->referee->game, move, &why);
    if (code) {
        snprintf(check->detail, sizeof check->detail, "%s%s%s", why.text,
                 base_advice(replay, *move), check->reading.advice);
        check->grading.fault = (struct fault){code, move->line, check->detail};
    } else {
        replay->referee->play(replay->referee->game, move);
        check->grading.moves_played++;
    }
}

bool check_replay(struct call *call, const struct reading_options *options,
                  const struct referee *referee, struct check *check) {
    struct text body = {buffer_string(&call->body), call->body.length};
    struct replay replay = {referee, options->base, check};
    *check = (struct check){0};
    if (!reading_run(call, body, options,
                     &(struct move_receiver){referee->layout, take_move, &replay},
                     &check->reading)) {
        return false;
    }
    check->grading.skipped_lines = check->reading.report.skipped_lines;
    check->grading.skipped_count = check->reading.report.skipped_count;
    return true;
}

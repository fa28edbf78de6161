#include "solver/replay.h"

enum { FIRST_CAPACITY = 64 };

static void keep_step(struct replay *replay, struct replay_step step) {
    uint32_t index = replay->moves_judged;
    if (index >= REPLAY_MAX_STEPS || work_failed(replay->work)) {
        return;
    }
    if (index == replay->step_capacity) {
        uint32_t capacity = index ? 2 * index : FIRST_CAPACITY;
        struct replay_step *steps = work_resize(replay->work, replay->steps, capacity, sizeof step);
        if (!steps) {
            return;
        }
        replay->steps = steps;
        replay->step_capacity = capacity;
    }
    replay->steps[index] = step;
}

int replay_move(struct replay *replay, struct claimed_move *move, uint32_t line) {
    replay->moves_read++;
    if (replay->faults && !replay->skips_faults) {
        return FAULT_NONE;
    }
    int fault = replay->rules->judge(replay->game, move);
    if (replay->keeps_steps) {
        keep_step(replay, (struct replay_step){*move, line, fault});
    }
    replay->moves_judged++;
    if (fault) {
        replay->faults++;
    } else {
        replay->rules->play(replay->game, move, replay->moves_read);
        replay->moves_played++;
    }
    return fault;
}

void replay_free(struct replay *replay) {
    work_free(replay->work, replay->steps);
    replay->steps = NULL;
}

/* What the two check routes share: their options, and the replay of a body's moves. */
#pragma once

#include "server/api/reading.h"
#include "server/render/grading.h"

#define CHECK_PARAMETERS (TAKES(ON_FAULT) | TAKES(STEPS))

struct check_options {
    struct reading_options reading;
    bool skips_faults, keeps_steps;
};

/* Call it once the call has the cost of its puzzle. */
bool check_read_options(struct call *call, struct check_options *options);

/* All that a check needs to know of a puzzle. */
struct checked_game {
    const struct pegs_layout *layout; /* NULL for Hanoi */
    const struct game_rules *rules;
    void *game;
    const char *const *fault_codes;
    void (*explain_fault)(const void *game, const struct claimed_move *move, int fault,
                          struct complaint *why);
};

struct check {
    const struct check_options *options;
    const struct checked_game *game;
    struct replay replay;
    struct reading_result reading;
    struct grading grading; /* points into the rest */
    char fault_detail[2 * COMPLAINT_BYTES];
};

/* Reads the call's body and plays its moves. False after setting the problem, or if the work
 * failed. Either way, end with check_close. */
bool check_replay(struct check *check, struct call *call, const struct check_options *options,
                  const struct checked_game *game);
void check_close(struct check *check);

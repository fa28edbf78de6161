/* Grades an answer to a peg solitaire puzzle: its rules for a replay, and how far it kept a win. */
#pragma once

#include "solver/pegs/review.h"
#include "solver/replay.h"

/* A jump has the first of these that applies. */
enum pegs_fault {
    PEGS_NO_SUCH_HOLE = FAULT_NONE + 1,
    PEGS_NOT_IN_LINE,
    PEGS_NO_PEG,
    PEGS_NOTHING_TO_JUMP,
    PEGS_HOLE_TAKEN,
};

/* A game in progress. */
struct pegs_play {
    const struct pegs_puzzle *puzzle;
    pegs_position position;
    struct pegs_game played;
    uint32_t numbers[PEGS_MAX_HOLES]; /* of the jumps played, in the answer */
};

/* For a `struct pegs_play`. */
extern const struct game_rules pegs_game_rules;

/* The jump that a move means, by its landing or else by the hole that it passes; or NULL. */
const struct pegs_jump *pegs_claimed_jump(const struct pegs_board *board,
                                          const struct claimed_move *move);

struct pegs_grade {
    bool solved;
    struct pegs_review review;
    int64_t lost_by, lost_at; /* as in the review, but numbered as in the answer */
    struct share progress, score;
};

/* An answer that `broke_off` is never solved. Void if the work failed. */
struct pegs_grade pegs_grade(const struct pegs_play *play, const struct replay *replay,
                             bool broke_off);

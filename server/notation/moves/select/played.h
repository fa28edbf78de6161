/* The moves that a list plays, kept so that other moves can be looked up among them. */
#pragma once

#include "server/notation/moves/mention.h"

struct move_array {
    struct plain_move {
        int16_t from, over, to, disk; /* 0 for what is not named */
    } * moves;
    uint32_t count, capacity;
};

struct played {
    struct parser *parser;
    uint64_t comparisons; /* that are left, so that no text takes quadratic time */
    struct stretch list;
    struct resolution resolution; /* of the list */
    struct move_array moves, sought;
};

static inline struct played played_start(struct parser *parser, size_t text_length) {
    enum { FEWEST_COMPARISONS = 1 << 16, MORE_FOR_A_BYTE = 64 };
    return (struct played){parser,
                           .comparisons = FEWEST_COMPARISONS + MORE_FOR_A_BYTE * text_length};
}

/* Plays the list from the start, unless it is the one that was played last. */
const struct resolution *played_set(struct played *played, struct stretch list);

/* Makes the mention, and those chained to it, the moves to look for. False if they are unclear. */
bool played_seek_mention(struct played *played, const struct mention *mention);

/* Whether those moves are played in a row, beginning with one from `first` to `last`, counted from
 * 0. False too once the comparisons are used up. */
bool played_has(struct played *played, int64_t first, int64_t last);

/* Whether one list is the other, or a stretch of it. */
bool played_repeats(struct played *played, struct stretch part, struct stretch whole);

/* Plays moves from the start, as far as they are legal, and keeps nothing. */
struct resolution played_out(const struct parser *parser, struct stretch moves, bool swaps_disks);

void played_free(struct played *played);

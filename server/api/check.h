/* Replays a body's moves, for either puzzle's check route. */
#pragma once

#include "server/api/reading.h"
#include "server/render/grading.h"

struct referee {
    const struct pegs_layout *layout; /* NULL for Hanoi */
    /* The code of the move's first fault, with the reason; or NULL. Changes nothing. */
    const char *(*judge)(void *game, const struct written_move *move, struct complaint *why);
    void (*play)(void *game, const struct written_move *move);
    void *game;
};

struct check {
    struct grading grading; /* all but `solved`; it points into the rest */
    struct reading_result reading;
    char detail[2 * COMPLAINT_BYTES];
};

struct check_numeral {
    char text[sizeof "-999999999 or beyond"];
};

/* A move's number for a message, which must not pass off the reader's largest as what was sent. */
struct check_numeral check_numeral(int32_t number);

/* Plays up to the first fault, and reads on to the end.
 * False after setting the problem, or if the work failed. */
bool check_replay(struct call *call, const struct reading_options *options,
                  const struct referee *referee, struct check *check);

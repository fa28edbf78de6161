/* Reads the moves in a request's body, as its parameters say that they are written. */
#pragma once

#include "server/api/call.h"
#include "server/notation/moves/reader.h"

#define READING_PARAMETERS TAKES(BASE)
#define HANOI_READING_PARAMETERS READING_PARAMETERS

struct reading_options {
    int base; /* 0 or 1: the number of the body's first peg or hole */
};

bool reading_read_options(struct params *params, struct reading_options *options);

/* Where the moves go. */
struct move_receiver {
    const struct pegs_layout *layout; /* the board for peg solitaire; NULL for Hanoi */
    void (*take)(void *context, const struct written_move *move); /* called in order */
    void *context;
};

struct reading_result {
    struct moves_report report;
    const char *advice; /* on how the body was sent, for the end of any message; often empty */
};

/* False after setting the problem, or if the work failed. The moves taken are then void. */
bool reading_run(struct call *call, struct text body, const struct reading_options *options,
                 const struct move_receiver *receiver, struct reading_result *result);

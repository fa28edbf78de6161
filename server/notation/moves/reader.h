/* Reads a list of moves as people and programs write them, for either puzzle.
 * A move is never dropped, invented or guessed, and time is linear in the body. */
#pragma once

#include "server/notation/text.h"
#include "solver/pegs/layout.h"
#include "solver/work.h"

enum {
    WRITTEN_ABSENT = INT32_MIN,
    WRITTEN_LARGEST = 999999999, /* numbers further from 0 read as this, with their sign */
    MOVES_MAX_SKIPPED_LINES = 100,
};

/* A peg or a hole, which need not exist. */
struct written_place {
    int32_t number; /* from 1, whatever the body's base; 0 for a cell such as a1 that has no hole */
    bool numeral;   /* written as a number, so that the base matters; not as `B` or `d4` */
};

struct written_move {
    struct written_place from, to;
    struct written_place over; /* pegs only; it or `to` may be WRITTEN_ABSENT, but not both */
    int32_t disk;              /* Hanoi only; WRITTEN_ABSENT if it was not named */
    uint32_t line;
};

struct moves_request {
    struct text body;
    int base;                         /* 0 or 1: the number of the body's first peg or hole */
    const struct pegs_layout *layout; /* the board for peg solitaire; NULL for Hanoi */
    void (*take)(void *context, const struct written_move *move); /* called in order */
    void *context;
};

struct moves_report {
    int skipped_count;
    uint32_t skipped_lines[MOVES_MAX_SKIPPED_LINES];
    uint32_t error_line;
    struct complaint error;
};

/* False if the work failed, or else if the body cannot be read: then the report has the line and
 * the cause, and the moves taken so far are void. */
bool moves_read(const struct moves_request *request, struct work *work,
                struct moves_report *report);

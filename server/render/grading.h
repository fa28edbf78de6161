/* What checking a move list reports, whichever the puzzle. */
#pragma once

#include "server/render/json.h"

struct fault {
    const char *code; /* NULL if there is no fault */
    uint32_t line;
    const char *detail;
};

struct grading {
    const uint32_t *skipped_lines;
    int skipped_count;
    uint32_t moves_read, moves_played;
    bool solved;
    struct fault fault; /* in the move after those played */
};

void grading_json(struct json document, const struct grading *grading);
void grading_json_fault(struct json document, const struct grading *grading);
void grading_text(struct buffer *out, const struct grading *grading);

/* The reply to a check. */
#pragma once

#include "server/render/grading.h"
#include "server/render/hanoi/documents.h"

struct hanoi_grading {
    const struct hanoi_puzzle *puzzle;
    const struct grading *moves;
    struct hanoi_position board;
    enum verdict optimal;
    struct hanoi_distance best_known, remaining, wasted;
};

void hanoi_grading_json(struct buffer *out, const struct hanoi_grading *grading);
void hanoi_grading_text(struct buffer *out, const struct hanoi_grading *grading);

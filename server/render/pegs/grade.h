/* The reply to a check. */
#pragma once

#include "server/render/grading.h"
#include "server/render/pegs/documents.h"
#include "solver/pegs/review.h"

struct pegs_grading {
    const struct grading *moves;
    struct pegs_game played;
    pegs_position board;
    struct pegs_review review;
};

void pegs_grading_json(struct buffer *out, const struct pegs_subject *subject,
                       const struct pegs_grading *grading);
void pegs_grading_text(struct buffer *out, const struct pegs_subject *subject,
                       const struct pegs_grading *grading);

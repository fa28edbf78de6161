/* The summary of a graded batch. */
#pragma once

#include "server/render/buffer.h"
#include "solver/replay.h"

struct batch_summary {
    uint32_t rows, by_outcome[OUTCOME_COUNT];
    uint32_t scored_rows;
    double score_sum;
};

void batch_summary_add(struct batch_summary *summary, struct brief_grade grade);
void batch_summary_text(struct buffer *out, const struct batch_summary *summary);

/* The totals of a graded batch, and the names of its verdicts. */
#pragma once

#include "server/render/buffer.h"
#include "solver/replay.h"

extern const char *const verdict_names[OUTCOME_COUNT];

struct summary {
    uint32_t answers;
    uint32_t by_outcome[OUTCOME_COUNT]; /* an optimal answer counts as solved too */
    uint32_t scored;
    double score_sum;
};

void summary_add(struct summary *summary, struct brief_grade grade);
void summary_text(const struct summary *summary, struct buffer *out);

/* Begins a document with the summary, and leaves it open in the array `grades`. */
void summary_json_head(const struct summary *summary, struct buffer *out);

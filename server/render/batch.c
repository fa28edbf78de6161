#include "server/render/batch.h"

#include "server/render/format.h"

void batch_summary_add(struct batch_summary *summary, struct brief_grade grade) {
    summary->rows++;
    summary->by_outcome[grade.outcome]++;
    if (grade.score.known) {
        summary->scored_rows++;
        summary->score_sum += grade.score.value;
    }
}

void batch_summary_text(struct buffer *out, const struct batch_summary *summary) {
    const uint32_t *counts = summary->by_outcome;
    buffer_printf(out, "Answers: %u\nSolved: %u\n", summary->rows,
                  counts[OUTCOME_SOLVED] + counts[OUTCOME_OPTIMAL]);
    if (counts[OUTCOME_OPTIMAL]) {
        buffer_printf(out, "  of which optimal: %u\n", counts[OUTCOME_OPTIMAL]);
    }
    buffer_printf(out, "Unfinished: %u\nIllegal: %u\nBroken off: %u\nIn error: %u\n",
                  counts[OUTCOME_UNFINISHED], counts[OUTCOME_ILLEGAL], counts[OUTCOME_BROKEN_OFF],
                  counts[OUTCOME_ERROR]);
    if (summary->scored_rows == 0) {
        buffer_add_string(out, "Mean score: unknown\n");
        return;
    }
    buffer_printf(out, "Mean score: %.4g", summary->score_sum / summary->scored_rows);
    if (summary->scored_rows < summary->rows) {
        buffer_printf(out, ", over the %u answer%s with a score", summary->scored_rows,
                      plural(summary->scored_rows));
    }
    buffer_add_string(out, "\n");
}

#include "server/api/batch/summary.h"

#include "server/render/format.h"
#include "server/render/json.h"

const char *const verdict_names[OUTCOME_COUNT] = {
    [OUTCOME_OPTIMAL] = "optimal",       [OUTCOME_SOLVED] = "solved",
    [OUTCOME_UNFINISHED] = "unfinished", [OUTCOME_BROKEN_OFF] = "broken_off",
    [OUTCOME_UNREADABLE] = "unreadable", [OUTCOME_ILLEGAL] = "illegal",
    [OUTCOME_ERROR] = "error",
};

void summary_add(struct summary *summary, struct brief_grade grade) {
    summary->answers++;
    summary->by_outcome[grade.outcome]++;
    summary->by_outcome[OUTCOME_SOLVED] += grade.outcome == OUTCOME_OPTIMAL;
    if (grade.score.known) {
        summary->scored++;
        summary->score_sum += grade.score.value;
    }
}

void summary_text(const struct summary *summary, struct buffer *out) {
    const uint32_t *counts = summary->by_outcome;
    buffer_printf(out, "Answers: %u\nSolved: %u\n", summary->answers, counts[OUTCOME_SOLVED]);
    if (counts[OUTCOME_OPTIMAL]) {
        buffer_printf(out, "  of which optimal: %u\n", counts[OUTCOME_OPTIMAL]);
    }
    buffer_printf(out,
                  "Unfinished: %u\nIllegal: %u\nBroken off: %u\nUnreadable: %u\nIn error: %u\n",
                  counts[OUTCOME_UNFINISHED], counts[OUTCOME_ILLEGAL], counts[OUTCOME_BROKEN_OFF],
                  counts[OUTCOME_UNREADABLE], counts[OUTCOME_ERROR]);
    if (summary->scored == 0) {
        buffer_add_string(out, "Mean score: unknown\n");
        return;
    }
    buffer_printf(out, "Mean score: %.4g", summary->score_sum / summary->scored);
    if (summary->scored < summary->answers) {
        buffer_printf(out, ", over the %u answer%s with a score", summary->scored,
                      plural(summary->scored));
    }
    buffer_add_string(out, "\n");
}

void summary_json_head(const struct summary *summary, struct buffer *out) {
    struct json document = json_document(out->work);
    struct json totals = json_object(document, "summary");
    json_number(totals, "answers", summary->answers);
    for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        json_number(totals, outcome == OUTCOME_ERROR ? "errors" : verdict_names[outcome],
                    summary->by_outcome[outcome]);
    }
    json_number_or_null(totals, "mean_score", summary->scored > 0,
                        summary->scored ? summary->score_sum / summary->scored : 0);
    json_finish_in_array(document, "grades", out);
}

#include "server/render/hanoi/grade.h"

void hanoi_grading_json(struct buffer *out, const struct hanoi_grading *grading) {
    struct json document = json_document(out->work);
    hanoi_puzzle_json(document, grading->puzzle, NULL);
    grading_json(document, grading->moves);
    json_verdict(document, "optimal", grading->optimal);
    hanoi_board_json(document, "board", &grading->board);
    grading_json_fault(document, grading->moves);
    hanoi_distance_json(document, "best_known", &grading->best_known);
    hanoi_distance_json(document, "remaining", &grading->remaining);
    hanoi_distance_json(document, "wasted", &grading->wasted);
    json_finish(document, out);
}

void hanoi_grading_text(struct buffer *out, const struct hanoi_grading *grading) {
    grading_text(out, grading->moves);
    if (grading->moves->solved && grading->optimal == VERDICT_UNKNOWN) {
        buffer_add_string(out, "Whether fewer moves would do is not known.\n");
    } else if (grading->moves->solved) {
        buffer_printf(out, "That is %sthe fewest possible.\n",
                      grading->optimal == VERDICT_YES ? "" : "more than ");
    }
    buffer_add_string(out, "\n");
    hanoi_board_text(out, &grading->board);
    buffer_add_string(out, "\n");
    hanoi_distance_text(out, "Best known solution", &grading->best_known);
    hanoi_distance_text(out, "Moves remaining", &grading->remaining);
    hanoi_distance_text(out, "Moves wasted", &grading->wasted);
}

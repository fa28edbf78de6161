#include "server/render/pegs/grade.h"

static const char *const solvable_words[] = {
    [VERDICT_YES] = "yes", [VERDICT_NO] = "no", [VERDICT_UNKNOWN] = "unknown"};

void pegs_grading_json(struct buffer *out, const struct pegs_subject *subject,
                       const struct pegs_grading *grading) {
    const struct pegs_board *board = subject->puzzle.board;
    struct json document = pegs_document_about(subject, out->work);
    grading_json(document, grading->moves);
    pegs_position_json(document, "board", board, grading->board);
    grading_json_fault(document, grading->moves);
    json_number(document, "pegs_left", pegs_count(grading->board));
    json_number(document, "turns", pegs_game_turns(board, &grading->played));
    json_bool(document, "game_over", pegs_game_over(board, grading->board));
    json_verdict(document, "solvable", grading->review.solvable);
    json_number_or_null(document, "lost_by", grading->review.lost_by >= 0, grading->review.lost_by);
    json_finish(document, out);
}

void pegs_grading_text(struct buffer *out, const struct pegs_subject *subject,
                       const struct pegs_grading *grading) {
    const struct pegs_board *board = subject->puzzle.board;
    grading_text(out, grading->moves);
    buffer_add_string(out, "\n");
    pegs_position_text(out, board, grading->board);
    buffer_printf(out, "\nPegs left: %d\nTurns: %d\nGame over: %s\nSolvable: %s\n",
                  pegs_count(grading->board), pegs_game_turns(board, &grading->played),
                  pegs_game_over(board, grading->board) ? "yes" : "no",
                  solvable_words[grading->review.solvable]);
    if (grading->review.lost_by > 0) {
        buffer_printf(out, "The game was lost by move %d.\n", grading->review.lost_by);
    } else if (grading->review.lost_by == 0) {
        buffer_add_string(out, "The game was lost from the start.\n");
    }
}

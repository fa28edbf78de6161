/* POST /hanoi/check */
#include "server/api/check.h"

#include "server/api/hanoi/puzzle.h"
#include "server/render/hanoi/grade.h"

struct query {
    struct hanoi_puzzle puzzle;
    struct reading_options reading;
};

static bool read_query(struct call *call, void *into) {
    struct query *query = into;
    if (!hanoi_puzzle_read(call, &query->puzzle) ||
        !reading_read_options(&call->params, &query->reading)) {
        return false;
    }
    call->cost = hanoi_measuring_cost(call, &query->puzzle);
    return true;
}

static const char *judge(void *game, const struct written_move *move, struct complaint *why) {
    const struct hanoi_grading *grading = game;
    const struct hanoi_position *board = &grading->board;
    enum hanoi_rules rules = grading->puzzle->rules;
    int from = move->from.number;
    int to = move->to.number;
    int disk = move->disk == WRITTEN_ABSENT ? 0 : move->disk - 1;
    switch (
        hanoi_judge(rules, board, from - 1, to - 1, move->disk == WRITTEN_ABSENT ? NULL : &disk)) {
    case HANOI_NO_SUCH_PEG:
        complain(why, "There is no peg %s: the pegs are 1 to %d.",
                 check_numeral(from < 1 || from > board->pegs ? from : to).text, board->pegs);
        return "no_such_peg";
    case HANOI_SAME_PEG:
        complain(why, "The move starts and ends on peg %d; a disk must go to another peg.", from);
        return "same_peg";
    case HANOI_EMPTY_PEG:
        complain(why, "Peg %d has no disk to move.", from);
        return "empty_peg";
    case HANOI_WRONG_DISK:
        complain(why, "Disk %s is not on top of peg %d: disk %d is.",
                 check_numeral(move->disk).text, from, hanoi_top(board, from - 1) + 1);
        return "wrong_disk";
    case HANOI_AGAINST_RULES:
        complain(why, "A disk cannot go from peg %d to peg %d: the %s rules allow only %s.", from,
                 to, hanoi_rules_names[rules],
                 rules == HANOI_CYCLIC ? "the next peg, and the first after the last"
                                       : "a neighbouring peg");
        return "against_rules";
    case HANOI_LARGER_ON_SMALLER:
        complain(why, "Disk %d cannot go on disk %d on peg %d.", hanoi_top(board, from - 1) + 1,
                 hanoi_top(board, to - 1) + 1, to);
        return "larger_on_smaller";
    default:
        return NULL;
    }
}

static void play(void *game, const struct written_move *move) {
    struct hanoi_position *board = &((struct hanoi_grading *)game)->board;
    board->peg_of[hanoi_top(board, move->from.number - 1)] = (uint8_t)(move->to.number - 1);
}

static void measure(struct hanoi_grading *grading, struct work *work) {
    struct hanoi_ruler ruler = {.puzzle = grading->puzzle, .work = work};
    enum verdict best_is_optimal = VERDICT_UNKNOWN;
    grading->best_known = hanoi_best_known(&ruler, &best_is_optimal);
    grading->remaining = hanoi_measure(&ruler, &grading->board);
    hanoi_ruler_free(&ruler);

    /* A list that beat an unproved best would waste less than nothing, which stays unknown. */
    struct hanoi_distance *wasted = &grading->wasted;
    wasted->moves = count_of(grading->moves->moves_played);
    count_add(&wasted->moves, &grading->remaining.moves);
    wasted->known = grading->best_known.known && grading->remaining.known &&
                    count_take(&wasted->moves, &grading->best_known.moves);

    if (!grading->moves->solved || (wasted->known && count_clamp(&wasted->moves) > 0)) {
        grading->optimal = VERDICT_NO;
    } else {
        grading->optimal = wasted->known ? best_is_optimal : VERDICT_UNKNOWN;
    }
}

static void answer(struct call *call, const void *from) {
    const struct query *query = from;
    struct check check;
    struct hanoi_grading grading = {&query->puzzle, &check.grading, .board = query->puzzle.start};
    if (!check_replay(call, &query->reading, &(struct referee){NULL, judge, play, &grading},
                      &check)) {
        return;
    }
    check.grading.solved =
        !check.grading.fault.code && hanoi_unsettled(&grading.board, &query->puzzle.goal) == 0;
    measure(&grading, &call->work);
    (call->format == FORMAT_TEXT ? hanoi_grading_text : hanoi_grading_json)(&call->out, &grading);
}

const struct route hanoi_check_route = {
    .path = "/hanoi/check",
    .takes_body = true,
    .parameters = HANOI_PARAMETERS | HANOI_READING_PARAMETERS | TAKES(FORMAT),
    .query_size = sizeof(struct query),
    .read = read_query,
    .answer = answer,
};

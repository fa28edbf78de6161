/* POST /hanoi/check */
#include "server/api/check.h"

#include "server/api/hanoi/puzzle.h"
#include "server/notation/moves/puzzles/hanoi.h"
#include "server/render/hanoi/grade.h"

struct query {
    struct hanoi_puzzle puzzle;
    struct check_options options;
};

static bool read_query(struct call *call, void *into) {
    struct query *query = into;
    if (!hanoi_puzzle_read(call, &query->puzzle)) {
        return false;
    }
    call->cost = hanoi_measuring_cost(call, &query->puzzle);
    return check_read_options(call, move_puzzle_hanoi(&query->puzzle), query->puzzle.start.pegs,
                              &query->options);
}

static void answer(struct call *call, const void *from) {
    const struct query *query = from;
    struct hanoi_game game;
    hanoi_game_open(&game, &query->puzzle, &call->work);
    struct checked_game checked = {move_puzzle_hanoi(&query->puzzle), &hanoi_game_rules, &game,
                                   hanoi_fault_codes, hanoi_explain_fault};
    struct check check;
    if (check_replay(&check, call, &query->options, &checked)) {
        struct hanoi_grade grade;
        hanoi_grade(&game, &check.replay, check.grading.stopped.line > 0, &grade);
        check_sum_up(&check, call, grade.solved, grade.optimal == VERDICT_YES, grade.score);
        (call->format == FORMAT_TEXT ? hanoi_grade_text : hanoi_grade_json)(&call->out, &game,
                                                                            &check.grading, &grade);
    }
    check_close(&check);
    hanoi_game_close(&game);
}

const struct route hanoi_check_route = {
    .path = "/hanoi/check",
    .takes_body = true,
    .parameters = HANOI_CHECK_PARAMETERS,
    .query_size = sizeof(struct query),
    .read = read_query,
    .answer = answer,
};

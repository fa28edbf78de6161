/* POST /hanoi/check */
#include "server/api/check.h"

#include "server/api/hanoi/puzzle.h"
#include "server/notation/moves/puzzles/hanoi.h"
#include "server/render/hanoi/grade.h"

struct query {
    struct hanoi_puzzle puzzle;
    struct check_options options;
};

/* Measuring the distance after one step takes about as long as visiting this many positions. */
static uint64_t positions_for_a_step(const struct hanoi_puzzle *puzzle) {
    enum { PLACES_FOR_A_POSITION = 32 };
    return (uint64_t)(puzzle->start.disks * puzzle->start.pegs / PLACES_FOR_A_POSITION);
}

static bool read_query(struct call *call, void *into) {
    struct query *query = into;
    if (!hanoi_puzzle_read(call, &query->puzzle)) {
        return false;
    }
    call->cost = hanoi_measuring_cost(call, &query->puzzle);
    bool is_read = check_read_options(call, move_puzzle_hanoi(&query->puzzle),
                                      query->puzzle.start.pegs, &query->options);
    if (query->options.keeps_steps &&
        REPLAY_MAX_STEPS * positions_for_a_step(&query->puzzle) > WORK_QUICK_POSITIONS) {
        call->cost = COST_FULL;
    }
    return is_read;
}

static void answer(struct call *call, const void *from) {
    const struct query *query = from;
    struct hanoi_game game;
    hanoi_game_open(&game, &query->puzzle, &call->work);
    struct checked_game checked = {move_puzzle_hanoi(&query->puzzle),
                                   &hanoi_game_rules,
                                   &game,
                                   hanoi_fault_codes,
                                   hanoi_explain_fault,
                                   HANOI_NO_SUCH_PEG};
    struct check check;
    if (check_replay(&check, call, &query->options, &checked)) {
        struct hanoi_grade grade;
        call->work.visited_apart += check.replay.keeps_steps * check.replay.moves_judged *
                                    positions_for_a_step(&query->puzzle);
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

#include "solver/pegs/grade.h"

static bool is_hole(const struct pegs_board *board, int32_t number) {
    return number >= 1 && number <= board->layout.holes;
}

const struct pegs_jump *pegs_claimed_jump(const struct pegs_board *board,
                                          const struct claimed_move *move) {
    if (!is_hole(board, move->from)) {
        return NULL;
    }
    for (int i = board->first_jumps[move->from - 1]; i < board->first_jumps[move->from]; i++) {
        const struct pegs_jump *jump = &board->jumps[i];
        if (move->to == MOVE_UNNAMED ? jump->over + 1 == move->over : jump->to + 1 == move->to) {
            return jump;
        }
    }
    return NULL;
}

static int judge(const void *context, struct claimed_move *move) {
    const struct pegs_play *play = context;
    const struct pegs_board *board = play->puzzle->board;
    if (!is_hole(board, move->from) ||
        (move->over != MOVE_UNNAMED && !is_hole(board, move->over)) ||
        (move->to != MOVE_UNNAMED && !is_hole(board, move->to))) {
        return PEGS_NO_SUCH_HOLE;
    }
    const struct pegs_jump *jump = pegs_claimed_jump(board, move);
    if (!jump || (move->over != MOVE_UNNAMED && move->over != jump->over + 1)) {
        return PEGS_NOT_IN_LINE;
    }
    move->over = jump->over + 1;
    move->to = jump->to + 1;
    if (!(play->position & pegs_bit(jump->from))) {
        return PEGS_NO_PEG;
    }
    if (!(play->position & pegs_bit(jump->over))) {
        return PEGS_NOTHING_TO_JUMP;
    }
    return play->position & pegs_bit(jump->to) ? PEGS_HOLE_TAKEN : FAULT_NONE;
}

static void play_jump(void *context, const struct claimed_move *move, uint32_t number) {
    struct pegs_play *play = context;
    const struct pegs_board *board = play->puzzle->board;
    const struct pegs_jump *jump = pegs_claimed_jump(board, move);
    play->numbers[play->played.length] = number;
    play->played.jumps[play->played.length++] = (uint16_t)(jump - board->jumps);
    play->position = pegs_after(play->position, *jump);
}

const struct game_rules pegs_game_rules = {judge, play_jump};

static int64_t number_in_answer(const struct pegs_play *play, int jumps) {
    return jumps > 0 ? (int64_t)play->numbers[jumps - 1] : jumps;
}

static struct share progress_of(const struct pegs_play *play, const struct pegs_review *review) {
    int needed = pegs_goal_jumps(play->puzzle->goal, play->puzzle->start);
    if (review->lost_at == 0) {
        return (struct share){true, 0};
    }
    if (review->solvable != VERDICT_YES && review->lost_at < 0) {
        return (struct share){0};
    }
    return (struct share){true, needed > 0 ? (double)review->winnable_until / needed : 1};
}

struct pegs_grade pegs_grade(const struct pegs_play *play, const struct replay *replay,
                             bool broke_off) {
    struct pegs_grade grade = {
        .solved =
            !replay->faults && !broke_off && pegs_goal_is_met(play->puzzle->goal, play->position),
        .review = (replay->keeps_steps ? pegs_review_each_jump
                                       : pegs_review)(play->puzzle, &play->played, replay->work),
    };
    grade.lost_by = number_in_answer(play, grade.review.lost_by);
    grade.lost_at = number_in_answer(play, grade.review.lost_at);
    grade.progress = progress_of(play, &grade.review);
    grade.score = (struct share){true, grade.solved};
    return grade;
}

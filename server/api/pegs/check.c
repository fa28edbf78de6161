/* POST /pegs/check */
#include "server/api/check.h"

#include "server/api/pegs/puzzle.h"
#include "server/render/pegs/grade.h"

struct query {
    struct pegs_query puzzle;
    struct reading_options reading;
};

struct game {
    const struct pegs_board *board;
    struct pegs_grading grading;
};

static bool read_query(struct call *call, void *into) {
    struct query *query = into;
    return pegs_read_puzzle(&call->params, &query->puzzle) &&
           reading_read_options(&call->params, &query->reading) &&
           pegs_read_effort(call, &query->puzzle.named, false);
}

/* The jump that the move means, by its landing or else by the hole that it passes; or NULL. */
static const struct pegs_jump *jump_of(const struct pegs_board *board,
                                       const struct written_move *move) {
    bool names_landing = move->to.number != WRITTEN_ABSENT;
    for (int i = 0; i < board->jump_count; i++) {
        const struct pegs_jump *jump = &board->jumps[i];
        if (jump->from + 1 == move->from.number &&
            (names_landing ? jump->to + 1 == move->to.number
                           : jump->over + 1 == move->over.number)) {
            return jump;
        }
    }
    return NULL;
}

static bool is_on_board(const struct pegs_board *board, struct written_place place,
                        struct complaint *why) {
    if (place.number == WRITTEN_ABSENT ||
        (place.number >= 1 && place.number <= board->layout.holes)) {
        return true;
    }
    return place.numeral
               ? complain(why, "There is no hole %s: the holes are 1 to %d.",
                          check_numeral(place.number).text, board->layout.holes)
               : complain(why, "The move names a square that has no hole; a1 is top left.");
}

/* `4-2-1` is a chain of two jumps, but its author may have meant from, over and to. */
static const char *chain_advice(const struct pegs_board *board, const struct written_move *move) {
    struct written_move as_over = {
        .from = move->from, .over = move->to, .to = {WRITTEN_ABSENT, false}};
    return jump_of(board, &as_over)
               ? " Name the hole that it lands in, not the one that it passes: 4-1, not 4-2-1."
               : "";
}

static bool is_in_line(const struct pegs_board *board, const struct pegs_jump *jump,
                       const struct written_move *move, struct complaint *why) {
    if (!jump) {
        bool names_landing = move->to.number != WRITTEN_ABSENT;
        return complain(why,
                        "No jump leads from hole %d %s hole %d: a peg goes in a straight line, "
                        "over one hole into the next.%s",
                        move->from.number, names_landing ? "to" : "over",
                        (names_landing ? move->to : move->over).number, chain_advice(board, move));
    }
    return move->over.number == WRITTEN_ABSENT || move->over.number == jump->over + 1 ||
           complain(why, "The jump from hole %d to hole %d goes over hole %d, not hole %d.",
                    move->from.number, move->to.number, jump->over + 1, move->over.number);
}

static const char *judge(void *context, const struct written_move *move, struct complaint *why) {
    const struct game *game = context;
    pegs_position pegs = game->grading.board;
    if (!is_on_board(game->board, move->from, why) || !is_on_board(game->board, move->over, why) ||
        !is_on_board(game->board, move->to, why)) {
        return "no_such_hole";
    }
    const struct pegs_jump *jump = jump_of(game->board, move);
    if (!is_in_line(game->board, jump, move, why)) {
        return "not_in_line";
    }
    if (!(pegs & pegs_bit(jump->from))) {
        complain(why, "Hole %d has no peg to move.", jump->from + 1);
        return "no_peg";
    }
    if (!(pegs & pegs_bit(jump->over))) {
        complain(why, "Hole %d has no peg to jump over.", jump->over + 1);
        return "nothing_to_jump";
    }
    if (pegs & pegs_bit(jump->to)) {
        complain(why, "Hole %d has a peg already, so no other can land there.", jump->to + 1);
        return "hole_taken";
    }
    return NULL;
}

static void play(void *context, const struct written_move *move) {
    struct game *game = context;
    struct pegs_grading *grading = &game->grading;
    const struct pegs_jump *jump = jump_of(game->board, move);
    grading->played.jumps[grading->played.length++] = (uint16_t)(jump - game->board->jumps);
    grading->board = pegs_after(grading->board, *jump);
}

static void answer(struct call *call, const void *from) {
    const struct query *query = from;
    struct pegs_subject subject = pegs_subject_open(&query->puzzle, &call->work);
    struct check check;
    struct game game = {subject.puzzle.board, {&check.grading, .board = subject.puzzle.start}};
    struct referee referee = {&query->puzzle.named.layout, judge, play, &game};
    if (game.board && check_replay(call, &query->reading, &referee, &check)) {
        check.grading.solved =
            !check.grading.fault.code && pegs_is_win(game.grading.board, subject.puzzle.finish);
        game.grading.review = pegs_review(&subject.puzzle, &game.grading.played, &call->work);
        (call->format == FORMAT_TEXT ? pegs_grading_text : pegs_grading_json)(&call->out, &subject,
                                                                              &game.grading);
    }
    pegs_subject_close(&subject, &call->work);
}

const struct route pegs_check_route = {
    .path = "/pegs/check",
    .takes_body = true,
    .parameters = PEGS_PARAMETERS | READING_PARAMETERS | PEGS_SEARCH_PARAMETERS,
    .query_size = sizeof(struct query),
    .read = read_query,
    .answer = answer,
};

/* GET /pegs/starts */
#include "server/api/pegs/puzzle.h"

static bool read_query(struct call *call, void *into) {
    struct pegs_query *query = into;
    query->finish = PEGS_NO_HOLE;
    return pegs_read_board(&call->params, &query->named) &&
           pegs_require_two_holes(&call->params, &query->named) &&
           pegs_read_effort(call, &query->named, false);
}

static void answer(struct call *call, const void *query) {
    struct pegs_subject subject = pegs_subject_open(query, &call->work);
    const struct pegs_board *board = subject.puzzle.board;
    struct pegs_starts *starts = board ? pegs_starts(board, &call->work) : NULL;
    if (starts) {
        (call->format == FORMAT_TEXT ? pegs_starts_text : pegs_starts_json)(&call->out, &subject,
                                                                            starts);
    }
    work_free(&call->work, starts);
    pegs_subject_close(&subject, &call->work);
}

const struct route pegs_starts_route = {
    .path = "/pegs/starts",
    .lifetime = LIFETIME_FOREVER,
    .parameters = PEGS_BOARD_PARAMETERS | PEGS_SEARCH_PARAMETERS,
    .query_size = sizeof(struct pegs_query),
    .read = read_query,
    .answer = answer,
};

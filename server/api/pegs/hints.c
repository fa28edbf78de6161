/* GET /pegs/hints */
#include "server/api/pegs/puzzle.h"

static bool read_query(struct call *call, void *into) {
    struct pegs_query *query = into;
    return pegs_read_puzzle(&call->params, query) && pegs_read_effort(call, &query->named, false);
}

static void answer(struct call *call, const void *query) {
    struct pegs_subject subject = pegs_subject_open(query, &call->work);
    struct pegs_hints *hints =
        subject.puzzle.board ? pegs_hints(&subject.puzzle, PEGS_WITH_TALLIES, &call->work) : NULL;
    if (hints) {
        (call->format == FORMAT_TEXT ? pegs_hints_text : pegs_hints_json)(&call->out, &subject,
                                                                          hints);
    }
    work_free(&call->work, hints);
    pegs_subject_close(&subject, &call->work);
}

const struct route pegs_hints_route = {
    .path = "/pegs/hints",
    .lifetime = LIFETIME_FOREVER,
    .parameters = PEGS_PARAMETERS | PEGS_SEARCH_PARAMETERS,
    .query_size = sizeof(struct pegs_query),
    .read = read_query,
    .answer = answer,
};

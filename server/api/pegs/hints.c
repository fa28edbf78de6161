/* GET /pegs/hints */
#include "server/api/pegs/puzzle.h"

struct query {
    struct pegs_query puzzle;
    enum pegs_detail detail;
};

static bool read_query(struct call *call, void *into) {
    struct query *query = into;
    if (!pegs_read_puzzle(&call->params, &query->puzzle) ||
        !pegs_read_tally(&call->params, &query->detail) ||
        !pegs_read_effort(call, &query->puzzle.named, false)) {
        return false;
    }
    /* A few lookups take less time than the handing of the call to a worker. */
    if (query->puzzle.named.shape && call->cost > COST_LIGHT) {
        struct pegs_subject subject = pegs_subject_open(&query->puzzle, &call->work);
        bool ready = pegs_hints_are_ready(&subject.puzzle, query->detail, &call->work);
        call->cost = ready ? COST_LIGHT : call->cost;
        pegs_subject_close(&subject, &call->work);
    }
    return true;
}

static void answer(struct call *call, const void *from) {
    const struct query *query = from;
    struct pegs_subject subject = pegs_subject_open(&query->puzzle, &call->work);
    struct pegs_hints *hints =
        subject.puzzle.board ? pegs_hints(&subject.puzzle, query->detail, &call->work) : NULL;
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
    .parameters = PEGS_PARAMETERS | TAKES(TALLY) | PEGS_SEARCH_PARAMETERS,
    .query_size = sizeof(struct query),
    .read = read_query,
    .answer = answer,
};

/* GET /pegs */
#include "server/api/pegs/puzzle.h"

struct query {
    struct pegs_query puzzle;
    int minimize;
    enum pegs_detail detail;
    bool odds, boards;
};

static bool read_query(struct call *call, void *into) {
    static const char *const aims[] = {
        [PEGS_FEWEST_PEGS] = "pegs", [PEGS_FEWEST_TURNS] = "turns", NULL};
    struct query *query = into;
    query->boards = true;
    return pegs_read_puzzle(&call->params, &query->puzzle) &&
           params_word(&call->params, PARAM_MINIMIZE, aims, &query->minimize) &&
           pegs_read_tally(&call->params, &query->detail) &&
           params_bool(&call->params, PARAM_ODDS, &query->odds) &&
           params_bool(&call->params, PARAM_BOARDS, &query->boards) &&
           pegs_read_effort(call, &query->puzzle.named, query->minimize == PEGS_FEWEST_TURNS);
}

static void answer(struct call *call, const void *from) {
    const struct query *query = from;
    struct pegs_subject subject = pegs_subject_open(&query->puzzle, &call->work);
    if (!subject.puzzle.board) {
        return;
    }
    uint64_t budget = call->work.positions;
    struct pegs_solution solution;
    pegs_solve(&subject.puzzle, (enum pegs_minimize)query->minimize, query->detail, &call->work,
               &solution);
    struct pegs_odds odds = {.known = solution.solvable == VERDICT_NO};
    if (query->odds && !odds.known && !work_failed(&call->work)) {
        call->work.positions = budget; /* so that asking for them changes nothing else */
        odds = pegs_odds(&subject.puzzle, &call->work);
    }
    if (!work_failed(&call->work)) {
        (call->format == FORMAT_TEXT ? pegs_solution_text : pegs_solution_json)(
            &call->out, &subject, &solution, query->odds ? &odds : NULL, query->boards);
    }
    pegs_subject_close(&subject, &call->work);
}

const struct route pegs_route = {
    .path = "/pegs",
    .lifetime = LIFETIME_FOREVER,
    .parameters = PEGS_PARAMETERS | TAKES(MINIMIZE) | TAKES(TALLY) | TAKES(ODDS) | TAKES(BOARDS) |
                  PEGS_SEARCH_PARAMETERS,
    .query_size = sizeof(struct query),
    .read = read_query,
    .answer = answer,
};

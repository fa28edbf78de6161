/* GET /hanoi */
#include "server/api/hanoi/puzzle.h"
#include "server/api/list.h"
#include "server/render/hanoi/items.h"

#include <inttypes.h>

struct query {
    struct hanoi_puzzle puzzle;
    enum hanoi_method method;
    bool boards;
    struct page page;
};

static bool read_method(struct params *params, struct query *query) {
    const struct hanoi_puzzle *puzzle = &query->puzzle;
    int method = HANOI_SHORTEST;
    if (!params_word(params, PARAM_METHOD, hanoi_method_names, &method)) {
        return false;
    }
    query->method = (enum hanoi_method)method;
    return method != HANOI_RIGHTWARD ||
           (puzzle->start.pegs == HANOI_MIN_PEGS && puzzle->rules == HANOI_CLASSIC &&
            hanoi_is_between_towers(puzzle)) ||
           params_refuse(params, PARAM_METHOD,
                         "needs three pegs, classic rules and whole towers: use method=shortest.");
}

static bool refuse_search(struct call *call, const struct hanoi_puzzle *puzzle) {
    uint64_t most = call->service->max_positions;
    int pegs = puzzle->start.pegs;
    int disks = hanoi_unsettled(&puzzle->start, &puzzle->goal);
    if (hanoi_fits(puzzle, most)) {
        return problem_set(&call->problem, PROBLEM_TOO_LARGE,
                           "This needs a search over %d disks on %d pegs, and the quick budget of "
                           "%" PRIu64 " positions reaches %d. Add effort=full.",
                           disks, pegs, call->work.positions,
                           hanoi_search_capacity(pegs, call->work.positions));
    }
    return problem_set(&call->problem, PROBLEM_TOO_LARGE,
                       "This needs a search over %d disks on %d pegs, and the "
                       "--max-positions of %" PRIu64 " reaches %d. Use fewer disks or pegs.",
                       disks, pegs, most, hanoi_search_capacity(pegs, most));
}

static bool read_query(struct call *call, void *into) {
    struct query *query = into;
    struct hanoi_puzzle *puzzle = &query->puzzle;
    query->boards = true;
    if (!hanoi_puzzle_read(call, puzzle) || !read_method(&call->params, query) ||
        !params_bool(&call->params, PARAM_BOARDS, &query->boards) ||
        !page_read(call, &query->page)) {
        return false;
    }
    call->cost = hanoi_has_formula(puzzle, &call->work) ? hanoi_formula_cost(puzzle)
                                                        : route_search_cost(call);
    return hanoi_fits(puzzle, call->work.positions) || refuse_search(call, puzzle);
}

static void answer(struct call *call, const void *from) {
    const struct query *query = from;
    struct hanoi_plan plan;
    struct hanoi_cursor cursor;
    hanoi_solve(&query->puzzle, query->method, &call->work, &plan);
    if (!hanoi_cursor_open(&cursor, &plan) || work_failed(&call->work)) {
        hanoi_cursor_close(&cursor);
        return;
    }
    struct hanoi_summary summary = {&query->puzzle,     query->method, plan.length,
                                    plan.lower_bound,   plan.optimal,  query->page.offset_digits,
                                    query->puzzle.start};
    hanoi_cursor_skip(&cursor, query->page.offset, &summary.board);

    struct hanoi_listing listing = {call->format, query->boards, &summary.board,
                                    &query->page.offset};
    struct list list = {"moves", .total = plan.length};
    list.items =
        (call->format == FORMAT_TEXT ? hanoi_items_text : hanoi_items_json)(&cursor, &listing);
    if (call->format == FORMAT_JSON) {
        list.summary = json_document(&call->work);
        hanoi_summary_json(list.summary, &summary);
    } else if (call->format == FORMAT_TEXT) {
        hanoi_summary_text(&call->out, &summary, query->boards);
    }
    list_answer(call, &query->page, &list);
}

const struct route hanoi_route = {
    .path = "/hanoi",
    .formats = LIST_FORMATS,
    .lifetime = LIFETIME_FOREVER,
    .parameters = HANOI_PARAMETERS | TAKES(METHOD) | LIST_PARAMETERS,
    .query_size = sizeof(struct query),
    .read = read_query,
    .answer = answer,
};

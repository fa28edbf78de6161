/* GET /hanoi/hints */
#include "server/api/hanoi/puzzle.h"

static bool read_query(struct call *call, void *puzzle) {
    if (!hanoi_puzzle_read(call, puzzle)) {
        return false;
    }
    call->cost = hanoi_measuring_cost(call, puzzle);
    return true;
}

static void answer(struct call *call, const void *puzzle) {
    struct hanoi_hints *hints = hanoi_hints(puzzle, &call->work);
    if (hints) {
        (call->format == FORMAT_TEXT ? hanoi_hints_text : hanoi_hints_json)(&call->out, puzzle,
                                                                            hints);
    }
    work_free(&call->work, hints);
}

const struct route hanoi_hints_route = {
    .path = "/hanoi/hints",
    .lifetime = LIFETIME_FOREVER,
    .parameters = HANOI_PARAMETERS | TAKES(FORMAT),
    .query_size = sizeof(struct hanoi_puzzle),
    .read = read_query,
    .answer = answer,
};

/* GET /pegs/games */
#include "server/api/list.h"
#include "server/api/pegs/puzzle.h"
#include "server/render/pegs/items.h"
#include "solver/pegs/board/derive.h"

#include <ctype.h>

enum { FEW_PEGS = 12 }; /* the positions ahead of so few are counted in a fraction of a second */

enum starts { STARTS_ONE, STARTS_UNIQUE, STARTS_ALL };

struct query {
    struct pegs_query puzzle;
    enum starts starts;
    int pegs_left;
    bool boards;
    struct page page;
};

/* Two letters in a row, which no hole or cell has. */
static bool has_word(struct text text) {
    for (size_t i = 0; i + 1 < text.length; i++) {
        if (isalpha((unsigned char)text.bytes[i]) && isalpha((unsigned char)text.bytes[i + 1])) {
            return true;
        }
    }
    return false;
}

static bool read_starts(struct params *params, struct query *query) {
    struct text empty = params_text(params, PARAM_EMPTY);
    const char *word = pegs_every_start_word(params);
    if (!word) {
        return has_word(empty) ? params_refuse(params, PARAM_EMPTY,
                                               "is not a start: give holes such as 1,4, or else "
                                               "unique or all by itself.")
                               : pegs_read_start(params, &query->puzzle);
    }
    query->starts = text_is(empty, "all") ? STARTS_ALL : STARTS_UNIQUE;
    if (query->starts == STARTS_UNIQUE && params_has(params, PARAM_FINISH)) {
        return params_refuse(params, PARAM_FINISH,
                             "tells apart starts that empty=unique takes as one: use empty=all.");
    }
    params_spell(params, PARAM_EMPTY, word);
    return params_either(params, PARAM_EMPTY, PARAM_START) &&
           pegs_require_two_holes(params, &query->puzzle.named);
}

static bool read_query(struct call *call, void *into) {
    struct query *query = into;
    struct params *params = &call->params;
    const struct named_layout *named = &query->puzzle.named;
    if (!pegs_read_board(params, &query->puzzle.named) || !read_starts(params, query)) {
        return false;
    }
    /* A count near PEGS_GAMES_MAX_POSITIONS takes seconds, and would hold up the quick queue. */
    bool has_few_pegs = query->starts == STARTS_ONE && pegs_count(query->puzzle.start) <= FEW_PEGS;
    call->cost = pegs_cost(named, has_few_pegs ? COST_QUICK : COST_FULL);
    return pegs_read_finish(params, &query->puzzle) &&
           params_number(params, PARAM_PEGS_LEFT, 1, named->layout.holes, &query->pegs_left) &&
           params_bool(params, PARAM_BOARDS, &query->boards) && page_read(call, &query->page);
}

static struct pegs_games_query games_wanted(const struct query *query,
                                            const struct pegs_board *board) {
    struct pegs_games_query wanted = {.pegs_left = query->pegs_left,
                                      .finish = query->puzzle.finish};
    pegs_position full = pegs_layout_full(&board->layout);
    if (query->starts == STARTS_ONE) {
        wanted.starts[wanted.start_count++] = query->puzzle.start;
        return wanted;
    }
    pegs_position holes = query->starts == STARTS_ALL ? full : pegs_distinct_holes(board);
    while (holes) {
        wanted.starts[wanted.start_count++] = full & ~pegs_bit(pegs_take_lowest(&holes));
    }
    return wanted;
}

static void answer(struct call *call, const void *from) {
    const struct query *query = from;
    struct pegs_board *board = pegs_board_new(&query->puzzle.named.layout, &call->work);
    if (!board) {
        return;
    }
    struct pegs_listing listing = {call->format, query->boards, board,
                                   .query = games_wanted(query, board)};
    listing.games = pegs_games_open(board, &listing.query, count_clamp_wide(&query->page.offset),
                                    call->service->game_counts, &call->work);
    if (!listing.games) {
        work_free(&call->work, board);
        problem_set(&call->problem, PROBLEM_TOO_LARGE,
                    "Games are listed only where at most %d positions (4M) lie ahead%s. Give one "
                    "start with fewer pegs, such as /pegs/puzzles draws, or ask %s.",
                    PEGS_GAMES_MAX_POSITIONS,
                    query->starts == STARTS_ONE ? "" : " of all the starts together",
                    query->starts == STARTS_ONE ? "/pegs for one game"
                                                : "/pegs/starts for the verdicts");
        return;
    }
    struct list list = {"games", .total = count_of(pegs_games_total(listing.games))};
    list.items = pegs_items(&listing, &call->work);
    if (call->format == FORMAT_JSON) {
        list.summary = json_document(&call->work);
        pegs_name_json(list.summary, &query->puzzle.named);
        json_count(list.summary, "total_games", &list.total);
        json_string(list.summary, "offset", query->page.offset_digits);
    }
    list_answer(call, &query->page, &list);
}

const struct route pegs_games_route = {
    .path = "/pegs/games",
    .formats = LIST_FORMATS,
    .lifetime = LIFETIME_FOREVER,
    .parameters = PEGS_BOARD_PARAMETERS | PEGS_START_PARAMETERS | TAKES(FINISH) | TAKES(PEGS_LEFT) |
                  LIST_PARAMETERS,
    .query_size = sizeof(struct query),
    .read = read_query,
    .answer = answer,
};

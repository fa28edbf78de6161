#include "server/api/pegs/puzzle.h"

#include "server/notation/pegs_position.h"
#include "solver/pegs/board/derive.h"

#include <ctype.h>

enum { SMALL_HOLES = 15, LONGEST_NAME = 15 };

void pegs_name_shape(struct named_layout *named, const struct pegs_shape *shape) {
    named->shape = shape;
    named->layout = pegs_shape_layout(shape);
    *pegs_put_layout(named->rows, &named->layout) = '\0';
}

static bool read_shape(struct params *params, struct named_layout *named) {
    struct text text = params_has(params, PARAM_SHAPE) ? params_text(params, PARAM_SHAPE)
                                                       : text_of(PEGS_DEFAULT_SHAPE);
    char name[LONGEST_NAME + 1] = "";
    for (size_t i = 0; i < text.length && i < LONGEST_NAME; i++) {
        name[i] = (char)tolower((unsigned char)text.bytes[i]);
    }
    const struct pegs_shape *shape = text_is(text, name) ? pegs_shape_named(name) : NULL;
    if (!shape) {
        return params_refuse(
            params, PARAM_SHAPE,
            "is not a board: use triangle3 to triangle10, english, french, wiegleb or diamond, or "
            "draw your own in its place, as in layout=ooo/ooo/ooo.");
    }
    pegs_name_shape(named, shape);
    if (shape != pegs_shape_named(PEGS_DEFAULT_SHAPE)) {
        params_spell(params, PARAM_SHAPE, shape->name);
    }
    return true;
}

static bool read_layout(struct params *params, struct named_layout *named) {
    struct complaint why;
    if (!pegs_layout_read(params_text(params, PARAM_LAYOUT), &named->layout, named->rows, &why)) {
        return params_refuse(params, PARAM_LAYOUT, "is not a board: %s", why.text);
    }
    params_spell(params, PARAM_LAYOUT, named->rows);
    return true;
}

bool pegs_read_board(struct params *params, struct named_layout *named) {
    if (!params_either(params, PARAM_SHAPE, PARAM_LAYOUT) ||
        !(params_has(params, PARAM_LAYOUT) ? read_layout : read_shape)(params, named)) {
        return false;
    }
    int grid = named->shape ? (int)named->shape->grid : PEGS_SQUARE;
    if (!params_word(params, PARAM_GRID, pegs_grid_names, &grid)) {
        return false;
    }
    named->layout.grid = (enum pegs_grid)grid;
    return !named->shape || named->shape->grid == named->layout.grid ||
           params_refuse(
               params, PARAM_GRID,
               "is not the grid of %s: leave it out, or give a layout in place of the shape.",
               named->shape->name);
}

bool pegs_require_two_holes(struct params *params, const struct named_layout *named) {
    return named->layout.holes > 1 ||
           params_refuse(params, PARAM_LAYOUT,
                         "has no peg once its only hole is empty: add holes.");
}

static bool read_hole(struct params *params, enum parameter parameter, struct text text,
                      const struct named_layout *named, int *hole) {
    const char *name = parameter_name(parameter);
    struct complaint why;
    return pegs_hole_read(text, named, hole, &why) ||
           problem_in_parameter(params->problem, name, "%s=%s is not a hole: %s", name,
                                text_excerpt(text).text, why.text);
}

const char *pegs_every_start_word(const struct params *params) {
    struct text empty = params_text(params, PARAM_EMPTY);
    return text_is(empty, "all") ? "all" : text_is(empty, "unique") ? "unique" : NULL;
}

/* Replies spell the empty holes as [1,4]. */
static struct text without_brackets(struct text list) {
    bool has_them = list.length > 2 && list.bytes[0] == '[' && list.bytes[list.length - 1] == ']';
    return has_them ? (struct text){list.bytes + 1, list.length - 2} : list;
}

/* Points to the routes that take every start. So far only the board has been spelled. */
static bool refuse_every_start(struct params *params, const struct named_layout *named,
                               const char *word) {
    const char *board = strchrnul(buffer_string(&params->canonical), '?');
    struct complaint games = {""};
    if (named->layout.holes <= PEGS_EXEMPT_HOLES) {
        complain(&games, ", or /pegs/games%s%cempty=%s&limit=10 for their games", board,
                 *board ? '&' : '?', word);
    }
    return problem_in_parameter(
        params->problem, "empty",
        "empty=%s means several starts, and this route takes one, as in empty=1. Ask "
        "/pegs/starts%s for the verdict and the tally of each%s.",
        word, board, games.text);
}

static bool read_empty(struct params *params, struct pegs_query *query) {
    const char *word = pegs_every_start_word(params);
    if (word) {
        return refuse_every_start(params, &query->named, word);
    }
    pegs_position empty = 0;
    for (struct text rest = without_brackets(params_text(params, PARAM_EMPTY)); rest.bytes;) {
        int hole = 0;
        if (!read_hole(params, PARAM_EMPTY, text_trim(text_cut(&rest, ',')), &query->named,
                       &hole)) {
            return false;
        }
        empty |= pegs_bit(hole);
    }
    if (!empty) {
        if (!pegs_require_two_holes(params, &query->named)) {
            return false;
        }
        empty = pegs_bit(pegs_usual_hole(&query->named));
    }
    query->start = pegs_layout_full(&query->named.layout) & ~empty;
    return query->start ||
           problem_in_parameter(params->problem, "empty",
                                "Every hole is empty: leave at least one peg on the board.");
}

static bool read_position(struct params *params, enum parameter parameter,
                          const struct named_layout *named, pegs_position *position) {
    struct text text = params_text(params, parameter);
    struct complaint why;
    int hole = 0;
    if (pegs_position_read(text, named, position, &why)) {
        return true;
    }
    if (text.length <= 2 && pegs_hole_read(text, named, &hole, &(struct complaint){""})) {
        complain(&why, "it is one hole. Use %s=%d in its place.",
                 parameter == PARAM_START ? "empty" : "finish", hole + 1);
    }
    return params_refuse(params, parameter, "is not a position: %s", why.text);
}

/* A start is spelled by its empty holes where it has a few, and else in full. */
static void spell_start(struct params *params, const struct pegs_query *query) {
    enum { FEW_HOLES = 4 };
    const struct pegs_layout *layout = &query->named.layout;
    pegs_position empty = pegs_layout_full(layout) & ~query->start;
    char spelling[PEGS_HOLES_BYTES];
    if (!empty || !query->start || pegs_count(empty) > FEW_HOLES) {
        *pegs_put_position(spelling, layout, query->start) = '\0';
        params_spell(params, PARAM_START, spelling);
    } else if (empty != pegs_bit(pegs_usual_hole(&query->named))) {
        *pegs_put_holes(spelling, empty) = '\0';
        params_spell(params, PARAM_EMPTY, spelling);
    }
}

bool pegs_read_start(struct params *params, struct pegs_query *query) {
    if (!params_either(params, PARAM_EMPTY, PARAM_START) ||
        !(params_has(params, PARAM_START)
              ? read_position(params, PARAM_START, &query->named, &query->start)
              : read_empty(params, query))) {
        return false;
    }
    spell_start(params, query);
    return true;
}

bool pegs_read_finish(struct params *params, struct pegs_query *query) {
    query->finish = PEGS_NO_HOLE;
    if (!params_has(params, PARAM_FINISH)) {
        return true;
    }
    if (!read_hole(params, PARAM_FINISH, params_text(params, PARAM_FINISH), &query->named,
                   &query->finish)) {
        return false;
    }
    params_spell_number(params, PARAM_FINISH, query->finish + 1);
    return true;
}

static bool read_goal(struct params *params, struct pegs_query *query) {
    if (!params_has(params, PARAM_GOAL)) {
        return true;
    }
    if (!params_either(params, PARAM_FINISH, PARAM_GOAL) ||
        !read_position(params, PARAM_GOAL, &query->named, &query->goal)) {
        return false;
    }
    char spelling[PEGS_MAX_HOLES + 1];
    *pegs_put_position(spelling, &query->named.layout, query->goal) = '\0';
    params_spell(params, PARAM_GOAL, spelling);
    return true;
}

bool pegs_read_puzzle(struct params *params, struct pegs_query *query) {
    return pegs_read_board(params, &query->named) && pegs_read_start(params, query) &&
           pegs_read_finish(params, query) && read_goal(params, query);
}

bool pegs_read_tally(struct params *params, enum pegs_detail *detail) {
    bool tally = true;
    bool sound = params_bool(params, PARAM_TALLY, &tally);
    *detail = tally ? PEGS_WITH_TALLIES : PEGS_VERDICTS_ONLY;
    return sound;
}

enum cost pegs_cost(const struct named_layout *named, enum cost if_large) {
    if (named->shape && named->layout.holes <= SMALL_HOLES) {
        return COST_SMALL;
    }
    return named->layout.holes <= PEGS_EXEMPT_HOLES ? COST_QUICK : if_large;
}

bool pegs_read_effort(struct call *call, const struct named_layout *named, bool full_by_default) {
    bool sound = route_read_effort(call, full_by_default);
    call->cost = pegs_cost(named, route_search_cost(call));
    return sound;
}

struct pegs_subject pegs_subject_open(const struct pegs_query *query, struct work *work) {
    const struct named_layout *named = &query->named;
    const struct pegs_board *board =
        named->shape ? pegs_shape_board(named->shape) : pegs_board_new(&named->layout, work);
    struct pegs_goal goal =
        query->goal ? pegs_goal_position(query->goal) : pegs_goal_finish(query->finish);
    return (struct pegs_subject){named, {board, query->start, goal}};
}

void pegs_subject_close(const struct pegs_subject *subject, struct work *work) {
    if (!subject->named->shape) {
        work_free(work, (void *)subject->puzzle.board);
    }
}

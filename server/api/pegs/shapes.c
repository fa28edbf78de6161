/* GET /pegs/shapes */
#include "server/api/pegs/puzzle.h"

struct query {
    bool all;
    struct pegs_query one;
};

static bool read_query(struct call *call, void *into) {
    struct query *query = into;
    struct params *params = &call->params;
    query->all = !params_has(params, PARAM_SHAPE) && !params_has(params, PARAM_LAYOUT);
    if (query->all && params_has(params, PARAM_GRID)) {
        return params_refuse(params, PARAM_GRID,
                             "belongs with a layout: give one, or leave it out.");
    }
    call->cost = COST_LIGHT;
    if (!pegs_read_board(params, &query->one.named)) {
        return false;
    }
    /* Elsewhere the default shape goes unspelled, but here no shape means all of them. */
    if (!query->all && query->one.named.shape == pegs_shape_named(PEGS_DEFAULT_SHAPE)) {
        params_spell(params, PARAM_SHAPE, PEGS_DEFAULT_SHAPE);
    }
    return true;
}

static void add_shape(struct call *call, struct json shapes, const struct pegs_query *query) {
    struct pegs_subject subject = pegs_subject_open(query, &call->work);
    if (subject.puzzle.board && call->format == FORMAT_TEXT) {
        pegs_shape_text(&call->out, &subject);
    } else if (subject.puzzle.board) {
        pegs_shape_json(shapes, &subject);
    }
    pegs_subject_close(&subject, &call->work);
}

static void answer(struct call *call, const void *from) {
    const struct query *query = from;
    bool is_json = call->format == FORMAT_JSON;
    struct json document = is_json ? json_document(&call->work) : (struct json){0};
    struct json shapes = is_json ? json_array(document, "shapes") : document;
    struct pegs_query each = query->one;
    for (int i = 0; i < (query->all ? PEGS_SHAPE_COUNT : 1); i++) {
        if (query->all) {
            pegs_name_shape(&each.named, &pegs_shapes[i]);
        }
        add_shape(call, shapes, &each);
    }
    if (is_json) {
        json_finish(document, &call->out);
    }
}

const struct route pegs_shapes_route = {
    .path = "/pegs/shapes",
    .lifetime = LIFETIME_FOREVER,
    .parameters = PEGS_BOARD_PARAMETERS | TAKES(FORMAT),
    .query_size = sizeof(struct query),
    .read = read_query,
    .answer = answer,
};

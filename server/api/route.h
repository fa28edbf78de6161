/* The route table, and what a route is. */
#pragma once

#include "server/api/call.h"

struct route {
    const char *path;
    bool takes_body; /* POST, where the others take GET and HEAD */
    bool is_list;
    enum lifetime lifetime;

    /* A route without `read` ignores parameters, and is small. */
    parameter_set parameters;
    size_t query_size;
    /* Fills the zeroed query, and sets the call's cost. False after setting the problem. */
    bool (*read)(struct call *call, void *query);

    /* Writes to the call's `out`, starts a list, sets the problem or fails the work. */
    void (*answer)(struct call *call, const void *query);
};

extern const struct route hanoi_route, hanoi_hints_route, hanoi_check_route;
extern const struct route pegs_route, pegs_starts_route, pegs_games_route, pegs_hints_route,
    pegs_check_route, pegs_shapes_route;
extern const struct route page_route, page_files_route, contract_route, health_route, metrics_route;

enum { ROUTE_COUNT = 14 };
extern const struct route *const routes[ROUTE_COUNT];

/* The route for a path as it was sent, or NULL. Adds the path's proper spelling to `canonical`. */
const struct route *route_find(struct text path, struct buffer *canonical);

bool route_allows(const struct route *route, const char *method);

/* For the Allow header. */
const char *route_methods(const struct route *route);

/* For routes that may search: reads `effort`, and gives the call's work its budget. */
bool route_read_effort(struct call *call, bool full_by_default);

/* The cost of a search with the call's budget. */
static inline enum cost route_search_cost(const struct call *call) {
    return call->full_effort ? COST_FULL : COST_QUICK;
}

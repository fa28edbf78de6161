/* GET /hanoi/puzzles */
#include "server/render/hanoi/puzzles.h"

#include "server/api/draws.h"
#include "server/api/hanoi/puzzle.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    MOST_IN_A_PAGE = 10000,
    LONGEST_QUOTED_DIGITS = 310,
    /* The disks that the draws for one page may place. It is slower at a given distance. */
    MOST_DISKS_PLACED = 1 << 27,
    MOST_DISKS_PLACED_BY_DISTANCE = 1 << 24,
    DISKS_THAT_DOUBLE_THE_COST = 400, /* since the counts grow longer */
};

struct query {
    struct hanoi_recipe recipe;
    struct draws draws;
};

struct sentence {
    char text[400];
};

static struct sentence say_distances(const struct count *farthest, bool may_be_more) {
    struct count_digits digits = count_digits(farthest);
    size_t length = strlen(digits.text);
    struct sentence sentence;
    if (length > LONGEST_QUOTED_DIGITS) {
        snprintf(sentence.text, sizeof sentence.text,
                 "The distances that can be had run from 1 to just over %c.%.5se%zu.",
                 digits.text[0], digits.text + 1, length - 1);
    } else {
        snprintf(sentence.text, sizeof sentence.text,
                 "The distances that can be had run from 1 to %.310s%s.", digits.text,
                 may_be_more ? " at least" : "");
    }
    return sentence;
}

static bool read_distance(struct call *call, struct hanoi_recipe *recipe) {
    recipe->has_range = params_has(&call->params, PARAM_DISTANCE);
    if (!recipe->has_range) {
        return true;
    }
    struct count sure = hanoi_recipe_sure_distance(recipe, &call->work);
    struct sentence can_be_had = say_distances(&sure, recipe->goal.pegs > HANOI_MIN_PEGS);
    struct count_range range = {0};
    bool sound = draws_read_range(
        &call->params, PARAM_DISTANCE,
        count_clamp(&sure) > 0 ? can_be_had.text : "Distances begin at 1.", &range);
    recipe->least = range.least;
    recipe->most = range.most;
    return sound;
}

static bool refuse_size(struct call *call, const struct hanoi_recipe *recipe) {
    const struct work at_full_effort = {call->service->max_positions, .tables = call->work.tables};
    struct count sure = hanoi_recipe_sure_distance(recipe, &call->work);
    struct sentence nearer = {""};
    if (count_clamp(&sure) > 0) {
        snprintf(nearer.text, sizeof nearer.text, ", or a distance of up to %" PRIu64,
                 count_clamp(&sure));
    }
    bool full_would_do =
        hanoi_recipe_disks(recipe) <= hanoi_recipe_capacity(recipe, &at_full_effort);
    return problem_in_parameter(
        &call->problem, params_has(&call->params, PARAM_N) ? "n" : "goal",
        "Distances on %d pegs, with these rules and this kind of goal, are proved for up to %d "
        "disks, not %d. Use fewer disks%s%s.",
        recipe->goal.pegs, hanoi_recipe_capacity(recipe, &call->work), recipe->goal.disks,
        nearer.text, full_would_do ? ", or effort=full" : "");
}

/* In positions of a budget. Writing a move costs about as much as visiting one. */
static double price(const struct query *query, const struct work *work) {
    const struct hanoi_recipe *recipe = &query->recipe;
    double drawing = (double)hanoi_recipe_cost(recipe, draws_expected(&query->draws)) *
                     (1 + (double)hanoi_recipe_disks(recipe) / DISKS_THAT_DOUBLE_THE_COST);
    if (!query->draws.parts.solution) {
        return drawing;
    }
    struct count longest = hanoi_recipe_sure_distance(recipe, work);
    if (recipe->has_range && count_compare(&recipe->most, &longest) < 0) {
        longest = recipe->most;
    }
    return drawing + (double)count_clamp(&longest) * query->draws.count;
}

static bool read_query(struct call *call, void *into) {
    struct query *query = into;
    struct hanoi_recipe *recipe = &query->recipe;
    if (!hanoi_goal_read(call, &recipe->goal, &recipe->random_goal, &recipe->rules) ||
        !read_distance(call, recipe) || !draws_read(call, MOST_IN_A_PAGE, &query->draws)) {
        return false;
    }
    if (hanoi_recipe_disks(recipe) > hanoi_recipe_capacity(recipe, &call->work)) {
        return refuse_size(call, recipe);
    }
    call->cost = price(query, &call->work) <= 4 * WORK_QUICK_POSITIONS ? COST_QUICK : COST_FULL;
    return true;
}

/* On four or more pegs each random goal needs a search of its own. */
static bool check_searches(struct call *call, const struct hanoi_generator *generator, int drawn) {
    uint64_t budget = call->service->max_positions;
    return generator->spent <= budget ||
           problem_set(&call->problem, PROBLEM_TOO_LARGE,
                       "Each random goal on %d pegs needs a search, and the "
                       "--max-positions of %" PRIu64 " allows %d such puzzles in this page. Use a "
                       "lower limit, fewer disks, a shorter distance or a fixed goal.",
                       generator->puzzle.goal.pegs, budget, drawn);
}

/* Refuses a solution that could not be held or sent, before any of it is made. */
static bool check_solution(struct call *call, const struct count *distance, const char *id) {
    const struct service *service = call->service;
    uint64_t room = service->max_response && service->max_response < service->max_memory
                        ? service->max_response
                        : service->max_memory;
    return count_clamp(distance) <= room / HANOI_SHORTEST_MOVE_BYTES ||
           problem_set(&call->problem, PROBLEM_TOO_LARGE,
                       "The solution of puzzle %.60s is too long for one reply. Leave out the "
                       "solutions, and take its moves in pages from /hanoi.",
                       id);
}

struct source {
    struct puzzle_source source;
    struct call *call;
    struct item_parts parts;
    struct hanoi_generator *generator;
};

static bool draw_puzzle(struct puzzle_source *from, const struct draw *draw, struct prng prng,
                        uint64_t *fingerprint) {
    const struct source *source = (struct source *)from;
    const struct hanoi_puzzle *puzzle = &source->generator->puzzle;
    if (!check_searches(source->call, source->generator, draw->found) ||
        !hanoi_generator_draw(source->generator, &prng)) {
        return false;
    }
    struct prng_key key = {0};
    prng_key_add_bytes(&key, puzzle->start.peg_of, (size_t)puzzle->start.disks);
    prng_key_add_bytes(&key, puzzle->goal.peg_of, (size_t)puzzle->goal.disks);
    *fingerprint = prng_from(key).state[0];
    return true;
}

static bool write_puzzle(struct puzzle_source *from, const struct draw *draw) {
    const struct source *source = (struct source *)from;
    struct call *call = source->call;
    struct hanoi_generator *generator = source->generator;
    struct hanoi_item item = {draw->id.text, &generator->puzzle, &generator->distance,
                              .has_prompt = source->parts.prompt};
    const struct work quick = {WORK_QUICK_POSITIONS, .tables = call->work.tables};
    item.needs_full_effort =
        call->full_effort &&
        hanoi_recipe_disks(generator->recipe) > hanoi_recipe_capacity(generator->recipe, &quick);
    struct hanoi_cursor solution;
    if (source->parts.solution) {
        if (!check_solution(call, item.distance, item.id)) {
            return false;
        }
        struct hanoi_plan plan = hanoi_solver_plan(&generator->solver);
        hanoi_cursor_open(&solution, &plan);
        item.solution = &solution;
    }
    (call->format == FORMAT_TEXT ? hanoi_item_text : hanoi_item_json)(&call->out, &item);
    if (item.solution) {
        hanoi_cursor_close(item.solution);
    }
    return true;
}

static void write_page(struct call *call, const struct query *query,
                       struct hanoi_generator *generator) {
    const struct hanoi_recipe *recipe = &query->recipe;
    struct json summary = {0};
    if (call->format == FORMAT_JSON) {
        summary = json_document(&call->work);
        hanoi_recipe_json(summary, recipe);
    } else if (call->format == FORMAT_TEXT) {
        hanoi_recipe_text(&call->out, recipe, query->draws.seed.bytes);
    }
    int most_draws = (recipe->has_range ? MOST_DISKS_PLACED_BY_DISTANCE : MOST_DISKS_PLACED) /
                     hanoi_recipe_disks(recipe);
    struct source source = {{hanoi_recipe_key(recipe),
                             most_draws < DRAWS_MOST ? most_draws : DRAWS_MOST, draw_puzzle,
                             write_puzzle},
                            call,
                            query->draws.parts,
                            generator};
    draws_answer(call, &query->draws, summary, &source.source);
}

static void refuse_distance(struct call *call, const struct hanoi_generator *generator) {
    /* A range that ends at 0 is refused before anything is measured. */
    bool is_measured = count_clamp(&generator->most) > 0;
    struct count farthest =
        is_measured ? generator->most : hanoi_recipe_sure_distance(generator->recipe, &call->work);
    bool may_be_more = !is_measured && generator->recipe->goal.pegs > HANOI_MIN_PEGS;
    params_refuse(&call->params, PARAM_DISTANCE, "is out of reach. %s",
                  say_distances(&farthest, may_be_more).text);
}

static void answer(struct call *call, const void *from) {
    const struct query *query = from;
    struct hanoi_generator generator;
    if (hanoi_generator_open(&generator, &query->recipe, &call->work)) {
        if (query->recipe.has_range && count_compare(&generator.least, &generator.most) > 0) {
            refuse_distance(call, &generator);
        } else {
            write_page(call, query, &generator);
        }
    }
    hanoi_generator_close(&generator);
}

const struct route hanoi_puzzles_route = {
    .path = "/hanoi/puzzles",
    .formats = LIST_FORMATS,
    .lifetime = LIFETIME_FOREVER,
    .parameters =
        (HANOI_PARAMETERS & ~(TAKES(FROM) | TAKES(START))) | TAKES(DISTANCE) | DRAW_PARAMETERS,
    .query_size = sizeof(struct query),
    .read = read_query,
    .answer = answer,
};

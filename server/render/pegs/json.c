/* The JSON writers that documents.h declares. */
#include "server/render/pegs/documents.h"

#include <math.h>

const char *const pegs_grid_names[] = {"square", "triangle", NULL};

static const char *const proof_names[] = {
    [PEGS_UNPROVED] = NULL,
    [PEGS_BY_SOLUTION] = "solution",
    [PEGS_BY_POSITION_CLASS] = "position_class",
    [PEGS_BY_SEARCH] = "search",
};

void pegs_position_json(struct json parent, const char *name, const struct pegs_board *board,
                        pegs_position position) {
    char text[PEGS_MAX_HOLES + 1];
    *pegs_put_position(text, &board->layout, position) = '\0';
    json_string(parent, name, text);
}

static void add_holes(struct json parent, const char *name, pegs_position holes) {
    struct json list = json_array(parent, name);
    while (holes) {
        json_number(list, NULL, pegs_take_lowest(&holes) + 1);
    }
}

struct json pegs_jump_json(struct json parent, const char *name, struct pegs_jump jump) {
    struct json object = json_object(parent, name);
    json_number(object, "from", jump.from + 1);
    json_number(object, "over", jump.over + 1);
    json_number(object, "to", jump.to + 1);
    return object;
}

static void add_total(struct json parent, const char *name, pegs_total total) {
    struct count count = count_of(total);
    json_count(parent, name, &count);
}

/* totals[0] is keyed "1". */
static void add_totals(struct json parent, const char *name, const pegs_total *totals) {
    struct json map = json_object(parent, name);
    for (int i = 0; i < PEGS_MAX_HOLES; i++) {
        if (totals[i]) {
            add_total(map, numerals[i + 1].text, totals[i]);
        }
    }
}

static void add_tally(struct json parent, const char *name, const struct pegs_tally *tally) {
    if (!tally->known) {
        json_null(parent, name);
        return;
    }
    struct json object = json_object(parent, name);
    add_total(object, "games", tally->games);
    add_total(object, "wins", tally->wins);
    add_totals(object, "by_pegs_left", tally->by_pegs_left + 1);
    add_totals(object, "by_finish", tally->by_finish);
}

void pegs_name_json(struct json document, const struct named_layout *named) {
    json_string(document, "shape", pegs_name_of(named));
    if (!named->shape) {
        json_string(document, "layout", named->rows);
        json_string(document, "grid", pegs_grid_names[named->layout.grid]);
    }
}

struct json pegs_document_about(const struct pegs_subject *subject, struct work *work) {
    const struct pegs_puzzle *puzzle = &subject->puzzle;
    struct json document = json_document(work);
    pegs_name_json(document, subject->named);
    pegs_position_json(document, "start", puzzle->board, puzzle->start);
    add_holes(document, "empty", pegs_layout_full(&puzzle->board->layout) & ~puzzle->start);
    json_number_or_null(document, "finish", puzzle->goal.kind == PEGS_GOAL_FINISH,
                        pegs_goal_hole(puzzle->goal) + 1);
    if (puzzle->goal.kind == PEGS_GOAL_POSITION) {
        pegs_position_json(document, "goal", puzzle->board, puzzle->goal.holes);
    } else {
        json_null(document, "goal");
    }
    return document;
}

void pegs_solution_json(struct buffer *out, const struct pegs_subject *subject,
                        const struct pegs_solution *solution, const struct pegs_odds *odds,
                        bool boards) {
    const struct pegs_board *board = subject->puzzle.board;
    pegs_position position = subject->puzzle.start;
    struct json document = pegs_document_about(subject, out->work);
    json_verdict(document, "solvable", solution->solvable);
    json_string(document, "proof", proof_names[solution->proof]);
    json_number(document, "pegs_left", pegs_count(position) - solution->game.length);
    json_number(document, "turns", pegs_game_turns(board, &solution->game));
    if (solution->minimize == PEGS_FEWEST_TURNS) {
        json_number_or_null(document, "lower_bound", solution->least_turns >= 0,
                            solution->least_turns);
    }
    json_verdict(document, "optimal", solution->optimal ? VERDICT_YES : VERDICT_UNKNOWN);
    if (odds) {
        json_number_or_null(document, "win_chance", odds->known, odds->win_chance);
    }
    add_tally(document, "tally", &solution->tally);
    struct json moves = json_array(document, "moves");
    for (int i = 0; i < solution->game.length; i++) {
        struct pegs_jump jump = board->jumps[solution->game.jumps[i]];
        struct json move = pegs_jump_json(moves, NULL, jump);
        position = pegs_after(position, jump);
        if (boards) {
            pegs_position_json(move, "board", board, position);
        }
    }
    json_finish(document, out);
}

void pegs_hints_json(struct buffer *out, const struct pegs_subject *subject,
                     const struct pegs_hints *hints) {
    const struct pegs_board *board = subject->puzzle.board;
    struct json document = pegs_document_about(subject, out->work);
    json_verdict(document, "solvable", hints->solvable);
    if (hints->best >= 0) {
        pegs_jump_json(document, "best", board->jumps[hints->best]);
    } else {
        json_null(document, "best");
    }
    struct json list = json_array(document, "hints");
    for (const struct pegs_hint *hint = hints->hints; hint < hints->hints + hints->count; hint++) {
        struct pegs_jump jump = board->jumps[hint->jump];
        struct json object = pegs_jump_json(list, NULL, jump);
        pegs_position_json(object, "board", board, pegs_after(subject->puzzle.start, jump));
        json_verdict(object, "solvable", hint->solvable);
        json_number_or_null(object, "fewest_pegs", hint->fewest_pegs > 0, hint->fewest_pegs);
        add_tally(object, "tally", &hint->tally);
    }
    json_finish(document, out);
}

void pegs_starts_json(struct buffer *out, const struct pegs_subject *subject,
                      const struct pegs_starts *starts) {
    struct json document = json_document(out->work);
    pegs_name_json(document, subject->named);
    struct json list = json_array(document, "starts");
    for (int i = 0; i < starts->count; i++) {
        const struct pegs_start *start = &starts->starts[i];
        struct json object = json_object(list, NULL);
        json_number(object, "hole", start->hole + 1);
        add_holes(object, "equivalent", pegs_equivalent_holes(subject->puzzle.board, start->hole));
        json_verdict(object, "solvable", start->solvable);
        add_tally(object, "tally", &start->tally);
    }
    add_tally(document, "unique", &starts->unique);
    add_tally(document, "all", &starts->all);
    json_finish(document, out);
}

static void add_coordinates(struct json shape, const struct pegs_layout *layout) {
    const double precision = 1e9;
    double row_height = layout->grid == PEGS_TRIANGLE ? sqrt(3) / 2 : 1;
    int halves[PEGS_MAX_HOLES];
    pegs_half_columns(layout, halves);
    struct json holes = json_array(shape, "holes");
    for (int hole = 0; hole < layout->holes; hole++) {
        double y = (layout->cells[hole].row - layout->cells[0].row) * row_height;
        struct json object = json_object(holes, NULL);
        json_number(object, "hole", hole + 1);
        json_number(object, "x", halves[hole] / 2.0);
        json_number(object, "y", round(y * precision) / precision);
    }
}

void pegs_shape_json(struct json shapes, const struct pegs_subject *subject) {
    const struct named_layout *named = subject->named;
    struct json shape = json_object(shapes, NULL);
    json_string(shape, "name", pegs_name_of(named));
    json_string(shape, "grid", pegs_grid_names[named->layout.grid]);
    json_string(shape, "layout", named->rows);
    add_holes(shape, "empty", pegs_bit(pegs_usual_hole(named)));
    add_coordinates(shape, &named->layout);
    struct json jumps = json_array(shape, "jumps");
    for (int jump = 0; jump < subject->puzzle.board->jump_count; jump++) {
        pegs_jump_json(jumps, NULL, subject->puzzle.board->jumps[jump]);
    }
    struct json patterns = json_object(shape, "patterns");
    for (const struct pegs_pattern *pattern = pegs_patterns_of(named); pattern->name; pattern++) {
        pegs_position_json(patterns, pattern->name, subject->puzzle.board,
                           pegs_pattern_position(pattern));
    }
}

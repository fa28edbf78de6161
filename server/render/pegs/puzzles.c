#include "server/render/pegs/puzzles.h"

#include "server/render/format.h"

/* The query that the other routes take for this puzzle. None of it needs escaping. */
static void add_query(struct buffer *out, const struct pegs_subject *subject, pegs_position start) {
    const struct named_layout *named = subject->named;
    if (named->shape) {
        buffer_printf(out, "shape=%s", named->shape->name);
    } else {
        buffer_printf(out, "layout=%s&grid=%s", named->rows, pegs_grid_names[named->layout.grid]);
    }
    char position[PEGS_MAX_HOLES + 1];
    *pegs_put_position(position, &named->layout, start) = '\0';
    buffer_printf(out, "&start=%s", position);
    if (subject->puzzle.goal.kind == PEGS_GOAL_FINISH) {
        buffer_printf(out, "&finish=%d", pegs_goal_hole(subject->puzzle.goal) + 1);
    }
}

struct json pegs_puzzles_summary(const struct pegs_subject *subject, struct work *work) {
    struct pegs_goal goal = subject->puzzle.goal;
    struct json summary = json_document(work);
    pegs_name_json(summary, subject->named);
    json_number_or_null(summary, "finish", goal.kind == PEGS_GOAL_FINISH, pegs_goal_hole(goal) + 1);
    return summary;
}

void pegs_drawn_json(struct buffer *out, const struct pegs_subject *subject, const char *id,
                     const struct pegs_drawn *drawn, struct item_parts parts) {
    const struct pegs_board *board = subject->puzzle.board;
    struct buffer text = {.work = out->work};
    add_query(&text, subject, drawn->start);
    struct json item = json_document(out->work);
    json_string(item, "id", id);
    json_string(item, "puzzle", buffer_string(&text));
    buffer_clear(&text);
    pegs_position_json(item, "start", board, drawn->start);
    json_number(item, "pegs", pegs_count(drawn->start));
    json_number(item, "jumps", drawn->jumps);
    json_number_or_null(item, "winning_jumps", drawn->winning_jumps > 0, drawn->winning_jumps);
    json_number_or_null(item, "win_chance", drawn->win_chance > 0, drawn->win_chance);
    if (parts.prompt) {
        pegs_prompt(&text, &subject->puzzle, drawn->start);
        json_string(item, "prompt", buffer_string(&text));
        buffer_clear(&text);
    }
    if (parts.solution) {
        struct json moves = json_array(item, "moves");
        for (int i = 0; i < drawn->win.length; i++) {
            pegs_jump_json(moves, NULL, board->jumps[drawn->win.jumps[i]]);
        }
    }
    json_finish(item, out);
}

static void add_position_and_odds(struct buffer *out, const struct pegs_board *board,
                                  const struct pegs_drawn *drawn) {
    pegs_position_text(out, board, drawn->start);
    buffer_printf(out, "\n%d pegs and %d legal jump%s", pegs_count(drawn->start), drawn->jumps,
                  plural(drawn->jumps));
    if (drawn->winning_jumps) {
        buffer_printf(out, ", of which %d keep%s the win", drawn->winning_jumps,
                      drawn->winning_jumps == 1 ? "s" : "");
    }
    buffer_add_string(out, ".");
    if (drawn->win_chance > 0) {
        buffer_printf(out, " Random play wins with a chance of %.3g.", drawn->win_chance);
    }
    buffer_add_string(out, "\n");
}

void pegs_drawn_text(struct buffer *out, const struct pegs_subject *subject, const char *id,
                     const struct pegs_drawn *drawn, struct item_parts parts) {
    const struct pegs_board *board = subject->puzzle.board;
    buffer_printf(out, "Puzzle %s: ", id);
    add_query(out, subject, drawn->start);
    buffer_add_string(out, "\n\n");
    if (parts.prompt) {
        pegs_prompt(out, &subject->puzzle, drawn->start);
    } else {
        add_position_and_odds(out, board, drawn);
    }
    for (int i = 0; parts.solution && i < drawn->win.length; i++) {
        struct pegs_jump jump = board->jumps[drawn->win.jumps[i]];
        buffer_printf(out, "%d. %d over %d to %d\n", i + 1, jump.from + 1, jump.over + 1,
                      jump.to + 1);
    }
    buffer_add_string(out, "\n");
}

#include "server/render/hanoi/puzzles.h"

#include "server/render/format.h"
#include "server/render/hanoi/board.h"
#include "server/render/hanoi/documents.h"
#include "server/render/prompts.h"

enum { BATCH_MOVES = 256, LONGEST_MOVE_BYTES = 48 };

void hanoi_recipe_json(struct json document, const struct hanoi_recipe *recipe) {
    json_number(document, "n", recipe->goal.disks);
    json_number(document, "pegs", recipe->goal.pegs);
    json_string(document, "rules", hanoi_rules_names[recipe->rules]);
}

void hanoi_recipe_text(struct buffer *out, const struct hanoi_recipe *recipe, const char *seed) {
    hanoi_title_text(out, recipe->rules, &recipe->goal);
    buffer_printf(out, "Seed: %s\n", seed);
}

static void add_position(struct buffer *out, const char *before,
                         char *(*put)(char *out, const struct hanoi_position *position),
                         const struct hanoi_position *position) {
    char text[HANOI_BOARD_BYTES];
    buffer_add_string(out, before);
    buffer_add(out, text, (size_t)(put(text, position) - text));
}

/* The query that the other routes take. */
static void add_query(struct buffer *out, const struct hanoi_item *item) {
    const struct hanoi_puzzle *puzzle = item->puzzle;
    add_position(out, "start=", hanoi_put_spelling, &puzzle->start);
    add_position(out, "&goal=", hanoi_put_spelling, &puzzle->goal);
    buffer_add_string(out, "&rules=");
    buffer_add_string(out, hanoi_rules_names[puzzle->rules]);
    buffer_add_string(out, item->needs_full_effort ? "&effort=full" : "");
}

static char *put_move_json(char *out, struct hanoi_move move) {
    out = put_number(PUT_LITERAL(out, "{\"disk\":"), move.disk + 1);
    out = put_number(PUT_LITERAL(out, ",\"from\":"), move.from + 1);
    out = put_number(PUT_LITERAL(out, ",\"to\":"), move.to + 1);
    return PUT_LITERAL(out, "},");
}

static void add_moves(struct buffer *out, struct hanoi_cursor *solution,
                      char *(*put_move)(char *out, struct hanoi_move move)) {
    struct hanoi_move moves[BATCH_MOVES];
    size_t count = 0;
    char *end = NULL;
    while (!work_failed(out->work) && (count = hanoi_cursor_read(solution, moves, BATCH_MOVES)) &&
           (end = buffer_reserve(out, count * LONGEST_MOVE_BYTES + PUT_SLACK))) {
        for (size_t i = 0; i < count; i++) {
            end = put_move(end, moves[i]);
        }
        buffer_commit(out, end);
    }
}

void hanoi_item_json(struct buffer *out, const struct hanoi_item *item) {
    buffer_printf(out, "{\"id\":\"%s\",\"puzzle\":\"", item->id);
    add_query(out, item);
    add_position(out, "\",\"start\":", hanoi_put_json, &item->puzzle->start);
    add_position(out, ",\"goal\":", hanoi_put_json, &item->puzzle->goal);
    buffer_printf(out, ",\"distance\":\"%s\"", count_digits(item->distance).text);
    if (item->has_prompt) {
        struct buffer prompt = {.work = out->work};
        hanoi_prompt(&prompt, item->puzzle);
        buffer_add_string(out, ",\"prompt\":");
        json_quote(buffer_string(&prompt), out);
        buffer_clear(&prompt);
    }
    if (item->solution) {
        buffer_add_string(out, ",\"moves\":[");
        add_moves(out, item->solution, put_move_json);
        if (!work_failed(out->work)) {
            out->bytes[out->length - 1] = ']'; /* in place of the last move's comma */
        }
    }
    buffer_add_string(out, "}\n");
}

void hanoi_item_text(struct buffer *out, const struct hanoi_item *item) {
    buffer_printf(out, "\nPuzzle %s: ", item->id);
    if (item->has_prompt) {
        add_query(out, item);
        buffer_add_string(out, "\n\n");
        hanoi_prompt(out, item->puzzle);
    } else {
        buffer_printf(out, "%s move%s\n", count_digits(item->distance).text,
                      plural(count_clamp(item->distance) == 1 ? 1 : 0));
        add_query(out, item);
        add_position(out, "\nStart\n", hanoi_put_drawing, &item->puzzle->start);
        add_position(out, "Goal\n", hanoi_put_drawing, &item->puzzle->goal);
    }
    if (item->solution) {
        buffer_add_string(out, "Solution\n");
        add_moves(out, item->solution, hanoi_put_sentence);
    }
}

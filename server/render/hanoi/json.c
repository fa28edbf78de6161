/* The JSON writers that documents.h declares. */
#include "server/render/hanoi/board.h"
#include "server/render/hanoi/documents.h"

const char *const hanoi_rules_names[] = {"classic", "cyclic", "adjacent", NULL};
const char *const hanoi_method_names[] = {"shortest", "rightward", NULL};

void hanoi_board_json(struct json parent, const char *name, const struct hanoi_position *board) {
    char text[HANOI_BOARD_BYTES];
    *hanoi_put_json(text, board) = '\0';
    json_raw(parent, name, text);
}

void hanoi_puzzle_json(struct json document, const struct hanoi_puzzle *puzzle,
                       const char *method) {
    json_number(document, "n", puzzle->start.disks);
    json_number(document, "pegs", puzzle->start.pegs);
    json_string(document, "rules", hanoi_rules_names[puzzle->rules]);
    if (method) {
        json_string(document, "method", method);
    }
    hanoi_board_json(document, "start", &puzzle->start);
    hanoi_board_json(document, "goal", &puzzle->goal);
}

void hanoi_distance_json(struct json parent, const char *name,
                         const struct hanoi_distance *distance) {
    json_count(parent, name, distance->known ? &distance->moves : NULL);
}

static struct json add_move(struct json parent, const char *name, struct hanoi_move move) {
    struct json object = json_object(parent, name);
    json_number(object, "disk", move.disk + 1);
    json_number(object, "from", move.from + 1);
    json_number(object, "to", move.to + 1);
    return object;
}

static void add_move_or_null(struct json parent, const char *name, const struct hanoi_move *move) {
    if (move) {
        add_move(parent, name, *move);
    } else {
        json_null(parent, name);
    }
}

void hanoi_summary_json(struct json document, const struct hanoi_summary *summary) {
    hanoi_puzzle_json(document, summary->puzzle, hanoi_method_names[summary->method]);
    json_count(document, "total_moves", &summary->total);
    json_verdict(document, "optimal", summary->optimal);
    json_count(document, "lower_bound", &summary->lower_bound);
    json_string(document, "offset", summary->offset);
    hanoi_board_json(document, "board", &summary->board);
}

void hanoi_hints_json(struct buffer *out, const struct hanoi_puzzle *puzzle,
                      const struct hanoi_hints *hints) {
    /* Two thousand large boards are megabytes, in cJSON's tree and twice more as it prints. */
    enum { COPIES = 3, BYTES_BESIDE_STACKS = 1024 };
    size_t bytes =
        COPIES * hints->count * (hanoi_stacks_length(puzzle->start.disks) + BYTES_BESIDE_STACKS);
    if (!work_charge(out->work, bytes)) {
        return;
    }
    struct json document = json_document(out->work);
    hanoi_puzzle_json(document, puzzle, NULL);
    hanoi_distance_json(document, "distance", &hints->distance);
    add_move_or_null(document, "best", hints->best);
    add_move_or_null(document, "suggested", hints->suggested);
    struct json list = json_array(document, "hints");
    for (const struct hanoi_hint *hint = hints->hints; hint < hints->hints + hints->count; hint++) {
        struct hanoi_position after = puzzle->start;
        after.peg_of[hint->move.disk] = hint->move.to;
        struct json object = add_move(list, NULL, hint->move);
        hanoi_board_json(object, "board", &after);
        hanoi_distance_json(object, "distance", &hint->distance);
    }
    json_finish(document, out);
    work_refund(out->work, bytes);
}

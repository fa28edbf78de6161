/* The text writers that documents.h declares. */
#include "server/render/format.h"
#include "server/render/hanoi/board.h"
#include "server/render/hanoi/documents.h"

void hanoi_board_text(struct buffer *out, const struct hanoi_position *board) {
    char text[HANOI_BOARD_BYTES];
    buffer_add(out, text, (size_t)(hanoi_put_drawing(text, board) - text));
}

void hanoi_title_text(struct buffer *out, enum hanoi_rules rules,
                      const struct hanoi_position *board) {
    int disks = board->disks;
    buffer_printf(out, "Tower of Hanoi with %d disk%s, %d pegs and %s rules.\n", disks,
                  plural(disks), board->pegs, hanoi_rules_names[rules]);
}

void hanoi_distance_text(struct buffer *out, const char *label,
                         const struct hanoi_distance *distance) {
    buffer_printf(out, "%s: %s\n", label,
                  distance->known ? count_digits(&distance->moves).text : "unknown");
}

void hanoi_summary_text(struct buffer *out, const struct hanoi_summary *summary, bool boards) {
    hanoi_title_text(out, summary->puzzle->rules, &summary->board);
    buffer_printf(out, "Total moves: %s, ", count_digits(&summary->total).text);
    if (summary->optimal != VERDICT_UNKNOWN) {
        buffer_printf(out, "%sthe fewest possible.\n\n",
                      summary->optimal == VERDICT_NO ? "more than " : "");
    } else {
        buffer_printf(out, "%s. Every solution needs at least %s.\n\n",
                      hanoi_is_between_towers(summary->puzzle) ? "the fewest known"
                                                               : "though fewer may do",
                      count_digits(&summary->lower_bound).text);
    }
    if (boards) {
        struct count offset = count_from_digits(summary->offset, strlen(summary->offset));
        if (count_compare(&offset, &summary->total) > 0) {
            buffer_add_string(out, "After the last move\n");
        } else if (count_clamp(&offset) > 0) {
            buffer_printf(out, "After move %s\n", summary->offset);
        }
        hanoi_board_text(out, &summary->board);
    }
}

void hanoi_hints_text(struct buffer *out, const struct hanoi_puzzle *puzzle,
                      const struct hanoi_hints *hints) {
    hanoi_title_text(out, puzzle->rules, &puzzle->start);
    hanoi_distance_text(out, "Moves to the goal", &hints->distance);
    buffer_add_string(out, "\n");
    hanoi_board_text(out, &puzzle->start);
    buffer_add_string(out, hints->count ? "\ndisk  from    to  moves after it\n" : "");
    const char *mark = hints->best ? " (best)" : " (suggested)";
    for (const struct hanoi_hint *hint = hints->hints; hint < hints->hints + hints->count; hint++) {
        buffer_printf(out, "%4d  %4d  %4d  %s%s\n", hint->move.disk + 1, hint->move.from + 1,
                      hint->move.to + 1,
                      hint->distance.known ? count_digits(&hint->distance.moves).text : "unknown",
                      hints->suggested == &hint->move ? mark : "");
    }
}

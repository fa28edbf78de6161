/* Writes Hanoi positions and moves as text, with disks and pegs counted from 1. The writers follow
 * put.h: each needs room, may overrun by its slack, and returns the new end. */
#pragma once

#include "server/render/put.h"
#include "solver/hanoi/position.h"

/* Room for any position in any of these ways. */
enum { HANOI_BOARD_BYTES = 5120 + PUT_SLACK };

/* One peg's disks, bottom to top, each followed by the separator. */
char *hanoi_put_stack(char *out, const struct hanoi_position *position, int peg, char separator);

/* The bytes that hanoi_put_stack writes for all pegs together. */
size_t hanoi_stacks_length(int disks);

/* As JSON: [[3,2],[],[1]] */
char *hanoi_put_json(char *out, const struct hanoi_position *position);

/* As in a query: 3,2//1 */
char *hanoi_put_spelling(char *out, const struct hanoi_position *position);

/* Lines for a terminal: the disks drawn, or a line of numbers for each peg if there are many. */
char *hanoi_put_drawing(char *out, const struct hanoi_position *position);

/* No position with these disks and pegs has a longer drawing. */
size_t hanoi_longest_drawing(const struct hanoi_position *position);

/* "Move disk 1 from peg 1 to peg 3", and a line end. */
static inline char *hanoi_put_sentence(char *out, struct hanoi_move move) {
    out = put_number(PUT_LITERAL(out, "Move disk "), move.disk + 1);
    out = put_number(PUT_LITERAL(out, " from peg "), move.from + 1);
    out = put_number(PUT_LITERAL(out, " to peg "), move.to + 1);
    return PUT_LITERAL(out, "\n");
}

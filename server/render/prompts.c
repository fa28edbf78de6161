#include "server/render/prompts.h"

#include "server/render/format.h"
#include "server/render/pegs/board.h"

static void add_how_to_answer(struct buffer *out, const char *from, const char *to) {
    buffer_printf(out,
                  "End your reply with all of your moves, in order, between the tags <answer> and "
                  "</answer>, and put nothing else between them. Write each move on a line of its "
                  "own as FROM -> TO, where FROM is the number of %s and TO is the number of %s.\n",
                  from, to);
}

static void add_stacks(struct buffer *out, const char *name,
                       const struct hanoi_position *position) {
    buffer_printf(out, "\n%s, with each peg's disks listed from bottom to top:\n", name);
    for (int peg = 0; peg < position->pegs; peg++) {
        const char *separator = "";
        buffer_printf(out, "Peg %d: ", peg + 1);
        for (int disk = position->disks - 1; disk >= 0; disk--) {
            if (position->peg_of[disk] == peg) {
                buffer_add_string(out, separator);
                buffer_add_string(out, numerals[disk + 1].text);
                separator = ", ";
            }
        }
        buffer_add_string(out, *separator ? "\n" : "empty\n");
    }
}

void hanoi_prompt(struct buffer *out, const struct hanoi_puzzle *puzzle) {
    int pegs = puzzle->start.pegs;
    buffer_printf(out,
                  "Solve this Tower of Hanoi puzzle. It has %d pegs and %d disk%s. Both are "
                  "numbered from 1, and a disk with a higher number is larger.\n\n"
                  "Rules:\n"
                  "- A move takes the top disk off one peg and puts it on top of another peg.\n"
                  "- A disk may be put only on an empty peg or on a larger disk.\n",
                  pegs, puzzle->start.disks, plural(puzzle->start.disks));
    if (puzzle->rules == HANOI_CYCLIC) {
        buffer_printf(out,
                      "- A disk may move only from a peg to the next in number, or from peg "
                      "%d to peg 1.\n",
                      pegs);
    } else if (puzzle->rules == HANOI_ADJACENT) {
        buffer_add_string(out, "- A disk may move only between pegs whose numbers differ by 1.\n");
    } else {
        buffer_add_string(out, "- A disk may move between any two pegs.\n");
    }
    add_stacks(out, "Start", &puzzle->start);
    add_stacks(out, "Goal", &puzzle->goal);
    buffer_add_string(out, "\nGet from the start to the goal in as few moves as you can.\n\n");
    add_how_to_answer(out, "the peg that the disk leaves", "the peg that it goes to");
}

static void add_lines_of_three(struct buffer *out, const struct pegs_board *board) {
    for (int i = 0; i < board->jump_count; i++) {
        struct pegs_jump jump = board->jumps[i];
        if (jump.from < jump.to) {
            buffer_printf(out, " (%d %d %d)", jump.from + 1, jump.over + 1, jump.to + 1);
        }
    }
}

void pegs_prompt(struct buffer *out, const struct pegs_puzzle *puzzle, pegs_position start) {
    const struct pegs_layout *layout = &puzzle->board->layout;
    char text[PEGS_DRAWING_BYTES];
    *pegs_put_numbering(text, layout) = '\0';
    buffer_printf(out,
                  "Solve this peg solitaire puzzle. The board has %d holes, numbered like this:\n\n"
                  "%s\nRules:\n"
                  "- A move is one jump. A peg jumps in a straight line over a peg in the next "
                  "hole, and lands in the hole just beyond, which must be empty.\n"
                  "- The peg that was jumped over is removed.\n"
                  "- Each move may use any peg.\n"
                  "- A jump goes from either end of one of these lines of three holes to its other "
                  "end, and nowhere else:",
                  layout->holes, text);
    add_lines_of_three(out, puzzle->board);
    *pegs_put_drawing(text, layout, start) = '\0';
    buffer_printf(out, "\n\nStart, with x for a peg and . for an empty hole:\n\n%s\n", text);
    buffer_add_string(out, "The pegs are in holes ");
    while (start) {
        int hole = pegs_take_lowest(&start);
        buffer_printf(out, start ? "%d, " : "%d. Every other hole is empty.\n\n", hole + 1);
    }
    buffer_add_string(out, "Goal: leave exactly one peg on the board, in ");
    if (puzzle->goal.kind == PEGS_GOAL_FINISH) {
        buffer_printf(out, "hole %d.\n\n", pegs_goal_hole(puzzle->goal) + 1);
    } else {
        buffer_add_string(out, "any hole.\n\n");
    }
    add_how_to_answer(out, "the hole that the jumping peg leaves", "the hole that it lands in");
}

/* The words and forms in which moves are written. To read a new spelling, add it in vocabulary.c.
 */
#pragma once

#include "server/notation/moves/forms.h"

/* What belongs to one puzzle. */
struct vocabulary {
    const struct word_group *words;
    const struct form *moves; /* tried before the common ones */
    const struct form *tails; /* may follow a move, and name its disk or the hole that it jumps */
    enum role triple[3];      /* the meaning of a list of three values */
    const char *examples;     /* for messages */
    const char *header;
};

extern const struct vocabulary hanoi_vocabulary, pegs_vocabulary;

extern const struct word_group common_words[];
extern const struct form common_moves[];

/* The numbers of steps: `1.`, `Step 1:`. */
extern const struct form step_labels[];

/* A line that begins with one of these is a move or a mistake, never prose. */
extern const struct form move_openings[];

/* Words that tell of a move without giving all of it: `goes on C`, `6 takes 5`. */
extern const struct form loose_moves[];

/* The same with no place named. In a remark they restate its move: `it goes on top`. */
extern const struct form vague_moves[];

/* How a line begins that orders such a move, and does not merely describe the solution. */
extern const struct form loose_openings[];

/* Words that ask for more moves: `and so on`, `same again`. */
extern const struct form repetitions[];

/* After one of these, a sentence makes no move: `so that disk 2 can go to C`. */
extern const struct form explanations[];

/* What a spreadsheet makes of 4-1: `4-Jan`. */
extern const struct form spreadsheet_dates[];

/* The words that a cell with a full date may have. */
extern const struct form date_words[];

/* What may head a column of whole moves, even the only column: `Move`, `From -> To`. */
extern const struct form move_headings[];

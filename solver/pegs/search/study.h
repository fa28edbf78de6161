/* What is known about a position, and the steps that add to it as far as the budget goes. */
#pragma once

#include "solver/pegs/search/prover.h"
#include "solver/pegs/solve.h"

struct pegs_study {
    pegs_position start;
    enum verdict solvable; /* a yes may rest on the tally, before any win is found */
    int least_pegs;        /* no game leaves fewer, wherever they stand */
    struct pegs_game game; /* the best whole game so far */
    int found_at;          /* the width of the round that found it */
    int improved_width;    /* of the last round for fewer pegs */
    struct pegs_tally tally;
};

/* Studies positions of one class, such as those of one game. Begin with the first three. */
struct pegs_student {
    const struct pegs_board *board;
    int finish;
    struct work *work;
    struct pegs_prover *prover; /* made when first needed */
};

/* Frees what the student remembers. It may go on afterwards. */
void pegs_student_forget(struct pegs_student *student);

/* Starts from what costs nothing: the position's class, and any one game. */
void pegs_study_begin(const struct pegs_student *student, pegs_position start,
                      struct pegs_study *study);

/* Seeks the verdicts side by side, and leaves `reserve` positions of the budget alone. */
void pegs_study_verdicts(struct pegs_student *student, struct pegs_study *studies, int count,
                         uint64_t reserve);

/* What is worth doing before the tallies: verdicts and cheap games, with some of the budget kept
 * back. On a board that is exempt from budgets that is nothing, since the tallies will tell all. */
void pegs_study_search(struct pegs_student *student, struct pegs_study *studies, int count);

/* Its first part alone, after which the student still remembers what it has proved. */
void pegs_study_search_verdicts(struct pegs_student *student, struct pegs_study *studies,
                                int count);

void pegs_study_tally(const struct pegs_student *student, struct pegs_study *study);

/* Finds the win that a tally has shown to exist, whatever the budget: the tally has paid for every
 * position that this can visit. */
void pegs_study_find_win(struct pegs_student *student, struct pegs_study *study);

/* Seeks games that leave fewer pegs where a win is ruled out, with beams up to a width. */
void pegs_study_improve(const struct pegs_student *student, struct pegs_study *studies, int count,
                        int max_width);

/* Seeks a win in fewer turns than the study's. True if the result is proved the shortest. */
bool pegs_study_shorten(const struct pegs_student *student, struct pegs_study *study);

int pegs_study_pegs_left(const struct pegs_study *study);

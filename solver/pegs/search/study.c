/* Beams find games quickly and the prover proves losses. Which is needed is not known beforehand,
 * so they take turns, in rounds that each cost twice as much as the one before. */
#include "solver/pegs/search/study.h"

#include "solver/pegs/budget.h"
#include "solver/pegs/classes.h"
#include "solver/pegs/moves.h"
#include "solver/pegs/search/beam.h"

enum {
    FIRST_WIDTH = 16,
    CHEAP_WIDTH = 64,
    PROVE_FROM_WIDTH = 128,
    PROVER_SHARE = 4,   /* its positions in a round, for each that the beam may visit */
    RESERVED_SHARE = 8, /* one part in this many is kept from the search for verdicts */
};

/* No one taste suits every board, so the rounds take them in turn. */
static const struct pegs_taste TASTES[] = {
    {.distance = 4, .perimeter = 8},
    {.distance = 1, .perimeter = 16},
    {.distance = 4},
};

void pegs_student_forget(struct pegs_student *student) {
    pegs_prover_free(student->prover);
    student->prover = NULL;
}

enum verdict pegs_student_prove(struct pegs_student *student, pegs_position start, int turns,
                                uint64_t allowance, struct pegs_game *win) {
    if (!student->prover) {
        pegs_position finishes = pegs_class_finishes(student->board, start, student->finish);
        student->prover = pegs_prover_new(student->board, finishes, student->work);
    }
    return student->prover ? pegs_prove(student->prover, start, turns, allowance, win)
                           : VERDICT_UNKNOWN;
}

int pegs_study_pegs_left(const struct pegs_study *study) {
    return pegs_count(study->start) - study->game.length;
}

static bool wins(const struct pegs_student *student, pegs_position start,
                 const struct pegs_game *game) {
    pegs_position end = pegs_game_position(student->board, start, game, game->length);
    return pegs_is_win(end, student->finish);
}

bool pegs_study_has_win(const struct pegs_student *student, const struct pegs_study *study) {
    return wins(student, study->start, &study->game);
}

static void note_game(const struct pegs_student *student, struct pegs_study *study,
                      const struct pegs_game *game, int width) {
    bool won = wins(student, study->start, game);
    if (won || game->length > study->game.length) {
        study->game = *game;
        study->found_at = width;
    }
    if (won) {
        study->solvable = VERDICT_YES;
    }
}

/* Takes note that no game is better than the study's. */
static void note_exhaustion(const struct pegs_student *student, struct pegs_study *study) {
    study->least_pegs = pegs_study_pegs_left(study);
    study->solvable = pegs_study_has_win(student, study) ? VERDICT_YES : VERDICT_NO;
}

void pegs_study_begin(const struct pegs_student *student, pegs_position start,
                      struct pegs_study *study) {
    const struct pegs_board *board = student->board;
    *study = (struct pegs_study){.start = start};
    study->least_pegs = pegs_class_fewest_pegs(board, start);
    if (!pegs_class_finishes(board, start, student->finish)) {
        study->solvable = VERDICT_NO;
    }
    struct pegs_game game = {0};
    for (int jump; (jump = pegs_first_jump(board, start)) != PEGS_NO_JUMP;) {
        game.jumps[game.length++] = (uint16_t)jump;
        start ^= board->flips[jump];
    }
    note_game(student, study, &game, 0);
    if (game.length == 0) {
        note_exhaustion(student, study);
    }
}

static uint64_t spare_positions(const struct pegs_student *student, uint64_t reserve) {
    uint64_t left = pegs_budget_left(student->board, student->work);
    return left > reserve && !work_failed(student->work) ? left - reserve : 0;
}

static uint64_t beam_price(const struct pegs_study *study, int width) {
    return (uint64_t)width * (uint64_t)pegs_count(study->start);
}

/* A study that is lost looks for few pegs anywhere, not in the finish. */
static void run_beam(const struct pegs_student *student, struct pegs_study *study, int width) {
    int finish = study->solvable == VERDICT_NO ? PEGS_NO_HOLE : student->finish;
    struct pegs_puzzle puzzle = {student->board, study->start, finish};
    size_t round = (size_t)__builtin_ctz((unsigned)width / FIRST_WIDTH);
    struct pegs_taste taste = TASTES[round % (sizeof TASTES / sizeof *TASTES)];
    struct pegs_beam_result result = pegs_beam(&puzzle, width, taste, student->work);
    pegs_budget_pay(student->board, student->work, result.visited);
    note_game(student, study, &result.game, width);
    if (result.exhaustive) {
        note_exhaustion(student, study);
    }
}

static void run_prover(struct pegs_student *student, struct pegs_study *study, int width,
                       uint64_t allowance) {
    struct pegs_game win;
    study->solvable = pegs_student_prove(student, study->start, PEGS_ANY_TURNS, allowance, &win);
    if (study->solvable == VERDICT_YES) {
        note_game(student, study, &win, width);
    } else if (study->solvable == VERDICT_NO && student->finish == PEGS_NO_HOLE) {
        study->least_pegs = 2;
    }
}

/* One round for one study. False if it needs no more, or there is nothing left to spend. */
static bool seek_verdict(struct pegs_student *student, struct pegs_study *study, int width,
                         uint64_t reserve) {
    uint64_t price = beam_price(study, width);
    if (study->solvable == VERDICT_UNKNOWN && price <= spare_positions(student, reserve)) {
        run_beam(student, study, width);
    }
    uint64_t spare = spare_positions(student, reserve);
    if (study->solvable == VERDICT_UNKNOWN && width >= PROVE_FROM_WIDTH && spare) {
        uint64_t share = PROVER_SHARE * price;
        run_prover(student, study, width, share < spare ? share : spare);
    }
    return study->solvable == VERDICT_UNKNOWN && spare_positions(student, reserve);
}

void pegs_study_verdicts(struct pegs_student *student, struct pegs_study *studies, int count,
                         uint64_t reserve) {
    bool unsettled = true;
    for (int width = FIRST_WIDTH; unsettled; width *= width < PEGS_BEAM_MAX_WIDTH ? 2 : 1) {
        unsettled = false;
        for (int i = 0; i < count; i++) {
            unsettled |= seek_verdict(student, &studies[i], width, reserve);
        }
    }
}

void pegs_study_tally(const struct pegs_student *student, struct pegs_study *study) {
    struct pegs_tally *tally = &study->tally;
    pegs_tally(student->board, study->start, student->work, tally);
    if (tally->known) {
        study->solvable = pegs_tally_wins(tally, student->finish) ? VERDICT_YES : VERDICT_NO;
        study->least_pegs = 0;
        while (!tally->by_pegs_left[study->least_pegs]) {
            study->least_pegs++;
        }
    }
}

void pegs_study_improve(const struct pegs_student *student, struct pegs_study *studies, int count,
                        int max_width) {
    for (int width = FIRST_WIDTH; width <= max_width; width *= 2) {
        for (struct pegs_study *study = studies; study < studies + count; study++) {
            if (pegs_study_pegs_left(study) > study->least_pegs && width > study->improved_width &&
                study->solvable == VERDICT_NO &&
                beam_price(study, width) <= spare_positions(student, 0)) {
                run_beam(student, study, width);
                study->improved_width = width;
            }
        }
    }
}

void pegs_study_fully(struct pegs_student *student, struct pegs_study *studies, int count) {
    if (!pegs_is_exempt(student->board)) {
        pegs_study_verdicts(student, studies, count, student->work->positions / RESERVED_SHARE);
        pegs_student_forget(student);
        pegs_study_improve(student, studies, count, CHEAP_WIDTH);
    }
    for (int i = 0; i < count; i++) {
        pegs_study_tally(student, &studies[i]);
    }
}

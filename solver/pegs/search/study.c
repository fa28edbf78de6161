/* Beams find games quickly and the prover proves losses. Which is needed is not known beforehand,
 * so they take turns, in rounds that each cost twice as much as the one before. */
#include "solver/pegs/search/study.h"

#include "solver/pegs/budget.h"
#include "solver/pegs/classes.h"
#include "solver/pegs/moves.h"
#include "solver/pegs/search/beam.h"
#include "solver/pegs/search/turns.h"

enum {
    FIRST_WIDTH = 16,
    CHEAP_WIDTH = 64,
    PROVE_FROM_WIDTH = 128,
    TURNS_MAX_WIDTH = 1 << 16,
    PROVER_SHARE = 8,   /* its positions in a round, for each that the beam may visit */
    RESERVED_SHARE = 8, /* one part in this many is kept back from an exhaustive search */
};

/* No one taste suits every board, so the rounds take them in turn. */
static const struct pegs_taste TASTES[] = {
    {.distance = 2, .perimeter = 16, .corners = 24},
    {.perimeter = 16, .corners = 24},
    {.distance = 4, .perimeter = 8},
};

static const struct pegs_taste TURN_TASTES[] = {
    {.distance = 1, .perimeter = 12, .corners = 24, .turns = 12},
    {.perimeter = 6, .corners = 24, .turns = 16},
};

#define LENGTH(array) (sizeof(array) / sizeof *(array))

static size_t round_of(int width) {
    return (size_t)__builtin_ctz((unsigned)width / FIRST_WIDTH);
}

void pegs_student_forget(struct pegs_student *student) {
    pegs_prover_free(student->prover);
    student->prover = NULL;
}

static enum verdict prove(struct pegs_student *student, pegs_position start, uint64_t allowance,
                          struct pegs_game *win) {
    if (!student->prover) {
        pegs_position finishes = pegs_class_finishes(student->board, start, student->finish);
        student->prover = pegs_prover_new(student->board, finishes, student->work);
    }
    return student->prover ? pegs_prove(student->prover, start, allowance, win) : VERDICT_UNKNOWN;
}

int pegs_study_pegs_left(const struct pegs_study *study) {
    return pegs_count(study->start) - study->game.length;
}

static bool wins(const struct pegs_student *student, pegs_position start,
                 const struct pegs_game *game) {
    pegs_position end = pegs_game_position(student->board, start, game, game->length);
    return pegs_is_win(end, student->finish);
}

static bool has_win(const struct pegs_student *student, const struct pegs_study *study) {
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
    study->solvable = has_win(student, study) ? VERDICT_YES : VERDICT_NO;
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
    return PEGS_SEARCH_PRICE * (uint64_t)width * (uint64_t)pegs_count(study->start);
}

static bool can_afford(const struct pegs_student *student, const struct pegs_study *study,
                       int width, uint64_t reserve) {
    return beam_price(study, width) <= spare_positions(student, reserve);
}

/* A study that is lost looks for few pegs anywhere, not in the finish. */
static void run_beam(const struct pegs_student *student, struct pegs_study *study, int width) {
    int finish = study->solvable == VERDICT_NO ? PEGS_NO_HOLE : student->finish;
    struct pegs_puzzle puzzle = {student->board, study->start, finish};
    struct pegs_taste taste = TASTES[round_of(width) % LENGTH(TASTES)];
    struct pegs_beam_result result = pegs_beam(&puzzle, width, taste, student->work);
    pegs_budget_pay(student->board, student->work, PEGS_SEARCH_PRICE * result.visited);
    note_game(student, study, &result.game, width);
    if (result.exhaustive) {
        note_exhaustion(student, study);
    }
}

static void run_prover(struct pegs_student *student, struct pegs_study *study, int width,
                       uint64_t allowance) {
    struct pegs_game win;
    study->solvable = prove(student, study->start, allowance, &win);
    if (study->solvable == VERDICT_YES) {
        note_game(student, study, &win, width);
    } else if (study->solvable == VERDICT_NO && student->finish == PEGS_NO_HOLE) {
        study->least_pegs = 2;
    }
}

/* One round for one study. False if it needs no more, or there is nothing left to spend. */
static bool seek_verdict(struct pegs_student *student, struct pegs_study *study, int width,
                         uint64_t reserve) {
    if (study->solvable == VERDICT_UNKNOWN && pegs_is_exempt(student->board)) {
        run_prover(student, study, width, UINT64_MAX);
    }
    if (study->solvable == VERDICT_UNKNOWN && can_afford(student, study, width, reserve)) {
        run_beam(student, study, width);
    }
    uint64_t spare = spare_positions(student, reserve);
    if (study->solvable == VERDICT_UNKNOWN && width >= PROVE_FROM_WIDTH && spare) {
        uint64_t share = PROVER_SHARE * beam_price(study, width);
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

/* Where the exhaustive search cannot finish, beams use the rest of the budget. */
bool pegs_study_shorten(const struct pegs_student *student, struct pegs_study *study) {
    const struct pegs_board *board = student->board;
    struct pegs_puzzle puzzle = {board, study->start, student->finish};
    uint64_t allowance = spare_positions(student, student->work->positions / RESERVED_SHARE);
    int least = pegs_fewest_turns(&puzzle, allowance, student->work, &study->game);
    int turns = pegs_game_turns(board, &study->game);
    for (int width = FIRST_WIDTH;
         turns > least && width <= TURNS_MAX_WIDTH && can_afford(student, study, width, 0);
         width *= 2) {
        struct pegs_taste taste = TURN_TASTES[round_of(width) % LENGTH(TURN_TASTES)];
        struct pegs_beam_result result = pegs_beam(&puzzle, width, taste, student->work);
        pegs_budget_pay(board, student->work, PEGS_SEARCH_PRICE * result.visited);
        if (wins(student, study->start, &result.game) &&
            pegs_game_turns(board, &result.game) < turns) {
            study->game = result.game;
            turns = pegs_game_turns(board, &result.game);
        }
    }
    return turns == least;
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

void pegs_study_find_win(struct pegs_student *student, struct pegs_study *study) {
    if (study->solvable == VERDICT_YES && !has_win(student, study)) {
        prove(student, study->start, UINT64_MAX, &study->game);
    }
}

void pegs_study_improve(const struct pegs_student *student, struct pegs_study *studies, int count,
                        int max_width) {
    for (int width = FIRST_WIDTH; width <= max_width; width *= 2) {
        for (struct pegs_study *study = studies; study < studies + count; study++) {
            if (pegs_study_pegs_left(study) > study->least_pegs && width > study->improved_width &&
                study->solvable == VERDICT_NO && can_afford(student, study, width, 0)) {
                run_beam(student, study, width);
                study->improved_width = width;
            }
        }
    }
}

void pegs_study_search_verdicts(struct pegs_student *student, struct pegs_study *studies,
                                int count) {
    if (!pegs_is_exempt(student->board)) {
        pegs_study_verdicts(student, studies, count, student->work->positions / RESERVED_SHARE);
    }
}

void pegs_study_search(struct pegs_student *student, struct pegs_study *studies, int count) {
    pegs_study_search_verdicts(student, studies, count);
    pegs_student_forget(student);
    if (!pegs_is_exempt(student->board)) {
        pegs_study_improve(student, studies, count, CHEAP_WIDTH);
    }
}

#include "solver/pegs/search/analysis.h"

#include "solver/pegs/board/classes.h"
#include "solver/pegs/board/moves.h"
#include "solver/pegs/search/beam.h"
#include "solver/pegs/search/budget.h"
#include "solver/pegs/search/turns.h"

enum { TURNS_MAX_WIDTH = 1 << 16 };

/* No one heuristic suits every board, so the rounds use them in turn. */
static const struct pegs_heuristic FOR_PEGS[] = {
    {.distance = 2, .perimeter = 16, .corners = 24},
    {.perimeter = 16, .corners = 24},
    {.distance = 4, .perimeter = 8},
};

static const struct pegs_heuristic FOR_TURNS[] = {
    {.distance = 1, .perimeter = 12, .corners = 24, .turns = 12},
    {.perimeter = 6, .corners = 24, .turns = 16},
};

#define LENGTH(array) (sizeof(array) / sizeof *(array))

static size_t round_of(int width) {
    return (size_t)__builtin_ctz((unsigned)width / PEGS_FIRST_WIDTH);
}

void pegs_search_clear(struct pegs_search *search) {
    pegs_prover_free(search->prover);
    search->prover = NULL;
    search->spent_before_table = 0;
}

static bool wins(const struct pegs_search *search, pegs_position start,
                 const struct pegs_game *game) {
    pegs_position end = pegs_game_position(search->board, start, game, game->length);
    return pegs_goal_is_met(search->goal, end);
}

bool pegs_analysis_has_win(const struct pegs_search *search, const struct pegs_analysis *analysis) {
    return wins(search, analysis->start, &analysis->game);
}

/* Keeps the game if it is better than the analysis's. A search for a goal of several pegs stops at
 * that many, so a game that misses the goal is first played to its end. */
static void note_game(const struct pegs_search *search, struct pegs_analysis *analysis,
                      struct pegs_game game, int width) {
    const struct pegs_board *board = search->board;
    pegs_position position = pegs_game_position(board, analysis->start, &game, game.length);
    for (int jump; !pegs_goal_is_met(search->goal, position) &&
                   (jump = pegs_first_jump(board, position)) != PEGS_NO_JUMP;) {
        game.jumps[game.length++] = (uint16_t)jump;
        position ^= board->flips[jump];
    }
    bool won = pegs_goal_is_met(search->goal, position);
    if (won || game.length > analysis->game.length) {
        analysis->game = game;
        analysis->found_at = width;
    }
    if (won) {
        analysis->solvable = VERDICT_YES;
    }
}

void pegs_analysis_settle(const struct pegs_search *search, struct pegs_analysis *analysis,
                          enum verdict solvable) {
    analysis->solvable = solvable;
    if (solvable == VERDICT_NO && search->goal.kind == PEGS_GOAL_ANY_HOLE &&
        analysis->least_pegs < 2) {
        analysis->least_pegs = 2;
    }
}

void pegs_analysis_begin(const struct pegs_search *search, pegs_position start,
                         struct pegs_analysis *analysis) {
    const struct pegs_board *board = search->board;
    *analysis = (struct pegs_analysis){.start = start};
    bool is_over = pegs_game_over(board, start);
    analysis->least_pegs = is_over ? pegs_count(start) : pegs_class_fewest_pegs(board, start);
    if (is_over || pegs_goal_jumps(search->goal, start) <= 0 ||
        !pegs_goal_in_class(board, search->goal, start).holes) {
        analysis->solvable = VERDICT_NO; /* unless the start is the goal, which comes next */
    }
    note_game(search, analysis, (struct pegs_game){0}, 0);
}

static struct pegs_beam_result run_beam(const struct pegs_search *search, struct pegs_goal goal,
                                        pegs_position start, int width,
                                        struct pegs_heuristic heuristic) {
    struct pegs_puzzle puzzle = {.board = search->board, .start = start, .goal = goal};
    struct pegs_beam_result result = pegs_beam(&puzzle, width, heuristic, search->work);
    pegs_budget_pay(search->board, search->work, PEGS_SEARCH_PRICE * result.visited);
    return result;
}

static bool can_afford(const struct pegs_search *search, const struct pegs_analysis *analysis,
                       int width) {
    return pegs_beam_price(analysis->start, width) <=
           pegs_budget_spare(search->board, search->work, 0);
}

void pegs_analysis_beam(const struct pegs_search *search, struct pegs_analysis *analysis,
                        int width) {
    struct pegs_goal goal =
        analysis->solvable == VERDICT_NO ? pegs_goal_finish(PEGS_NO_HOLE) : search->goal;
    struct pegs_heuristic heuristic = FOR_PEGS[round_of(width) % LENGTH(FOR_PEGS)];
    struct pegs_beam_result result = run_beam(search, goal, analysis->start, width, heuristic);
    note_game(search, analysis, result.game, width);
    if (result.exhaustive) {
        analysis->solvable = pegs_analysis_has_win(search, analysis) ? VERDICT_YES : VERDICT_NO;
    }
    if (result.exhaustive && goal.pegs == 1) {
        analysis->least_pegs = pegs_analysis_pegs_left(analysis);
    }
}

void pegs_analysis_prove(struct pegs_search *search, struct pegs_analysis *analysis, int width,
                         uint64_t allowance) {
    if (!search->prover) {
        struct pegs_goal goal = pegs_goal_in_class(search->board, search->goal, analysis->start);
        search->prover = pegs_prover_new(search->board, goal, search->work);
    }
    struct pegs_game win;
    enum verdict verdict = search->prover
                               ? pegs_prove(search->prover, analysis->start, allowance, &win)
                               : VERDICT_UNKNOWN;
    if (verdict == VERDICT_YES) {
        note_game(search, analysis, win, width);
    } else if (verdict == VERDICT_NO) {
        pegs_analysis_settle(search, analysis, VERDICT_NO);
    }
}

void pegs_analysis_tally(const struct pegs_search *search, struct pegs_analysis *analysis) {
    struct pegs_tally *tally = &analysis->tally;
    struct pegs_puzzle puzzle = {
        .board = search->board, .start = analysis->start, .goal = search->goal};
    pegs_tally(&puzzle, search->work, tally);
    if (tally->known) {
        analysis->solvable = tally->wins ? VERDICT_YES : VERDICT_NO;
        analysis->least_pegs = 0;
        while (!tally->by_pegs_left[analysis->least_pegs]) {
            analysis->least_pegs++;
        }
    }
}

void pegs_analysis_improve(const struct pegs_search *search, struct pegs_analysis *analyses,
                           int count, int max_width) {
    for (int width = PEGS_FIRST_WIDTH; width <= max_width; width *= 2) {
        for (struct pegs_analysis *each = analyses; each < analyses + count; each++) {
            if (each->solvable == VERDICT_NO && pegs_analysis_pegs_left(each) > each->least_pegs &&
                width > each->improved_width && can_afford(search, each, width)) {
                pegs_analysis_beam(search, each, width);
                each->improved_width = width;
            }
        }
    }
}

/* Where the exhaustive search cannot finish, beams use the rest of the budget. */
int pegs_analysis_shorten(const struct pegs_search *search, struct pegs_analysis *analysis) {
    const struct pegs_board *board = search->board;
    struct work *work = search->work;
    struct pegs_puzzle puzzle = {.board = board, .start = analysis->start, .goal = search->goal};
    uint64_t allowance = pegs_budget_spare(board, work, pegs_budget_reserve(work));
    int least = pegs_fewest_turns(&puzzle, allowance, work, &analysis->game);
    int turns = pegs_game_turns(board, &analysis->game);
    for (int width = PEGS_FIRST_WIDTH;
         turns > least && width <= TURNS_MAX_WIDTH && can_afford(search, analysis, width);
         width *= 2) {
        struct pegs_heuristic heuristic = FOR_TURNS[round_of(width) % LENGTH(FOR_TURNS)];
        struct pegs_game game = run_beam(search, puzzle.goal, puzzle.start, width, heuristic).game;
        if (wins(search, puzzle.start, &game) && pegs_game_turns(board, &game) < turns) {
            analysis->game = game;
            turns = pegs_game_turns(board, &game);
        }
    }
    return least;
}

#include "tests/support/pegs_cases.h"

#include "solver/pegs/board/derive.h"
#include "tests/support/random.h"

#include <check.h>
#include <string.h>

enum { MOST_RANDOM_PEGS = 9 };

static const struct pegs_board *board_of(const struct pegs_layout *layout) {
    static struct work work;
    static struct pegs_board *board;
    work_free(&work, board);
    board = pegs_board_new(layout, &work);
    ck_assert_ptr_nonnull(board);
    return board;
}

const struct pegs_board *board_named(const char *shape) {
    struct pegs_layout layout = pegs_shape_layout(pegs_shape_named(shape));
    return board_of(&layout);
}

const struct pegs_board *board_drawn(enum pegs_grid grid, const char *rows) {
    struct pegs_layout layout = {.grid = grid};
    for (struct pegs_cell cell = {0, 0}; *rows; rows++) {
        if (*rows == 'o') {
            pegs_layout_add(&layout, cell);
        }
        cell.column++;
        if (*rows == '/') {
            cell.row++;
            cell.column = 0;
        }
    }
    return board_of(&layout);
}

const struct pegs_board *board_random(uint64_t *seed) {
    static const struct pegs_cell SIZES[] = {{3, 4}, {4, 4}, {4, 5},  {5, 5},  {6, 7},
                                             {8, 8}, {9, 9}, {2, 32}, {32, 2}, {1, 32}};
    struct pegs_cell size = SIZES[random_below(seed, sizeof SIZES / sizeof *SIZES)];
    int gaps_in_ten = random_below(seed, 4);
    struct pegs_layout layout = {.grid = random_below(seed, 2) ? PEGS_SQUARE : PEGS_TRIANGLE};
    for (uint8_t row = 0; row < size.row; row++) {
        for (uint8_t column = 0; column < size.column && layout.holes < PEGS_MAX_HOLES; column++) {
            if (layout.holes == 0 || random_below(seed, 10) >= gaps_in_ten) {
                pegs_layout_add(&layout, (struct pegs_cell){row, column});
            }
        }
    }
    return board_of(&layout);
}

struct pegs_puzzle puzzle_named(const char *shape, int empty, int finish) {
    const struct pegs_board *board = board_named(shape);
    pegs_position start = pegs_layout_full(&board->layout) ^ pegs_bit(empty - 1);
    return (struct pegs_puzzle){
        .board = board, .start = start, .goal = pegs_goal_finish(finish - 1)};
}

/* A position that lies ahead of the start, or one near it: of another class, or of the same. */
static struct pegs_goal position_goal_random(const struct pegs_puzzle *puzzle, uint64_t *seed) {
    const struct pegs_board *board = puzzle->board;
    struct pegs_game game = game_random(puzzle, random_below(seed, MOST_RANDOM_PEGS), seed);
    pegs_position goal = pegs_game_position(board, puzzle->start, &game, game.length);
    int change = random_below(seed, 5);
    if (change == 0) {
        goal |= pegs_bit(random_below(seed, board->layout.holes));
    } else if (change == 1 && board->jump_count) {
        pegs_position flipped = goal ^ board->flips[random_below(seed, board->jump_count)];
        goal = flipped ? flipped : goal;
    }
    return pegs_goal_position(goal);
}

/* Plays backwards from one peg, so that wins are common, and then may spoil the position or make
 * it symmetrical. */
struct pegs_puzzle puzzle_random(uint64_t *seed) {
    const struct pegs_board *board = board_random(seed);
    int last = random_below(seed, board->layout.holes);
    pegs_position start = pegs_bit(last);
    int pegs = 1 + random_below(seed, MOST_RANDOM_PEGS);
    for (int tries = 0; board->jump_count && tries < 2000 && pegs_count(start) < pegs; tries++) {
        struct pegs_jump jump = board->jumps[random_below(seed, board->jump_count)];
        start = pegs_can_jump(pegs_after(start, jump), jump) ? pegs_after(start, jump) : start;
    }
    if (random_below(seed, 3) == 0) {
        start |= pegs_bit(random_below(seed, board->layout.holes));
    }
    pegs_position mirrored = 0;
    for (int hole = 0; hole < board->layout.holes; hole++) {
        mirrored |= start >> hole & 1 ? pegs_equivalent_holes(board, hole) : 0;
    }
    start = pegs_count(mirrored) <= MOST_RANDOM_PEGS ? mirrored : start;
    int finish = random_below(seed, 2) ? last : random_below(seed, board->layout.holes);
    struct pegs_puzzle puzzle = {.board = board, .start = start};
    int kind = random_below(seed, 3);
    puzzle.goal = kind == PEGS_GOAL_POSITION
                      ? position_goal_random(&puzzle, seed)
                      : pegs_goal_finish(kind == PEGS_GOAL_FINISH ? finish : PEGS_NO_HOLE);
    return puzzle;
}

struct pegs_game game_random(const struct pegs_puzzle *puzzle, int length, uint64_t *seed) {
    const struct pegs_board *board = puzzle->board;
    struct pegs_game game = {0};
    pegs_position position = puzzle->start;
    while (board->jump_count && game.length < length && !pegs_game_over(board, position)) {
        int jump = random_below(seed, board->jump_count);
        if (pegs_can_jump(position, board->jumps[jump])) {
            position = pegs_after(position, board->jumps[jump]);
            game.jumps[game.length++] = (uint16_t)jump;
        }
    }
    return game;
}

struct pegs_tally tally_plainly(const struct pegs_puzzle *puzzle, pegs_position start) {
    struct plain_board plain = plain_board_of(&puzzle->board->layout);
    struct pegs_tally tally = plain_tally(&plain, start);
    tally.wins = plain_wins(&plain, start, puzzle->goal).count;
    return tally;
}

int tally_fewest_pegs(const struct pegs_tally *tally) {
    int pegs = 1;
    while (!tally->by_pegs_left[pegs]) {
        pegs++;
    }
    return pegs;
}

pegs_position replay_whole(const struct pegs_puzzle *puzzle, const struct pegs_game *game) {
    const struct pegs_board *board = puzzle->board;
    pegs_position position = puzzle->start;
    for (int i = 0; i < game->length; i++) {
        ck_assert_int_lt(game->jumps[i], board->jump_count);
        ck_assert(pegs_can_jump(position, board->jumps[game->jumps[i]]));
        position = pegs_after(position, board->jumps[game->jumps[i]]);
    }
    bool over = true;
    for (int i = 0; i < board->jump_count; i++) {
        over &= !pegs_can_jump(position, board->jumps[i]);
    }
    ck_assert(over || pegs_goal_is_met(puzzle->goal, position));
    return position;
}

void assert_total(pegs_total total, const char *digits) {
    char text[48] = {0};
    char *first = &text[sizeof text - 1];
    do {
        *--first = (char)('0' + total % 10);
    } while (total /= 10);
    ck_assert_str_eq(first, digits);
}

void assert_same_tally(const struct pegs_tally *tally, const struct pegs_tally *expected) {
    ck_assert_int_eq(tally->known, expected->known);
    ck_assert(tally->games == expected->games && tally->wins == expected->wins);
    ck_assert(memcmp(tally->by_pegs_left, expected->by_pegs_left, sizeof tally->by_pegs_left) == 0);
    ck_assert(memcmp(tally->by_finish, expected->by_finish, sizeof tally->by_finish) == 0);
}

void assert_same_game(const struct pegs_game *game, const struct pegs_game *expected) {
    ck_assert(game->length == expected->length &&
              memcmp(game->jumps, expected->jumps, (size_t)game->length * sizeof *game->jumps) ==
                  0);
}

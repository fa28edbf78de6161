/* Boards, positions and assertions for the peg solvers' tests. Holes count from 1 here, as in the
 * API, with 0 for none. */
#pragma once

#include "solver/pegs/solve.h"
#include "tests/support/plain_pegs.h"

enum { FULL_POSITIONS = 64 << 20 };

/* Boards last until the next one is made. */
const struct pegs_board *board_named(const char *shape);
const struct pegs_board *board_drawn(enum pegs_grid grid, const char *rows);

/* Lopsided or symmetrical, often in pieces, of any size up to 64 holes and 32 cells across. */
const struct pegs_board *board_random(uint64_t *seed);

struct pegs_puzzle puzzle_named(const char *shape, int empty, int finish);

/* On a random board, with few enough games for the plain solver. Goals are of every kind. */
struct pegs_puzzle puzzle_random(uint64_t *seed);

/* Up to `length` random jumps. */
struct pegs_game game_random(const struct pegs_puzzle *puzzle, int length, uint64_t *seed);

/* For the puzzle's board and goal, from any position. */
struct pegs_tally tally_plainly(const struct pegs_puzzle *puzzle, pegs_position start);
int tally_fewest_pegs(const struct pegs_tally *tally);

/* Asserts that the game is legal, and won or whole, and returns the position that it leaves. */
pegs_position replay_whole(const struct pegs_puzzle *puzzle, const struct pegs_game *game);

void assert_total(pegs_total total, const char *digits);
void assert_same_tally(const struct pegs_tally *tally, const struct pegs_tally *expected);
void assert_same_game(const struct pegs_game *game, const struct pegs_game *expected);

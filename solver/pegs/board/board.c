#include "solver/pegs/board/board.h"

#include "solver/pegs/board/moves.h"
#include "solver/pegs/board/symmetry.h"

bool pegs_game_over(const struct pegs_board *board, pegs_position position) {
    return pegs_first_jump(board, position) == PEGS_NO_JUMP;
}

pegs_position pegs_equivalent_holes(const struct pegs_board *board, int hole) {
    struct pegs_symmetries all = pegs_symmetries_keeping(board, 0, 0);
    return pegs_symmetries_orbit(&all, hole);
}

pegs_position pegs_distinct_holes(const struct pegs_board *board) {
    pegs_position holes = 0;
    for (int hole = 0; hole < board->layout.holes; hole++) {
        holes |= pegs_bit(__builtin_ctzll(pegs_equivalent_holes(board, hole)));
    }
    return holes;
}

struct pegs_game pegs_first_game(const struct pegs_board *board, pegs_position start,
                                 bool (*accepts)(void *context, pegs_position position),
                                 void *context) {
    struct pegs_game game = {0};
    struct pegs_moves moves = pegs_moves_from(start);
    for (int jump; (jump = pegs_moves_next(board, &moves)) != PEGS_NO_JUMP;) {
        pegs_position after = moves.position ^ board->flips[jump];
        if (accepts(context, after)) {
            game.jumps[game.length++] = (uint16_t)jump;
            moves = pegs_moves_from(after);
        }
    }
    return game;
}

int pegs_game_turns(const struct pegs_board *board, const struct pegs_game *game) {
    int turns = 0;
    int landing = PEGS_NO_HOLE;
    for (int i = 0; i < game->length; i++) {
        struct pegs_jump jump = board->jumps[game->jumps[i]];
        turns += jump.from != landing;
        landing = jump.to;
    }
    return turns;
}

pegs_position pegs_game_position(const struct pegs_board *board, pegs_position start,
                                 const struct pegs_game *game, int length) {
    for (int i = 0; i < length; i++) {
        start ^= board->flips[game->jumps[i]];
    }
    return start;
}

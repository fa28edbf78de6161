#include "tests/support/plain_odds.h"

#include "tests/support/plain_pegs.h"

static struct plain_odds odds_from(const struct plain_board *board, struct pegs_goal goal,
                                   pegs_position position) {
    struct plain_odds odds = {0};
    for (int i = 0; i < board->jump_count; i++) {
        if (pegs_can_jump(position, board->jumps[i])) {
            double chance =
                odds_from(board, goal, pegs_after(position, board->jumps[i])).win_chance;
            odds.win_chance += chance;
            odds.jumps++;
            odds.winning_jumps += chance > 0;
        }
    }
    odds.win_chance /= odds.jumps ? odds.jumps : 1;
    odds.win_chance = pegs_goal_is_met(goal, position) ? 1 : odds.win_chance;
    return odds;
}

struct plain_odds plain_odds_of(const struct pegs_puzzle *puzzle) {
    struct plain_board board = plain_board_of(&puzzle->board->layout);
    return odds_from(&board, puzzle->goal, puzzle->start);
}

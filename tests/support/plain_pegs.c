#include "tests/support/plain_pegs.h"

#include <stdlib.h>

static bool in_line(enum pegs_grid grid, int rows, int columns) {
    return (rows == 0 && abs(columns) == 2) || (abs(rows) == 2 && columns == 0) ||
           (grid == PEGS_TRIANGLE && abs(rows) == 2 && columns == rows);
}

struct plain_board plain_board_of(const struct pegs_layout *layout) {
    struct plain_board board = {0};
    for (int from = 0; from < layout->holes; from++) {
        for (int to = 0; to < layout->holes; to++) {
            struct pegs_cell a = layout->cells[from];
            struct pegs_cell b = layout->cells[to];
            if (!in_line(layout->grid, b.row - a.row, b.column - a.column)) {
                continue;
            }
            int over = pegs_layout_hole_at(layout, (a.row + b.row) / 2, (a.column + b.column) / 2);
            if (over != PEGS_NO_HOLE) {
                board.jumps[board.jump_count++] =
                    (struct pegs_jump){(uint8_t)from, (uint8_t)over, (uint8_t)to};
            }
        }
    }
    return board;
}

static void play_on(const struct plain_board *board, pegs_position position, struct pegs_game *game,
                    plain_visitor *visit, void *context) {
    bool over = true;
    for (int i = 0; i < board->jump_count; i++) {
        if (pegs_can_jump(position, board->jumps[i])) {
            over = false;
            game->jumps[game->length++] = (uint16_t)i;
            play_on(board, pegs_after(position, board->jumps[i]), game, visit, context);
            game->length--;
        }
    }
    if (over) {
        visit(game, position, context);
    }
}

void plain_each_game(const struct plain_board *board, pegs_position start, plain_visitor *visit,
                     void *context) {
    struct pegs_game game = {0};
    play_on(board, start, &game, visit, context);
}

static void tally_game(const struct pegs_game *game, pegs_position end, void *context) {
    (void)game;
    struct pegs_tally *tally = context;
    tally->games++;
    tally->by_pegs_left[pegs_count(end)]++;
    if (pegs_count(end) == 1) {
        tally->by_finish[__builtin_ctzll(end)]++;
    }
}

struct pegs_tally plain_tally(const struct plain_board *board, pegs_position start) {
    struct pegs_tally tally = {.known = true};
    plain_each_game(board, start, tally_game, &tally);
    return tally;
}

struct shortest_win {
    const struct plain_board *board;
    int finish;
    int turns;
};

static void time_game(const struct pegs_game *game, pegs_position end, void *context) {
    struct shortest_win *shortest = context;
    if (!pegs_is_win(end, shortest->finish)) {
        return;
    }
    const struct pegs_jump *jumps = shortest->board->jumps;
    int turns = 0;
    for (int i = 0; i < game->length; i++) {
        turns += i == 0 || jumps[game->jumps[i]].from != jumps[game->jumps[i - 1]].to;
    }
    if (shortest->turns < 0 || turns < shortest->turns) {
        shortest->turns = turns;
    }
}

int plain_fewest_turns(const struct plain_board *board, pegs_position start, int finish) {
    struct shortest_win shortest = {board, finish, -1};
    plain_each_game(board, start, time_game, &shortest);
    return shortest.turns;
}

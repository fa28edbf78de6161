/* Turns the games of a cursor into the items of a list, which a stream asks for as the socket has
 * room. */
#pragma once

#include "server/render/stream.h"
#include "solver/pegs/games/games.h"

struct pegs_listing {
    enum format format;
    bool boards;
    struct pegs_board *board;
    struct pegs_games_query query;
    struct pegs_games *games;
};

/* Takes over the board and the games, even where it returns NULL because the work failed. */
struct items *pegs_items(const struct pegs_listing *listing, struct work *work);

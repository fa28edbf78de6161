/* Which games a list holds. */
#pragma once

#include "solver/pegs/board/layout.h"

/* Beyond PEGS_EXEMPT_HOLES, games are listed only while this many positions lie ahead. */
enum { PEGS_GAMES_MAX_POSITIONS = 4 << 20 };

struct pegs_games_query {
    int start_count;
    pegs_position starts[PEGS_MAX_HOLES];
    int pegs_left; /* keep the games that leave this many; 0 for any */
    int finish;    /* keep the wins in this hole; PEGS_NO_HOLE for all games */
};

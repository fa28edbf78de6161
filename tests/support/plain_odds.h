/* The odds of random play by playing every game one by one, to judge the fast ways. */
#pragma once

#include "solver/pegs/board/goal.h"

struct plain_odds {
    double win_chance;
    int jumps, winning_jumps;
};

struct plain_odds plain_odds_of(const struct pegs_puzzle *puzzle);

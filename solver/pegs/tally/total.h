/* A number of games, which on the English board passes 2^64. */
#pragma once

__extension__ typedef unsigned __int128 pegs_total;

/* Prints how many games the 15-hole triangle's distinct starts have, and the seconds that it takes
 * to play them one by one. */
#include "server/http/clock.h"
#include "tests/support/plain_pegs.h"

#include <stdio.h>

int main(void) {
    static const int distinct_holes[] = {0, 1, 3, 4};
    struct pegs_layout layout = pegs_shape_layout(pegs_shape_named("triangle5"));
    struct plain_board board = plain_board_of(&layout);
    unsigned long games = 0;
    uint64_t began = clock_now();
    for (size_t i = 0; i < sizeof distinct_holes / sizeof *distinct_holes; i++) {
        pegs_position start = pegs_layout_full(&layout) & ~pegs_bit(distinct_holes[i]);
        games += (unsigned long)plain_tally(&board, start).games;
    }
    printf("%lu %f\n", games, (double)(clock_now() - began) / SECOND);
    return 0;
}

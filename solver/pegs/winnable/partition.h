/* Divides a board's holes so that its winnable positions can be found in one pass.
 *
 * The pegs in the *inner* holes, as a number, are a position's *key*. Positions with one key form a
 * *block*, with a bit for each arrangement of the *outer* holes. Jumps keep a position's class, so
 * a few outer holes follow from all the others and need no bit; the rest are *free*.
 *
 * Outer holes are jumped over only from and to other outer holes, and the inner holes have weights
 * that every other jump lowers in sum: a strict resource count. So a block depends only on itself
 * and on blocks of a lower weight. The English board is divided thus, with `o` for an outer hole:
 *
 *         o o o
 *         4 4 4
 *     o 4 3 3 3 4 o        A jump inwards from an outer hole trades a 4 for a 3.
 *     o 4 3 2 3 4 o        A jump outwards from the centre trades a 2 and a 3 for a 4.
 *     o 4 3 3 3 4 o        Three outer holes follow from the class, so a block has 2^9 bits.
 *         4 4 4
 *         o o o
 */
#pragma once

#include "solver/pegs/board/board.h"

enum {
    PEGS_MAX_FREE_HOLES = 9,      /* a block is then a cache line */
    PEGS_MAX_DEPENDENT_HOLES = 4, /* outer holes that follow from the class */
};

struct pegs_partition {
    pegs_position inner, free, dependent;
    int weights[PEGS_MAX_HOLES]; /* 0 for an outer hole */
    /* The class of a lone peg in each hole, in a basis that begins with the dependent holes. */
    uint64_t classes[PEGS_MAX_HOLES];
    int class_bits;          /* the size of that basis */
    int longest_outer_chain; /* a bound on the jumps in a row among connected outer holes */
};

struct pegs_partition pegs_partition_of(const struct pegs_board *board);

/* The pegs that stand in `holes`, moved together into the lowest bits. */
uint32_t pegs_pack(pegs_position position, pegs_position holes);

/* The inverse of pegs_pack. Bits for which there is no hole are dropped. */
pegs_position pegs_unpack(uint64_t bits, pegs_position holes);

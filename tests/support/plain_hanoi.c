#include "tests/support/plain_hanoi.h"

#include "tests/support/random.h"

#include <stdlib.h>

struct hanoi_move *plain_hanoi_tower(struct hanoi_move *out, int disks, int from, int to) {
    if (disks == 0) {
        return out;
    }
    out = plain_hanoi_tower(out, disks - 1, from, 3 - from - to);
    *out++ = (struct hanoi_move){(uint16_t)(disks - 1), (uint8_t)from, (uint8_t)to};
    return plain_hanoi_tower(out, disks - 1, 3 - from - to, to);
}

bool plain_hanoi_play(enum hanoi_rules rules, struct hanoi_position *position,
                      struct hanoi_move move) {
    bool legal = move.disk < position->disks && position->peg_of[move.disk] == move.from &&
                 move.to < position->pegs && move.to != move.from &&
                 (rules != HANOI_CYCLIC || move.to == (move.from + 1) % position->pegs) &&
                 (rules != HANOI_ADJACENT || abs(move.to - move.from) == 1);
    for (int smaller = 0; legal && smaller < move.disk; smaller++) {
        legal = position->peg_of[smaller] != move.from && position->peg_of[smaller] != move.to;
    }
    if (legal) {
        position->peg_of[move.disk] = move.to;
    }
    return legal;
}

int plain_hanoi_position_count(int disks, int pegs) {
    return disks == 0 ? 1 : pegs * plain_hanoi_position_count(disks - 1, pegs);
}

struct hanoi_position plain_hanoi_position(int disks, int pegs, int number) {
    struct hanoi_position position = {.disks = disks, .pegs = pegs};
    for (int disk = 0; disk < disks; disk++, number /= pegs) {
        position.peg_of[disk] = (uint8_t)(number % pegs);
    }
    return position;
}

int plain_hanoi_number(const struct hanoi_position *position) {
    int number = 0;
    for (int disk = position->disks - 1; disk >= 0; disk--) {
        number = number * position->pegs + position->peg_of[disk];
    }
    return number;
}

int *plain_hanoi_distances(enum hanoi_rules rules, const struct hanoi_position *start) {
    size_t count = (size_t)plain_hanoi_position_count(start->disks, start->pegs);
    int *distances = calloc(count, sizeof *distances);
    int *queue = calloc(count, sizeof *queue);
    int queued = 0;
    queue[queued++] = plain_hanoi_number(start);
    for (int taken = 0; taken < queued; taken++) {
        struct hanoi_position position =
            plain_hanoi_position(start->disks, start->pegs, queue[taken]);
        for (int i = 0; i < start->disks * start->pegs; i++) {
            int disk = i / start->pegs;
            struct hanoi_move move = {(uint16_t)disk, position.peg_of[disk],
                                      (uint8_t)(i % start->pegs)};
            if (plain_hanoi_play(rules, &position, move)) {
                int number = plain_hanoi_number(&position);
                if (distances[number] == 0 && number != queue[0]) {
                    distances[number] = distances[queue[taken]] + 1;
                    queue[queued++] = number;
                }
                position.peg_of[disk] = move.from;
            }
        }
    }
    free(queue);
    return distances;
}

struct hanoi_position plain_hanoi_random(int disks, int pegs, uint64_t *seed) {
    struct hanoi_position position = {.disks = disks, .pegs = pegs};
    for (int disk = 0; disk < disks; disk++) {
        position.peg_of[disk] = (uint8_t)random_below(seed, pegs);
    }
    return position;
}

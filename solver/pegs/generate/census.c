#include "solver/pegs/generate/census.h"

#include "solver/pegs/board/moves.h"

/* Adds the positions one jump before those with `pegs` pegs, and gives each the sum of the chances
 * after its jumps. A jump can be taken back where it could be played if pegs and empty holes were
 * exchanged. False if the positions do not all fit. */
static bool add_predecessors(const struct pegs_board *board, struct pegs_census *census, int pegs) {
    struct pegs_set *set = &census->set;
    pegs_position full = pegs_layout_full(&board->layout);
    for (int after = census->ends[pegs - 1]; after < census->ends[pegs]; after++) {
        struct pegs_moves moves = pegs_moves_from(set->positions[after] ^ full);
        for (int jump; (jump = pegs_moves_next(board, &moves)) != PEGS_NO_JUMP;) {
            if (set->count == PEGS_CENSUS_POSITIONS) {
                return false;
            }
            int before = pegs_set_add(set, set->positions[after] ^ board->flips[jump]);
            census->entries[before].win_chance += census->entries[after].win_chance;
            census->entries[before].winning_jumps++;
        }
    }
    return true;
}

bool pegs_census_take(const struct pegs_board *board, pegs_position finishes, struct work *work,
                      struct pegs_census *census) {
    struct pegs_set *set = &census->set;
    *census = (struct pegs_census){.most_pegs = 1};
    census->entries = work_alloc(work, PEGS_CENSUS_POSITIONS, sizeof *census->entries);
    if (!census->entries || !pegs_set_reserve(set, PEGS_CENSUS_POSITIONS, work)) {
        return false;
    }
    while (finishes) {
        census->entries[pegs_set_add(set, pegs_bit(pegs_take_lowest(&finishes)))].win_chance = 1;
    }
    census->ends[1] = set->count;
    while (!census->is_whole && add_predecessors(board, census, census->most_pegs)) {
        int first = census->ends[census->most_pegs];
        for (int i = first; i < set->count; i++) {
            census->entries[i].win_chance /= pegs_legal_jump_count(board, set->positions[i]);
        }
        census->is_whole = first == set->count;
        census->most_pegs += !census->is_whole;
        census->ends[census->most_pegs] = set->count;
    }
    return true;
}

void pegs_census_free(struct pegs_census *census, struct work *work) {
    pegs_set_free(&census->set, work);
    work_free(work, census->entries);
}

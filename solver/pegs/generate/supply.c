#include "solver/pegs/generate/supply.h"

#include "solver/pegs/board/classes.h"
#include "solver/pegs/board/symmetry.h"
#include "solver/pegs/generate/symmetric.h"
#include "solver/pegs/odds.h"

static pegs_position finishes_of(const struct pegs_board *board,
                                 const struct pegs_criteria *criteria) {
    return pegs_goal_finish(criteria->finish).holes & pegs_layout_full(&board->layout);
}

/* The holes in which the classes let a game end whose start has this symmetry. Such a start has
 * the class of its own image, and so must the finish. With one empty hole, each start is tried. */
static pegs_position finishes_from(const struct pegs_board *board, const uint8_t *symmetry,
                                   int pegs) {
    pegs_position full = pegs_layout_full(&board->layout);
    pegs_position finishes = 0;
    for (int hole = 0; hole < board->layout.holes; hole++) {
        if (pegs < board->layout.holes - 1) {
            finishes |= board->classes[symmetry[hole]] == board->classes[hole] ? pegs_bit(hole) : 0;
        } else if (symmetry[hole] == hole) {
            finishes |= pegs_class_finishes(board, full ^ pegs_bit(hole), PEGS_NO_HOLE);
        }
    }
    return finishes;
}

int pegs_list_aims(const struct pegs_board *board, const struct pegs_criteria *criteria, int pegs,
                   struct pegs_aim aims[PEGS_MAX_AIMS]) {
    int count = 0;
    int end = criteria->symmetric ? board->symmetry_count : 1;
    for (int symmetry = criteria->symmetric; symmetry < end; symmetry++) {
        pegs_position finishes =
            finishes_of(board, criteria) & finishes_from(board, board->symmetries[symmetry], pegs);
        finishes = pegs_count_symmetric(board, symmetry, pegs) > 0 ? finishes : 0;
        while (finishes) {
            aims[count++] =
                (struct pegs_aim){(uint8_t)pegs_take_lowest(&finishes), (uint8_t)symmetry};
        }
    }
    return count;
}

/* Whether the value lies in the range. If not, it is noted for the refusal. */
static bool meets(struct pegs_supply *supply, enum pegs_criterion criterion,
                  struct pegs_range range, double value) {
    if (pegs_range_admits(range, value)) {
        return true;
    }
    struct pegs_nearest *nearest = &supply->nearest[criterion];
    if (value < range.least) {
        nearest->below = value > nearest->below ? value : nearest->below;
    } else if (nearest->above == 0 || value < nearest->above) {
        nearest->above = value;
    }
    supply->unmet = criterion > supply->unmet ? criterion : supply->unmet;
    return false;
}

static bool meets_symmetry(struct pegs_supply *supply, bool is_symmetric) {
    return meets(supply, PEGS_CRITERION_SYMMETRIC, (struct pegs_range){true, 1, 1}, is_symmetric);
}

static bool is_match(const struct pegs_board *board, const struct pegs_criteria *criteria,
                     struct pegs_supply *supply, int number) {
    pegs_position start = supply->census.set.positions[number];
    const struct pegs_census_entry *entry = &supply->census.entries[number];
    return (!criteria->symmetric ||
            meets_symmetry(supply, pegs_symmetries_keeping(board, start, 0).count > 1)) &&
           meets(supply, PEGS_CRITERION_WINNING_JUMPS, criteria->winning_jumps,
                 entry->winning_jumps) &&
           (!criteria->win_chance.asked ||
            meets(supply, PEGS_CRITERION_WIN_CHANCE, criteria->win_chance,
                  pegs_round_chance(entry->win_chance)));
}

static bool list_matches(const struct pegs_board *board, const struct pegs_criteria *criteria,
                         struct pegs_supply *supply, int pegs) {
    int *end = &supply->match_ends[pegs];
    for (int i = supply->census.ends[pegs - 1]; i < supply->census.ends[pegs]; i++) {
        if (is_match(board, criteria, supply, i)) {
            supply->matches[(*end)++] = i;
        }
    }
    return *end > supply->match_ends[pegs - 1];
}

static int bound_pegs(const struct pegs_board *board, const struct pegs_criteria *criteria,
                      const struct pegs_census *census) {
    if (census->is_whole) {
        return census->most_pegs;
    }
    int most = board->layout.holes - 1;
    bool can_end = finishes_of(board, criteria) & finishes_from(board, board->symmetries[0], most);
    return can_end ? most : most - 1;
}

bool pegs_supply_find(const struct pegs_board *board, const struct pegs_criteria *criteria,
                      struct work *work, struct pegs_supply *supply) {
    *supply = (struct pegs_supply){0};
    supply->matches = work_alloc(work, PEGS_CENSUS_POSITIONS, sizeof *supply->matches);
    if (!supply->matches ||
        !pegs_census_take(board, finishes_of(board, criteria), work, &supply->census)) {
        return false;
    }
    supply->most_pegs = bound_pegs(board, criteria, &supply->census);
    int usual =
        supply->most_pegs < PEGS_USUAL_PUZZLE_PEGS ? supply->most_pegs : PEGS_USUAL_PUZZLE_PEGS;
    struct pegs_range range =
        criteria->pegs.asked ? criteria->pegs : (struct pegs_range){true, usual, usual};
    for (int pegs = 2; pegs <= supply->most_pegs; pegs++) {
        supply->match_ends[pegs] = supply->match_ends[pegs - 1];
        struct pegs_aim aims[PEGS_MAX_AIMS];
        if (meets(supply, PEGS_CRITERION_PEGS, range, pegs) &&
            (pegs <= supply->census.most_pegs
                 ? list_matches(board, criteria, supply, pegs)
                 : meets_symmetry(supply, pegs_list_aims(board, criteria, pegs, aims) > 0))) {
            supply->peg_counts |= pegs_bit(pegs);
        }
    }
    return true;
}

void pegs_supply_free(struct pegs_supply *supply, struct work *work) {
    pegs_census_free(&supply->census, work);
    work_free(work, supply->matches);
}

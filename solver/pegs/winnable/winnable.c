#include "solver/pegs/winnable/winnable.h"

#include "solver/pegs/board/classes.h"
#include "solver/pegs/board/derive.h"
#include "solver/pegs/board/symmetry.h"
#include "solver/pegs/winnable/build.h"

#include <pthread.h>
#include <string.h>

/* In order of their claim on the memory for tables. Each must be within PEGS_MAX_INNER_HOLES and
 * PEGS_TABLE_JUMPS. */
static const char *const SHAPES[] = {"english", "triangle7", "french"};

enum { BOARD_COUNT = sizeof SHAPES / sizeof *SHAPES, MAX_TABLES = 32, LARGE_BYTES = 128 << 20 };

/* Filled once, then constant. */
static struct entry {
    const struct pegs_board *board; /* NULL past the last */
    struct pegs_table plan;
} catalogue[MAX_TABLES + 1];

static bool have_same_jumps(const struct pegs_board *a, const struct pegs_board *b) {
    return a == b || (a->layout.holes == b->layout.holes && a->jump_count == b->jump_count &&
                      memcmp(a->jumps, b->jumps, (size_t)a->jump_count * sizeof *a->jumps) == 0);
}

/* The table that serves the finishes, and how to read it. Without one, it is the first free index
 * and no symmetry. */
static struct pegs_winnable look_up(const struct pegs_board *board, pegs_position finishes) {
    int index = 0;
    for (const struct entry *entry = catalogue; entry->board; entry++, index++) {
        bool may_serve = have_same_jumps(entry->board, board) &&
                         pegs_count(entry->plan.finishes) == pegs_count(finishes);
        for (int i = 0; may_serve && i < entry->board->symmetry_count; i++) {
            if (pegs_permute(entry->board->symmetries[i], finishes) == entry->plan.finishes) {
                return (struct pegs_winnable){index, pegs_table_bytes(&entry->plan) > LARGE_BYTES,
                                              .symmetry = entry->board->symmetries[i]};
            }
        }
    }
    return (struct pegs_winnable){.index = index};
}

static void cover_finishes(const struct pegs_board *board, const struct pegs_partition *partition,
                           pegs_position finishes) {
    struct pegs_winnable found = look_up(board, finishes);
    if (!found.symmetry && found.index < MAX_TABLES) {
        catalogue[found.index] = (struct entry){board, pegs_table_plan(board, partition, finishes)};
    }
}

/* Whole classes come first, since most requests name no finish, and then the holes from the most
 * symmetrical, whose tables are the smallest. */
static void cover_board(const struct pegs_board *board) {
    struct pegs_partition partition = pegs_partition_of(board);
    for (int hole = 0; hole < board->layout.holes; hole++) {
        cover_finishes(board, &partition, pegs_class_finishes(board, pegs_bit(hole), PEGS_NO_HOLE));
    }
    for (int alike = 1; alike <= board->symmetry_count; alike++) {
        for (int hole = 0; hole < board->layout.holes; hole++) {
            if (pegs_count(pegs_equivalent_holes(board, hole)) == alike) {
                cover_finishes(board, &partition, pegs_bit(hole));
            }
        }
    }
}

static void fill_catalogue(void) {
    for (int i = 0; i < BOARD_COUNT; i++) {
        cover_board(pegs_shape_board(pegs_shape_named(SHAPES[i])));
    }
}

static void require_catalogue(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_catalogue);
}

static size_t table_bytes(int index) {
    require_catalogue();
    return catalogue[index].board ? pegs_table_bytes(&catalogue[index].plan) : 0;
}

static void build_table(int index, void *memory, struct work *work) {
    pegs_table_build(catalogue[index].board, pegs_table_place(&catalogue[index].plan, memory),
                     PEGS_FASTEST_INSTRUCTIONS, work);
}

const struct table_family pegs_winnable_tables = {"pegs_winnable", MAX_TABLES, table_bytes,
                                                  build_table};

bool pegs_winnable_find(const struct pegs_puzzle *puzzle, const struct work *work,
                        struct pegs_winnable *winnable) {
    require_catalogue();
    struct pegs_goal goal = pegs_goal_in_class(puzzle->board, puzzle->goal, puzzle->start);
    *winnable = look_up(puzzle->board, goal.pegs == 1 ? goal.holes : 0);
    bool exists =
        winnable->symmetry && tables_include(work, &pegs_winnable_tables, winnable->index);
    winnable->table = exists ? tables_if_ready(work, &pegs_winnable_tables, winnable->index) : NULL;
    return exists;
}

bool pegs_winnable_build(struct pegs_winnable *winnable, struct work *work) {
    winnable->table = tables_get(work, &pegs_winnable_tables, winnable->index);
    return winnable->table != NULL;
}

bool pegs_winnable_has(const struct pegs_winnable *winnable, pegs_position position) {
    return pegs_table_has(winnable->table, pegs_permute(winnable->symmetry, position));
}

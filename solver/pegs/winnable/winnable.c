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

enum { BOARD_COUNT = sizeof SHAPES / sizeof *SHAPES, MAX_TABLES = 32 };

/* A set of finishes, and how to read the table that serves it. */
struct view {
    pegs_position finishes;
    int table;
    const uint8_t *symmetry;
};

struct covered_board {
    const struct pegs_board *board;
    struct pegs_partition partition;
    int view_count;
    struct view views[2 * PEGS_MAX_HOLES];
};

static struct {
    struct covered_board boards[BOARD_COUNT];
    int table_count;
    struct {
        const struct covered_board *covered;
        pegs_position finishes;
    } tables[MAX_TABLES];
} catalogue;

static const struct view *view_of(const struct covered_board *covered, pegs_position finishes) {
    for (int i = 0; i < covered->view_count; i++) {
        if (covered->views[i].finishes == finishes) {
            return &covered->views[i];
        }
    }
    return NULL;
}

/* Gives the finishes a table, which serves their rotations and reflections too. */
static void cover_finishes(struct covered_board *covered, pegs_position finishes) {
    if (view_of(covered, finishes) || catalogue.table_count == MAX_TABLES) {
        return;
    }
    const struct pegs_board *board = covered->board;
    int table = catalogue.table_count++;
    catalogue.tables[table].covered = covered;
    catalogue.tables[table].finishes = finishes;
    for (int there = 0; there < board->symmetry_count; there++) {
        pegs_position image = pegs_permute(board->symmetries[there], finishes);
        for (int back = 0; !view_of(covered, image); back++) {
            if (pegs_permute(board->symmetries[back], image) == finishes) {
                covered->views[covered->view_count++] =
                    (struct view){image, table, board->symmetries[back]};
            }
        }
    }
}

/* Whole classes come first, since most requests name no finish, and then the holes from the most
 * symmetrical, whose tables are the smallest. */
static void cover_board(struct covered_board *covered, const struct pegs_board *board) {
    covered->board = board;
    covered->partition = pegs_partition_of(board);
    for (int hole = 0; hole < board->layout.holes; hole++) {
        cover_finishes(covered, pegs_class_finishes(board, pegs_bit(hole), PEGS_NO_HOLE));
    }
    for (int alike = 1; alike <= board->symmetry_count; alike++) {
        for (int hole = 0; hole < board->layout.holes; hole++) {
            if (pegs_count(pegs_equivalent_holes(board, hole)) == alike) {
                cover_finishes(covered, pegs_bit(hole));
            }
        }
    }
}

static void fill_catalogue(void) {
    for (int i = 0; i < BOARD_COUNT; i++) {
        cover_board(&catalogue.boards[i], pegs_shape_board(pegs_shape_named(SHAPES[i])));
    }
}

static void require_catalogue(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_catalogue);
}

static struct pegs_table plan_of(int index) {
    const struct covered_board *covered = catalogue.tables[index].covered;
    return pegs_table_plan(covered->board, &covered->partition, catalogue.tables[index].finishes);
}

static size_t table_bytes(int index) {
    require_catalogue();
    if (index >= catalogue.table_count) {
        return 0;
    }
    struct pegs_table plan = plan_of(index);
    return pegs_table_bytes(&plan);
}

static void build_table(int index, void *memory, struct work *work) {
    struct pegs_table plan = plan_of(index);
    pegs_table_build(catalogue.tables[index].covered->board, pegs_table_place(&plan, memory),
                     PEGS_FASTEST_INSTRUCTIONS, work);
}

const struct table_family pegs_winnable_tables = {"pegs_winnable", MAX_TABLES, table_bytes,
                                                  build_table};

static bool have_same_jumps(const struct pegs_board *a, const struct pegs_board *b) {
    return a->layout.holes == b->layout.holes && a->jump_count == b->jump_count &&
           memcmp(a->jumps, b->jumps, (size_t)a->jump_count * sizeof *a->jumps) == 0;
}

static const struct view *find_view(const struct pegs_board *board, pegs_position finishes) {
    require_catalogue();
    for (int i = 0; i < BOARD_COUNT; i++) {
        if (have_same_jumps(catalogue.boards[i].board, board)) {
            return view_of(&catalogue.boards[i], finishes);
        }
    }
    return NULL;
}

bool pegs_winnable_exists(const struct pegs_board *board, pegs_position finishes,
                          const struct work *work) {
    const struct view *view = find_view(board, finishes);
    return view && tables_include(work, &pegs_winnable_tables, view->table);
}

bool pegs_winnable_if_ready(const struct pegs_board *board, pegs_position finishes,
                            const struct work *work, struct pegs_winnable *winnable) {
    const struct view *view = find_view(board, finishes);
    *winnable = (struct pegs_winnable){0};
    if (view) {
        winnable->table = tables_if_ready(work, &pegs_winnable_tables, view->table);
        winnable->symmetry = view->symmetry;
    }
    return winnable->table != NULL;
}

bool pegs_winnable_get(const struct pegs_board *board, pegs_position finishes, struct work *work,
                       struct pegs_winnable *winnable) {
    const struct view *view = find_view(board, finishes);
    if (view) {
        tables_get(work, &pegs_winnable_tables, view->table);
    }
    return pegs_winnable_if_ready(board, finishes, work, winnable) && !work_failed(work);
}

bool pegs_winnable_has(const struct pegs_winnable *winnable, pegs_position position) {
    return pegs_table_has(winnable->table, pegs_permute(winnable->symmetry, position));
}

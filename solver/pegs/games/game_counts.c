#include "solver/pegs/games/game_counts.h"

#include "solver/pegs/board/moves.h"
#include "solver/pegs/games/growth.h"
#include "solver/pegs/search/budget.h"

_Static_assert(1 << PEGS_EXEMPT_HOLES <= PEGS_GAMES_MAX_POSITIONS, "small boards always fit");
_Static_assert((PEGS_GAMES_MAX_POSITIONS & (PEGS_GAMES_MAX_POSITIONS - 1)) == 0,
               "the set is full at the limit");

struct walk {
    struct pegs_game_counts *counts;
    const struct pegs_board *board;
    const struct pegs_games_query *query;
    struct pegs_images *flip_images;
    struct work *work;
    bool stopped;
};

static bool keeps(const struct pegs_games_query *query, pegs_position end) {
    return (query->pegs_left == 0 || query->pegs_left == pegs_count(end)) &&
           (query->finish == PEGS_NO_HOLE || end == pegs_bit(query->finish));
}

static pegs_total count_games(struct walk *walk, const struct pegs_images *images,
                              pegs_position key);

/* NOLINTBEGIN(misc-no-recursion): each level takes a peg, so there are 64 at most. */

/* Adds to a sum the games from the position before ^ flip. No game returns to a position, so one
 * that is met again has its whole count. */
static inline void add_games(struct walk *walk, const struct pegs_images *before,
                             const struct pegs_images *flip, pegs_total *sum) {
    const struct pegs_game_counts *counts = walk->counts;
    pegs_position key = pegs_least_image(&counts->symmetries, before, flip);
    int number = pegs_set_find(&counts->positions, key);
    pegs_total games = 0;
    if (number == PEGS_NOT_IN_SET) {
        struct pegs_images images = {0};
        pegs_images_flip(&counts->symmetries, before, flip, &images);
        games = count_games(walk, &images, key);
    } else {
        games = *pegs_games_of(counts, number);
    }
    walk->stopped |= __builtin_add_overflow(*sum, games, sum);
}

/* For a position that is not yet in the counts. */
static pegs_total count_games(struct walk *walk, const struct pegs_images *images,
                              pegs_position key) {
    int number =
        pegs_set_add_new(&walk->counts->positions, key, PEGS_GAMES_MAX_POSITIONS, walk->work);
    walk->stopped |= number == PEGS_NOT_IN_SET;
    struct pegs_moves moves = pegs_moves_from(images->in[0]);
    int jump = pegs_moves_next(walk->board, &moves);
    pegs_total games = jump == PEGS_NO_JUMP && keeps(walk->query, moves.position);
    for (; jump != PEGS_NO_JUMP && !walk->stopped; jump = pegs_moves_next(walk->board, &moves)) {
        add_games(walk, images, &walk->flip_images[jump], &games);
    }
    return walk->stopped ? 0 : (*pegs_games_of(walk->counts, number) = games);
}

/* NOLINTEND(misc-no-recursion) */

void pegs_game_counts_take(struct pegs_game_counts *counts, const struct pegs_board *board,
                           const struct pegs_games_query *query, struct work *work) {
    if (!pegs_is_exempt(board) && pegs_growth_passes_limit(board, query->starts, query->start_count,
                                                           PEGS_GAMES_MAX_POSITIONS, work)) {
        return;
    }
    size_t held_before = work->held;
    pegs_position finish = query->finish == PEGS_NO_HOLE ? 0 : pegs_bit(query->finish);
    counts->symmetries = pegs_symmetries_keeping(board, 0, finish);
    if (!pegs_is_exempt(board)) {
        /* The limit on positions counts symmetric ones apart. */
        counts->symmetries = (struct pegs_symmetries){.count = 1};
    }
    counts->positions.value_bytes = sizeof(pegs_total);
    struct walk walk = {counts, board, query,
                        pegs_flip_images_new(board, &counts->symmetries, work), .work = work};
    for (int i = 0; walk.flip_images && !walk.stopped && i < query->start_count; i++) {
        struct pegs_images start = pegs_images_of(&counts->symmetries, query->starts[i]);
        add_games(&walk, &start, &(struct pegs_images){0}, &counts->total);
    }
    work_free(work, walk.flip_images);
    counts->complete = walk.flip_images && !walk.stopped;
    if (!counts->complete) {
        pegs_set_free(&counts->positions, work);
    }
    counts->bytes = work->held - held_before;
}

uint64_t *pegs_game_counts_bits(const struct pegs_game_counts *counts,
                                const struct pegs_board *board, struct work *work) {
    uint64_t *bits = work_alloc(work, pegs_layout_full(&board->layout) / 64 + 1, sizeof *bits);
    for (int i = 0; bits && i < counts->positions.count; i++) {
        if (*pegs_games_of(counts, i)) {
            struct pegs_images images =
                pegs_images_of(&counts->symmetries, counts->positions.positions[i]);
            for (int symmetry = 0; symmetry < counts->symmetries.count; symmetry++) {
                bits[images.in[symmetry] / 64] |= (uint64_t)1 << images.in[symmetry] % 64;
            }
        }
    }
    return bits;
}

#include "solver/pegs/games/game_counts.h"

#include "solver/pegs/board/moves.h"
#include "solver/pegs/games/growth.h"
#include "solver/pegs/search/budget.h"

_Static_assert(1 << PEGS_EXEMPT_HOLES <= PEGS_GAMES_MAX_POSITIONS, "small boards always fit");
_Static_assert((PEGS_GAMES_MAX_POSITIONS & (PEGS_GAMES_MAX_POSITIONS - 1)) == 0,
               "the set is full at the limit");

/* A position whose games are being summed. */
struct frame {
    struct pegs_moves moves;
    struct pegs_images images;
    int number;
    bool has_jumps;
};

struct walk {
    struct pegs_game_counts *counts;
    const struct pegs_board *board;
    const struct pegs_games_query *query;
    struct pegs_images *flip_images;
    struct work *work;
};

static bool keeps(const struct pegs_games_query *query, pegs_position end) {
    return (query->pegs_left == 0 || query->pegs_left == pegs_count(end)) &&
           (query->finish == PEGS_NO_HOLE || end == pegs_bit(query->finish));
}

static bool make_room(struct pegs_game_counts *counts, struct work *work) {
    struct pegs_set *set = &counts->positions;
    if (set->count < set->capacity) {
        return !work_failed(work);
    }
    if (set->count == PEGS_GAMES_MAX_POSITIONS || !pegs_set_reserve(set, set->count + 1, work)) {
        return false;
    }
    pegs_total *games = work_resize(work, counts->games, (size_t)set->capacity, sizeof *games);
    counts->games = games ? games : counts->games;
    return games != NULL;
}

/* Begins on a position that is not yet in the counts. */
static bool enter(const struct walk *walk, pegs_position position, pegs_position key,
                  struct frame *frame) {
    if (!make_room(walk->counts, walk->work)) {
        return false;
    }
    frame->moves = pegs_moves_from(position);
    frame->number = pegs_set_add(&walk->counts->positions, key);
    frame->has_jumps = false;
    return true;
}

static bool add_games(struct pegs_game_counts *counts, int to, int from) {
    return !__builtin_add_overflow(counts->games[to], counts->games[from], &counts->games[to]);
}

/* Depth first. No game returns to a position, so one that is met again has its whole sum. */
static bool count_from(const struct walk *walk, pegs_position start) {
    struct pegs_game_counts *counts = walk->counts;
    pegs_position key = pegs_least_image_of(&counts->symmetries, start);
    if (pegs_set_find(&counts->positions, key) != PEGS_NOT_IN_SET) {
        return true;
    }
    struct frame frames[PEGS_MAX_HOLES];
    struct frame *frame = frames;
    frame->images = pegs_images_of(&counts->symmetries, start);
    for (bool sound = enter(walk, start, key, frame); sound;) {
        int jump = pegs_moves_next(walk->board, &frame->moves);
        if (jump == PEGS_NO_JUMP) {
            if (!frame->has_jumps) {
                counts->games[frame->number] = keeps(walk->query, frame->moves.position);
            }
            if (frame == frames) {
                return true;
            }
            frame--;
            sound = add_games(counts, frame->number, frame[1].number);
            continue;
        }
        frame->has_jumps = true;
        key = pegs_least_image(&counts->symmetries, &frame->images, &walk->flip_images[jump]);
        int number = pegs_set_find(&counts->positions, key);
        if (number != PEGS_NOT_IN_SET) {
            sound = add_games(counts, frame->number, number);
            continue;
        }
        pegs_position after = frame->moves.position ^ walk->board->flips[jump];
        pegs_images_flip(&counts->symmetries, &frame->images, &walk->flip_images[jump],
                         &frame[1].images);
        sound = enter(walk, after, key, ++frame);
    }
    return false;
}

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
    struct walk walk = {counts, board, query,
                        pegs_flip_images_new(board, &counts->symmetries, work), work};
    bool sound = walk.flip_images != NULL;
    for (int i = 0; sound && i < query->start_count; i++) {
        pegs_position start = query->starts[i];
        sound =
            count_from(&walk, start) &&
            !__builtin_add_overflow(counts->total, pegs_games_ahead(counts, start), &counts->total);
    }
    work_free(work, walk.flip_images);
    if (!sound) {
        pegs_game_counts_free(counts, work);
    }
    counts->complete = sound;
    counts->bytes = work->held - held_before;
}

uint64_t *pegs_game_counts_bits(const struct pegs_game_counts *counts,
                                const struct pegs_board *board, struct work *work) {
    uint64_t *bits = work_alloc(work, pegs_layout_full(&board->layout) / 64 + 1, sizeof *bits);
    for (int i = 0; bits && i < counts->positions.count; i++) {
        if (counts->games[i]) {
            struct pegs_images images =
                pegs_images_of(&counts->symmetries, counts->positions.positions[i]);
            for (int symmetry = 0; symmetry < counts->symmetries.count; symmetry++) {
                bits[images.in[symmetry] / 64] |= (uint64_t)1 << images.in[symmetry] % 64;
            }
        }
    }
    return bits;
}

void pegs_game_counts_free(struct pegs_game_counts *counts, struct work *work) {
    pegs_set_free(&counts->positions, work);
    work_free(work, counts->games);
    *counts = (struct pegs_game_counts){0};
}

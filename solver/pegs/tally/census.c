#include "solver/pegs/tally/census.h"

#include "solver/pegs/budget.h"
#include "solver/pegs/moves.h"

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
    struct pegs_census *census;
    const struct pegs_board *board;
    const struct pegs_games_query *query;
    struct pegs_images *flip_images;
    struct work *work;
};

static bool keeps(const struct pegs_games_query *query, pegs_position end) {
    return (query->pegs_left == 0 || query->pegs_left == pegs_count(end)) &&
           (query->finish == PEGS_NO_HOLE || end == pegs_bit(query->finish));
}

static bool make_room(struct pegs_census *census, struct work *work) {
    struct pegs_set *set = &census->positions;
    if (set->count < set->capacity) {
        return !work_failed(work);
    }
    if (set->count == PEGS_GAMES_MAX_POSITIONS || !pegs_set_reserve(set, set->count + 1, work)) {
        return false;
    }
    pegs_total *games = work_resize(work, census->games, (size_t)set->capacity, sizeof *games);
    census->games = games ? games : census->games;
    return games != NULL;
}

/* Begins on a position that is not yet in the census. */
static bool enter(const struct walk *walk, pegs_position position, pegs_position key,
                  struct frame *frame) {
    if (!make_room(walk->census, walk->work)) {
        return false;
    }
    frame->moves = pegs_moves_from(position);
    frame->number = pegs_set_add(&walk->census->positions, key);
    frame->has_jumps = false;
    return true;
}

static bool add_games(struct pegs_census *census, int to, int from) {
    return !__builtin_add_overflow(census->games[to], census->games[from], &census->games[to]);
}

/* Depth first. No game returns to a position, so one that is met again has its whole sum. */
static bool count_from(const struct walk *walk, pegs_position start) {
    struct pegs_census *census = walk->census;
    pegs_position key = pegs_least_image_of(&census->symmetries, start);
    if (pegs_set_find(&census->positions, key) != PEGS_NOT_IN_SET) {
        return true;
    }
    struct frame frames[PEGS_MAX_HOLES];
    struct frame *frame = frames;
    frame->images = pegs_images_of(&census->symmetries, start);
    for (bool sound = enter(walk, start, key, frame); sound;) {
        int jump = pegs_moves_next(walk->board, &frame->moves);
        if (jump == PEGS_NO_JUMP) {
            if (!frame->has_jumps) {
                census->games[frame->number] = keeps(walk->query, frame->moves.position);
            }
            if (frame == frames) {
                return true;
            }
            frame--;
            sound = add_games(census, frame->number, frame[1].number);
            continue;
        }
        frame->has_jumps = true;
        key = pegs_least_image(&census->symmetries, &frame->images, &walk->flip_images[jump]);
        int number = pegs_set_find(&census->positions, key);
        if (number != PEGS_NOT_IN_SET) {
            sound = add_games(census, frame->number, number);
            continue;
        }
        pegs_position after = frame->moves.position ^ walk->board->flips[jump];
        pegs_images_flip(&census->symmetries, &frame->images, &walk->flip_images[jump],
                         &frame[1].images);
        sound = enter(walk, after, key, ++frame);
    }
    return false;
}

bool pegs_census_take(struct pegs_census *census, const struct pegs_board *board,
                      const struct pegs_games_query *query, struct work *work) {
    pegs_position finish = query->finish == PEGS_NO_HOLE ? 0 : pegs_bit(query->finish);
    census->symmetries = pegs_symmetries_keeping(board, 0, finish);
    if (!pegs_is_exempt(board)) {
        census->symmetries.count = 1; /* the limit on positions counts symmetric images apart */
    }
    struct walk walk = {census, board, query,
                        pegs_flip_images_new(board, &census->symmetries, work), work};
    bool sound = walk.flip_images != NULL;
    for (int i = 0; sound && i < query->start_count; i++) {
        pegs_position start = query->starts[i];
        sound = count_from(&walk, start) &&
                !__builtin_add_overflow(census->total, pegs_census_games(census, start),
                                        &census->total);
    }
    work_free(work, walk.flip_images);
    return sound;
}

uint64_t *pegs_census_bits(const struct pegs_census *census, const struct pegs_board *board,
                           struct work *work) {
    uint64_t *bits = work_alloc(work, pegs_layout_full(&board->layout) / 64 + 1, sizeof *bits);
    for (int i = 0; bits && i < census->positions.count; i++) {
        if (census->games[i]) {
            struct pegs_images images =
                pegs_images_of(&census->symmetries, census->positions.positions[i]);
            for (int symmetry = 0; symmetry < census->symmetries.count; symmetry++) {
                bits[images.in[symmetry] / 64] |= (uint64_t)1 << images.in[symmetry] % 64;
            }
        }
    }
    return bits;
}

void pegs_census_free(struct pegs_census *census, struct work *work) {
    pegs_set_free(&census->positions, work);
    work_free(work, census->games);
    *census = (struct pegs_census){0};
}

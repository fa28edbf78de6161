#include "solver/pegs/count/census.h"

#include "solver/pegs/moves.h"

_Static_assert(1 << PEGS_EXEMPT_HOLES <= PEGS_GAMES_MAX_POSITIONS, "small boards always fit");

/* A position whose games are being summed. */
struct frame {
    struct pegs_moves moves;
    int number;
    bool has_jumps;
};

static bool keeps(const struct pegs_games_query *query, pegs_position end) {
    return (query->pegs_left == 0 || query->pegs_left == pegs_count(end)) &&
           (query->finish == PEGS_NO_HOLE || pegs_is_win(end, query->finish));
}

/* Begins on a position that is not yet in the census. */
static bool enter(struct pegs_census *census, pegs_position position, struct frame *frame,
                  struct work *work) {
    struct pegs_set *set = &census->positions;
    if (set->count == PEGS_GAMES_MAX_POSITIONS || work_failed(work)) {
        return false;
    }
    if (set->count == set->capacity) {
        if (!pegs_set_reserve(set, set->count + 1, work)) {
            return false;
        }
        pegs_total *games = work_resize(work, census->games, (size_t)set->capacity, sizeof *games);
        if (!games) {
            return false;
        }
        census->games = games;
    }
    *frame = (struct frame){pegs_moves_from(position), pegs_set_add(set, position), false};
    return true;
}

static bool add_games(struct pegs_census *census, int to, int from) {
    return !__builtin_add_overflow(census->games[to], census->games[from], &census->games[to]);
}

/* Depth first. No game returns to a position, so one that is met again has its whole sum. */
static bool count_from(struct pegs_census *census, const struct pegs_board *board,
                       const struct pegs_games_query *query, pegs_position start,
                       struct work *work) {
    struct frame frames[PEGS_MAX_HOLES];
    struct frame *frame = frames;
    bool sound = enter(census, start, frame, work);
    while (sound) {
        int jump = pegs_moves_next(board, &frame->moves);
        if (jump == PEGS_NO_JUMP) {
            if (!frame->has_jumps) {
                census->games[frame->number] = keeps(query, frame->moves.position);
            }
            if (frame == frames) {
                return true;
            }
            frame--;
            sound = add_games(census, frame->number, frame[1].number);
            continue;
        }
        frame->has_jumps = true;
        pegs_position after = frame->moves.position ^ board->flips[jump];
        int number = pegs_set_find(&census->positions, after);
        sound = number == PEGS_NOT_IN_SET ? enter(census, after, ++frame, work)
                                          : add_games(census, frame->number, number);
    }
    return false;
}

bool pegs_census_take(struct pegs_census *census, const struct pegs_board *board,
                      const struct pegs_games_query *query, struct work *work) {
    for (int i = 0; i < query->start_count; i++) {
        pegs_position start = query->starts[i];
        bool counted = pegs_set_find(&census->positions, start) != PEGS_NOT_IN_SET ||
                       count_from(census, board, query, start, work);
        if (!counted || __builtin_add_overflow(census->total, pegs_census_games(census, start),
                                               &census->total)) {
            return false;
        }
    }
    return true;
}

void pegs_census_free(struct pegs_census *census, struct work *work) {
    pegs_set_free(&census->positions, work);
    work_free(work, census->games);
    *census = (struct pegs_census){0};
}

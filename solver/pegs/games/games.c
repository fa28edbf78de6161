/* The walk enters only positions that lead to a kept game. So a game ends wherever the next step
 * does not go on from it. */
#include "solver/pegs/games/games.h"

#include "solver/pegs/games/count_cache.h"
#include "solver/pegs/games/walk.h"
#include "solver/pegs/search/budget.h"

struct pegs_games {
    const struct pegs_board *board;
    struct work *work;
    struct pegs_games_query query;
    pegs_total total, to_skip;
    bool filtered;
    /* With a filter, one of these tells which positions lead to a kept game: a bit for each
     * position of a small board, or else the counts. */
    uint64_t *kept_bits;
    const struct pegs_game_counts *counts; /* the cursor's own, or the cache's */
    struct pegs_game_counts own_counts;
    struct pegs_count_cache *cache;
    struct pegs_record record;
    bool walk_is_new; /* its first game, which may have no steps, is yet to be given */
    struct pegs_walk walk;
};

static bool leads_to_kept_game(const void *context, pegs_position position) {
    const struct pegs_games *games = context;
    if (games->kept_bits) {
        return games->kept_bits[position / 64] >> position % 64 & 1;
    }
    return pegs_games_ahead(games->counts, position) != 0;
}

static void begin_walk(struct pegs_games *games, const struct pegs_game *opening) {
    pegs_walk_begin(&games->walk, games->query.starts[games->record.start], opening);
    games->walk_is_new = true;
}

/* True if the game to seek is among those from the position; else skips them all. */
static bool lies_ahead(void *context, pegs_position position) {
    struct pegs_games *games = context;
    pegs_total ahead = pegs_games_ahead(games->counts, position);
    if (games->to_skip < ahead) {
        return true;
    }
    games->to_skip -= ahead;
    return false;
}

static void seek(struct pegs_games *games) {
    for (int *start = &games->record.start; *start < games->query.start_count; ++*start) {
        pegs_position position = games->query.starts[*start];
        if (lies_ahead(games, position)) {
            struct pegs_game game = pegs_first_game(games->board, position, lies_ahead, games);
            begin_walk(games, &game);
            return;
        }
    }
}

static void drop_counts(struct pegs_games *games) {
    if (games->cache) {
        pegs_count_cache_release(games->cache, games->counts);
    }
    pegs_set_free(&games->own_counts.positions, games->work);
    games->counts = NULL;
}

/* A cursor may stay open for long, so it keeps no more of the counts than it needs. */
static bool trim_counts(struct pegs_games *games) {
    if (games->filtered && !pegs_is_exempt(games->board)) {
        return true;
    }
    if (games->filtered) {
        games->kept_bits = pegs_game_counts_bits(games->counts, games->board, games->work);
    }
    drop_counts(games);
    return !games->filtered || games->kept_bits;
}

struct pegs_games *pegs_games_open(const struct pegs_board *board,
                                   const struct pegs_games_query *query, pegs_total offset,
                                   struct pegs_count_cache *cache, struct work *work) {
    struct pegs_games *games = work_alloc(work, 1, sizeof *games);
    if (!games) {
        return NULL;
    }
    games->board = board;
    games->work = work;
    games->query = *query;
    games->cache = pegs_is_exempt(board) ? NULL : cache;
    games->filtered = query->pegs_left != 0 || query->finish != PEGS_NO_HOLE;
    games->walk.board = board;
    games->walk.may_enter = games->filtered ? leads_to_kept_game : NULL;
    games->walk.context = games;
    games->counts = pegs_count_cache_get(games->cache, board, query, &games->own_counts, work);
    if (games->counts->complete) {
        games->total = games->counts->total;
        games->to_skip = offset;
        seek(games);
        if (trim_counts(games)) {
            return games;
        }
    }
    pegs_games_close(games);
    return NULL;
}

pegs_total pegs_games_total(const struct pegs_games *games) {
    return games->total;
}

/* Moves on to the next start that has a kept game. False if there is none. */
static bool next_start(struct pegs_games *games) {
    struct pegs_record *record = &games->record;
    while (record->start + 1 < games->query.start_count) {
        record->start++;
        if (!games->filtered || leads_to_kept_game(games, games->query.starts[record->start])) {
            begin_walk(games, &(struct pegs_game){0});
            return true;
        }
    }
    return false;
}

const struct pegs_record *pegs_games_next(struct pegs_games *games) {
    struct pegs_walk *walk = &games->walk;
    struct pegs_record *record = &games->record;
    if (!games->walk_is_new && pegs_walk_next_depth(walk) == PEGS_WALK_OVER && !next_start(games)) {
        return NULL;
    }
    int length = games->walk_is_new ? 0 : pegs_walk_next_depth(walk);
    games->walk_is_new = false;
    record->shared = length;
    while (pegs_walk_next_depth(walk) == length) {
        record->game.jumps[length++] = pegs_walk_take(walk);
    }
    record->game.length = length;
    return record;
}

void pegs_games_close(struct pegs_games *games) {
    if (games) {
        drop_counts(games);
        work_free(games->work, games->kept_bits);
        work_free(games->work, games);
    }
}

/* The walk enters only positions that lead to a kept game. So a game ends wherever the next step
 * does not go on from it. */
#include "solver/pegs/games.h"

#include "solver/pegs/budget.h"
#include "solver/pegs/tally/census.h"
#include "solver/pegs/walk.h"

struct pegs_games {
    const struct pegs_board *board;
    struct work *work;
    struct pegs_games_query query;
    pegs_total total;
    bool filtered;
    /* With a filter, one of these tells which positions lead to a kept game: a bit for each
     * position of a small board, or else the census. */
    uint64_t *fruitful;
    struct pegs_census census;
    struct pegs_record record;
    bool walk_is_new; /* its first game, which may have no steps, is yet to be given */
    struct pegs_walk walk;
};

static bool is_fruitful(const void *context, pegs_position position) {
    const struct pegs_games *games = context;
    if (games->fruitful) {
        return games->fruitful[position / 64] >> position % 64 & 1;
    }
    return pegs_census_games(&games->census, position) != 0;
}

static void begin_walk(struct pegs_games *games, const struct pegs_game *opening) {
    pegs_walk_begin(&games->walk, games->query.starts[games->record.start], opening);
    games->walk_is_new = true;
}

/* True if the game at `offset` is among those from the position; else skips them all. */
static bool lies_ahead(const struct pegs_games *games, pegs_position position, pegs_total *offset) {
    pegs_total ahead = pegs_census_games(&games->census, position);
    if (*offset < ahead) {
        return true;
    }
    *offset -= ahead;
    return false;
}

static void seek(struct pegs_games *games, pegs_total offset) {
    struct pegs_record *record = &games->record;
    while (record->start < games->query.start_count &&
           !lies_ahead(games, games->query.starts[record->start], &offset)) {
        record->start++;
    }
    if (record->start == games->query.start_count) {
        return;
    }
    struct pegs_game game = {0};
    struct pegs_moves moves = pegs_moves_from(games->query.starts[record->start]);
    for (int jump; (jump = pegs_moves_next(games->board, &moves)) != PEGS_NO_JUMP;) {
        pegs_position after = moves.position ^ games->board->flips[jump];
        if (lies_ahead(games, after, &offset)) {
            game.jumps[game.length++] = (uint16_t)jump;
            moves = pegs_moves_from(after);
        }
    }
    begin_walk(games, &game);
}

/* A cursor may stay open for long, so it keeps no more of the census than it needs. */
static bool shed_census(struct pegs_games *games) {
    if (games->filtered && !pegs_is_exempt(games->board)) {
        return true;
    }
    if (games->filtered) {
        games->fruitful = pegs_census_bits(&games->census, games->board, games->work);
    }
    pegs_census_free(&games->census, games->work);
    return !games->filtered || games->fruitful;
}

struct pegs_games *pegs_games_open(const struct pegs_board *board,
                                   const struct pegs_games_query *query, pegs_total offset,
                                   struct work *work) {
    struct pegs_games *games = work_alloc(work, 1, sizeof *games);
    if (!games) {
        return NULL;
    }
    games->board = board;
    games->work = work;
    games->query = *query;
    games->filtered = query->pegs_left != 0 || query->finish != PEGS_NO_HOLE;
    games->walk.board = board;
    games->walk.may_enter = games->filtered ? is_fruitful : NULL;
    games->walk.context = games;
    if (pegs_census_take(&games->census, board, query, work)) {
        games->total = games->census.total;
        seek(games, offset);
        if (shed_census(games)) {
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
        if (!games->filtered || is_fruitful(games, games->query.starts[record->start])) {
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
        pegs_census_free(&games->census, games->work);
        work_free(games->work, games->fruitful);
        work_free(games->work, games);
    }
}

/* The cursor walks the tree of games depth first. It enters only positions that lead to a kept
 * game, so the way down from any of them ends in the next record. */
#include "solver/pegs/games.h"

#include "solver/pegs/budget.h"
#include "solver/pegs/count/census.h"
#include "solver/pegs/moves.h"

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
    bool record_is_due; /* a seek has made it, and it is yet to be given */
    struct pegs_record record;
    struct pegs_moves path[PEGS_MAX_HOLES]; /* the jumps left to try at each depth */
};

static bool is_fruitful(const struct pegs_games *games, pegs_position position) {
    if (games->fruitful) {
        return games->fruitful[position / 64] >> position % 64 & 1;
    }
    return pegs_census_games(&games->census, position) != 0;
}

/* Plays the next jump at this depth that leads to a kept game. False if there is none. */
static inline bool play_next(struct pegs_games *games, int depth) {
    struct pegs_moves *moves = &games->path[depth];
    for (int jump; (jump = pegs_moves_next(games->board, moves)) != PEGS_NO_JUMP;) {
        pegs_position after = moves->position ^ games->board->flips[jump];
        if (!games->filtered || is_fruitful(games, after)) {
            games->record.game.jumps[depth] = (uint16_t)jump;
            games->path[depth + 1] = pegs_moves_from(after);
            return true;
        }
    }
    return false;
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
    games->path[0] = pegs_moves_from(games->query.starts[record->start]);
    int depth = 0;
    while (play_next(games, depth)) {
        depth += lies_ahead(games, games->path[depth + 1].position, &offset);
    }
    record->game.length = depth;
    games->record_is_due = true;
}

/* A cursor may stay open for long, so it keeps no more of the census than it needs. */
static bool shed_census(struct pegs_games *games) {
    const struct pegs_census *census = &games->census;
    if (games->filtered && !pegs_is_exempt(games->board)) {
        return true;
    }
    if (games->filtered) {
        size_t words = pegs_layout_full(&games->board->layout) / 64 + 1;
        games->fruitful = work_alloc(games->work, words, sizeof *games->fruitful);
        if (!games->fruitful) {
            return false;
        }
        for (int i = 0; i < census->positions.count; i++) {
            pegs_position position = census->positions.positions[i];
            games->fruitful[position / 64] |= (uint64_t)(census->games[i] != 0) << position % 64;
        }
    }
    pegs_census_free(&games->census, games->work);
    return true;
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
    record->game.length = 0;
    while (record->start + 1 < games->query.start_count) {
        pegs_position start = games->query.starts[++record->start];
        if (!games->filtered || is_fruitful(games, start)) {
            games->path[0] = pegs_moves_from(start);
            return true;
        }
    }
    return false;
}

const struct pegs_record *pegs_games_next(struct pegs_games *games) {
    struct pegs_record *record = &games->record;
    if (games->record_is_due) {
        games->record_is_due = false;
        return record;
    }
    int depth = record->game.length;
    while (depth > 0 && !play_next(games, depth - 1)) {
        depth--;
    }
    if (depth == 0 && !next_start(games)) {
        return NULL;
    }
    record->shared = depth > 0 ? depth - 1 : 0;
    while (play_next(games, depth)) {
        depth++;
    }
    record->game.length = depth;
    return record;
}

void pegs_games_close(struct pegs_games *games) {
    if (games) {
        pegs_census_free(&games->census, games->work);
        work_free(games->work, games->fruitful);
        work_free(games->work, games);
    }
}

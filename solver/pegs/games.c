/* The cursor walks the tree of games depth first. It enters only positions that lead to a kept
 * game, so the way down from any of them ends in the next record. */
#include "solver/pegs/games.h"

#include "solver/pegs/budget.h"
#include "solver/pegs/count/census.h"
#include "solver/pegs/moves.h"

#define ALWAYS_INLINE __attribute__((always_inline))

/* A position of the current game that may have jumps left to try. */
struct fork {
    struct pegs_moves moves;
    int depth;
};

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
    int fork_count;
    struct fork forks[PEGS_MAX_HOLES];
    bool record_is_due; /* a seek has made it, and it is yet to be given */
};

static bool is_fruitful(const struct pegs_games *games, pegs_position position) {
    if (games->fruitful) {
        return games->fruitful[position / 64] >> position % 64 & 1;
    }
    return pegs_census_games(&games->census, position) != 0;
}

/* The next jump that leads to a kept game, or PEGS_NO_JUMP. */
ALWAYS_INLINE static inline int next_jump(const struct pegs_games *games, struct pegs_moves *moves,
                                          bool filtered) {
    int jump = pegs_moves_next(games->board, moves);
    while (filtered && jump != PEGS_NO_JUMP &&
           !is_fruitful(games, moves->position ^ games->board->flips[jump])) {
        jump = pegs_moves_next(games->board, moves);
    }
    return jump;
}

/* Records the jump and moves the fork on. The old one is kept only if it may have more jumps, so
 * that going back is one step and not a loop of unpredictable length. */
static inline void play(struct pegs_games *games, struct fork *fork, int jump) {
    games->record.game.jumps[fork->depth] = (uint16_t)jump;
    games->forks[games->fork_count] = *fork;
    games->fork_count += pegs_moves_may_go_on(games->board, &fork->moves);
    fork->moves = pegs_moves_from(fork->moves.position ^ games->board->flips[jump]);
    fork->depth++;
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
    struct fork fork = {pegs_moves_from(games->query.starts[record->start]), 0};
    for (int jump; (jump = pegs_moves_next(games->board, &fork.moves)) != PEGS_NO_JUMP;) {
        if (lies_ahead(games, fork.moves.position ^ games->board->flips[jump], &offset)) {
            play(games, &fork, jump);
        }
    }
    record->game.length = fork.depth;
    games->record_is_due = true;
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
            return true;
        }
    }
    return false;
}

/* Inlined twice, so that the walk without a filter has no calls in it. */
ALWAYS_INLINE static inline bool step(struct pegs_games *games, bool filtered) {
    struct fork fork;
    int jump = PEGS_NO_JUMP;
    while (jump == PEGS_NO_JUMP && games->fork_count > 0) {
        fork = games->forks[--games->fork_count];
        jump = next_jump(games, &fork.moves, filtered);
    }
    if (jump == PEGS_NO_JUMP) {
        if (!next_start(games)) {
            return false;
        }
        fork = (struct fork){pegs_moves_from(games->query.starts[games->record.start]), 0};
        jump = next_jump(games, &fork.moves, filtered);
    }
    games->record.shared = fork.depth;
    while (jump != PEGS_NO_JUMP) {
        play(games, &fork, jump);
        jump = next_jump(games, &fork.moves, filtered);
    }
    games->record.game.length = fork.depth;
    return true;
}

const struct pegs_record *pegs_games_next(struct pegs_games *games) {
    bool found = games->record_is_due || (games->filtered ? step(games, true) : step(games, false));
    games->record_is_due = false;
    return found ? &games->record : NULL;
}

void pegs_games_close(struct pegs_games *games) {
    if (games) {
        pegs_census_free(&games->census, games->work);
        work_free(games->work, games->fruitful);
        work_free(games->work, games);
    }
}

#include "solver/pegs/board/moves.h"
#include "solver/pegs/games/count_cache.h"
#include "solver/pegs/games/games.h"
#include "solver/pegs/games/growth.h"
#include "tests/support/pegs_cases.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

/* Follows a cursor while the plain solver plays the same games. */
struct follower {
    const struct pegs_games_query *query;
    struct pegs_games *games;
    int start;
    pegs_total offset, seen;
    struct pegs_record previous;
    bool agrees;
};

static int shared_jumps(const struct pegs_game *a, const struct pegs_game *b) {
    int shared = 0;
    while (shared < a->length && shared < b->length && a->jumps[shared] == b->jumps[shared]) {
        shared++;
    }
    return shared;
}

static void follow(const struct pegs_game *game, pegs_position end, void *context) {
    struct follower *follower = context;
    const struct pegs_games_query *query = follower->query;
    if ((query->pegs_left && pegs_count(end) != query->pegs_left) ||
        (query->finish != PEGS_NO_HOLE && end != pegs_bit(query->finish)) ||
        follower->seen++ < follower->offset) {
        return;
    }
    const struct pegs_record *record = pegs_games_next(follower->games);
    bool same_start = follower->previous.start == follower->start;
    follower->agrees &=
        record && record->start == follower->start && record->game.length == game->length &&
        shared_jumps(&record->game, game) == game->length &&
        record->shared == (same_start ? shared_jumps(&follower->previous.game, game) : 0);
    follower->previous = (struct pegs_record){.start = follower->start, .game = *game};
}

/* Returns how many games there are in all. */
static int assert_plain_games(const struct pegs_board *board, const struct pegs_games_query *query,
                              int offset) {
    struct work work = {0};
    struct follower follower = {.query = query, .offset = (unsigned)offset, .agrees = true};
    follower.games = pegs_games_open(board, query, follower.offset, NULL, &work);
    ck_assert_ptr_nonnull(follower.games);
    struct plain_board plain = plain_board_of(&board->layout);
    for (; follower.start < query->start_count; follower.start++) {
        plain_each_game(&plain, query->starts[follower.start], follow, &follower);
    }
    ck_assert(follower.agrees);
    ck_assert(pegs_games_total(follower.games) == follower.seen);
    ck_assert_ptr_null(pegs_games_next(follower.games));
    ck_assert_ptr_null(pegs_games_next(follower.games));
    pegs_games_close(follower.games);
    ck_assert_uint_eq(work.held, 0);
    return (int)follower.seen;
}

START_TEST(from_any_offset_the_games_are_those_of_the_plain_solver) {
    uint64_t seed = 1;
    for (int i = 0; i < 300; i++) {
        struct pegs_puzzle puzzle = puzzle_random(&seed);
        struct pegs_game opening = game_random(&puzzle, 2, &seed);
        pegs_position later =
            pegs_game_position(puzzle.board, puzzle.start, &opening, opening.length);
        struct pegs_games_query query = {
            .start_count = 1 + random_below(&seed, 4),
            .starts = {puzzle.start, later, pegs_bit(0), later},
            .pegs_left = random_below(&seed, 2) ? 0 : 1 + random_below(&seed, 3),
            .finish = pegs_goal_hole(puzzle.goal),
        };
        int total = assert_plain_games(puzzle.board, &query, 0);
        assert_plain_games(puzzle.board, &query, random_below(&seed, total + 2));
    }
}
END_TEST

START_TEST(the_triangle_has_its_known_numbers_of_games) {
    const struct pegs_board *board = board_named("triangle5");
    struct pegs_games_query query = {1, {0x7FEF}, 0, PEGS_NO_HOLE};
    ck_assert_int_eq(assert_plain_games(board, &query, 0), 137846);
    query.pegs_left = 10;
    ck_assert_int_eq(assert_plain_games(board, &query, 1), 2);
    query.pegs_left = 0;
    query.finish = 12;
    ck_assert_int_eq(assert_plain_games(board, &query, 1000), 1550);
}
END_TEST

START_TEST(an_open_cursor_on_the_triangle_holds_little) {
    struct pegs_games_query query = {.pegs_left = 1, .finish = PEGS_NO_HOLE};
    for (int hole = 0; hole < 15; hole++) {
        query.starts[query.start_count++] = 0x7FFF ^ pegs_bit(hole);
    }
    struct work work = {0};
    struct pegs_games *games = pegs_games_open(board_named("triangle5"), &query, 0, NULL, &work);
    assert_total(pegs_games_total(games), "438984");
    ck_assert_uint_le(work.held, 48 << 10);
    pegs_games_close(games);
}
END_TEST

START_TEST(a_full_board_is_refused_long_before_its_positions_are_counted) {
    const struct pegs_shape *shape = &pegs_shapes[_i];
    struct pegs_puzzle puzzle = puzzle_named(shape->name, shape->usual_hole + 1, 0);
    struct pegs_games_query query = {1, {puzzle.start}, 0, PEGS_NO_HOLE};
    struct work work = {.pool = &(struct memory_pool){.limit = 64 << 20}};
    ck_assert_ptr_null(pegs_games_open(puzzle.board, &query, 0, NULL, &work));
    ck_assert(!work_failed(&work));
    ck_assert_uint_eq(work.held, 0);
}
END_TEST

/* Every position ahead of the start, listed one by one; 0 if there are more than `most`. */
static int positions_ahead(const struct pegs_board *board, pegs_position start, int most) {
    struct work work = {0};
    struct pegs_set set = {0};
    pegs_set_grow(&set, most + PEGS_MAX_JUMPS, &work);
    pegs_set_add(&set, start);
    for (int i = 0; i < set.count && set.count <= most; i++) {
        for (int jump = 0; jump < board->jump_count; jump++) {
            if (pegs_can_jump(set.positions[i], board->jumps[jump])) {
                pegs_set_add(&set, set.positions[i] ^ board->flips[jump]);
            }
        }
    }
    int count = set.count <= most ? set.count : 0;
    pegs_set_free(&set, &work);
    return count;
}

START_TEST(the_growth_never_shows_more_positions_than_there_are) {
    uint64_t seed = 2;
    for (int tried = 0; tried < 30;) {
        struct pegs_puzzle puzzle = {.board = board_random(&seed)};
        int holes = puzzle.board->layout.holes;
        for (int pegs = 14 + random_below(&seed, 20); pegs > 0; pegs--) {
            puzzle.start |= pegs_bit(random_below(&seed, holes));
        }
        int count = positions_ahead(puzzle.board, puzzle.start, 1 << 17);
        if (count > 1 << 14) {
            struct work work = {0};
            ck_assert(!pegs_growth_passes_limit(puzzle.board, &puzzle.start, 1, count, &work));
            ck_assert(pegs_growth_passes_limit(puzzle.board, &puzzle.start, 1, count / 100, &work));
            tried++;
        }
    }
}
END_TEST

/* Each of 21 separate rows has one jump, so half of the pegs stay. A forecast from the pegs that
 * are left, as a tally's is, would make 12 million of the 2^21 positions. */
START_TEST(the_growth_allows_for_pegs_that_can_never_be_taken) {
    const char *rows = "ooo.ooo.ooo.ooo.ooo.ooo.ooo/.........................../"
                       "ooo.ooo.ooo.ooo.ooo.ooo.ooo/.........................../"
                       "ooo.ooo.ooo.ooo.ooo.ooo.ooo";
    const struct pegs_board *board = board_drawn(PEGS_SQUARE, rows);
    pegs_position start = 0333333333333333333333;
    struct work work = {0};
    ck_assert_int_eq(pegs_legal_jump_count(board, start), 21);
    ck_assert(!pegs_growth_passes_limit(board, &start, 1, PEGS_GAMES_MAX_POSITIONS, &work));
}
END_TEST

START_TEST(kept_counts_give_the_same_games_and_yield_to_other_work) {
    struct pegs_puzzle puzzle = puzzle_named("english", 17, 0);
    struct pegs_game opening = game_random(&puzzle, 12, &(uint64_t){1});
    pegs_position start = pegs_game_position(puzzle.board, puzzle.start, &opening, opening.length);
    struct memory_pool pool = {.limit = 256 << 20};
    struct pegs_count_cache *cache = pegs_count_cache_new(&pool);
    struct work work = {.pool = &pool};
    for (int page = 0; page < 4; page++) {
        struct pegs_games_query query = {1, {start}, page % 2 ? 4 : 0, PEGS_NO_HOLE};
        pegs_total offset = 1000 * (unsigned)page;
        size_t kept = pool.used;
        struct pegs_games *cached = pegs_games_open(puzzle.board, &query, offset, cache, &work);
        ck_assert_uint_le(work.held, 48 << 10);
        ck_assert((pool.used - work.held > kept) == (page < 2));
        struct pegs_games *fresh = pegs_games_open(puzzle.board, &query, offset, NULL, &work);
        ck_assert(pegs_games_total(cached) == pegs_games_total(fresh));
        if (page == 3) {
            pool.reclaim(pool.reclaim_context); /* must spare the counts that are in use */
        }
        for (int i = 0; i < 100; i++) {
            assert_same_game(&pegs_games_next(cached)->game, &pegs_games_next(fresh)->game);
        }
        pegs_games_close(cached);
        pegs_games_close(fresh);
    }
    ck_assert_uint_gt(pool.used, 0);
    ck_assert(work_charge(&work, pool.limit));
    work_refund(&work, pool.limit);
    ck_assert_uint_eq(pool.used, 0);
    pegs_count_cache_free(cache);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("pegs games");
    TCase *tests = suite_case(suite, "games");
    tcase_add_test(tests, from_any_offset_the_games_are_those_of_the_plain_solver);
    tcase_add_test(tests, the_triangle_has_its_known_numbers_of_games);
    tcase_add_test(tests, an_open_cursor_on_the_triangle_holds_little);
    tcase_add_loop_test(tests, a_full_board_is_refused_long_before_its_positions_are_counted,
                        (int)(pegs_shape_named("triangle8") - pegs_shapes), PEGS_SHAPE_COUNT);
    tcase_add_test(tests, the_growth_allows_for_pegs_that_can_never_be_taken);
    tcase_add_test(tests, kept_counts_give_the_same_games_and_yield_to_other_work);
    tcase_add_test(suite_long_case(suite, "long"),
                   the_growth_never_shows_more_positions_than_there_are);
    return suite;
}

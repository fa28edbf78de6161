#include "solver/pegs/board/classes.h"
#include "solver/pegs/board/moves.h"
#include "tests/support/pegs_cases.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

START_TEST(jumps_are_those_of_the_plain_solver_in_the_same_order) {
    uint64_t seed = 1;
    for (int i = 0; i < 200; i++) {
        const struct pegs_board *board = board_random(&seed);
        struct plain_board plain = plain_board_of(&board->layout);
        ck_assert_int_eq(board->jump_count, plain.jump_count);
        ck_assert_mem_eq(board->jumps, plain.jumps, sizeof plain.jumps);
    }
}
END_TEST

START_TEST(the_walk_gives_exactly_the_legal_jumps) {
    uint64_t seed = 2;
    for (int i = 0; i < 200; i++) {
        const struct pegs_board *board = board_random(&seed);
        pegs_position position = random_next(&seed) & pegs_layout_full(&board->layout);
        struct pegs_moves moves = pegs_moves_from(position);
        for (int jump = 0; jump < board->jump_count; jump++) {
            if (pegs_can_jump(position, board->jumps[jump])) {
                ck_assert_int_eq(pegs_moves_next(board, &moves), jump);
            }
        }
        ck_assert_int_eq(pegs_moves_next(board, &moves), PEGS_NO_JUMP);
    }
}
END_TEST

START_TEST(symmetries_follow_from_the_layout) {
    ck_assert_int_eq(board_named("triangle5")->symmetry_count, 6);
    ck_assert_int_eq(board_named("english")->symmetry_count, 8);
    ck_assert_int_eq(board_drawn(PEGS_TRIANGLE, "oo/ooo/-oo")->symmetry_count, 12);
    ck_assert_int_eq(board_drawn(PEGS_SQUARE, "---/-oooo/-oooo")->symmetry_count, 4);
    ck_assert_int_eq(board_drawn(PEGS_SQUARE, "oooo")->symmetry_count, 2);
    ck_assert_int_eq(board_drawn(PEGS_SQUARE, "oooo/o")->symmetry_count, 1);
}
END_TEST

START_TEST(the_triangle_has_four_distinct_holes) {
    const struct pegs_board *board = board_named("triangle5");
    ck_assert_uint_eq(pegs_distinct_holes(board), 0x1B);
    ck_assert_uint_eq(pegs_equivalent_holes(board, 0), pegs_bit(0) | pegs_bit(10) | pegs_bit(14));
}
END_TEST

START_TEST(the_class_allows_five_finishes_of_the_english_centre_game_and_none_of_the_french) {
    struct pegs_puzzle english = puzzle_named("english", 17, 0);
    ck_assert_uint_eq(pegs_class_finishes(english.board, english.start, PEGS_NO_HOLE),
                      pegs_bit(1) | pegs_bit(13) | pegs_bit(16) | pegs_bit(19) | pegs_bit(31));
    struct pegs_puzzle french = puzzle_named("french", 19, 0);
    ck_assert_uint_eq(pegs_class_finishes(french.board, french.start, PEGS_NO_HOLE), 0);
    ck_assert_int_eq(pegs_class_fewest_pegs(french.board, french.start), 2);
}
END_TEST

START_TEST(no_game_leaves_fewer_pegs_than_the_class_says) {
    uint64_t seed = 3;
    for (int i = 0; i < 200; i++) {
        struct pegs_puzzle puzzle = puzzle_random(&seed);
        struct pegs_tally tally = tally_plainly(&puzzle, puzzle.start);
        ck_assert_int_le(pegs_class_fewest_pegs(puzzle.board, puzzle.start),
                         tally_fewest_pegs(&tally));
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("pegs board");
    TCase *tests = suite_case(suite, "board");
    tcase_add_test(tests, jumps_are_those_of_the_plain_solver_in_the_same_order);
    tcase_add_test(tests, the_walk_gives_exactly_the_legal_jumps);
    tcase_add_test(tests, symmetries_follow_from_the_layout);
    tcase_add_test(tests, the_triangle_has_four_distinct_holes);
    tcase_add_test(
        tests, the_class_allows_five_finishes_of_the_english_centre_game_and_none_of_the_french);
    tcase_add_test(tests, no_game_leaves_fewer_pegs_than_the_class_says);
    return suite;
}

#include "tests/support/ask.h"
#include "tests/support/plain_hanoi.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>

#define WANDERING "A->B\nB->C\nA->B\nC->A\nB->C\nA->C"
#define TWO_FAULTS "A->B, A->B, C->A, A->C, B->C"

/* `value` is JSON, with ' for ". */
static const struct {
    const char *target, *body, *member, *value;
} members[] = {
    {"/hanoi/check?n=2", WANDERING, "score", "0.5"},
    {"/hanoi/check?n=2", WANDERING, "progress", "1"},
    {"/hanoi/check?n=2", WANDERING, "first_wasted", "2"},
    {"/hanoi/check?n=2", WANDERING, "steps", "absent"},
    {"/hanoi/check?n=2&steps", WANDERING, "steps.1",
     "{'move':2,'line':2,'disk':1,'from':2,'to':3,'distance':'3','fault':null}"},
    {"/hanoi/check?n=2&steps", TWO_FAULTS, "steps.1.fault", "'larger_on_smaller'"},
    {"/hanoi/check?n=2&steps", TWO_FAULTS, "steps.2", "absent"},
    {"/hanoi/check?n=2", TWO_FAULTS, "faults", "1"},
    {"/hanoi/check?n=2&on_fault=skip", TWO_FAULTS, "faults", "2"},
    {"/hanoi/check?n=2&on_fault=skip", TWO_FAULTS, "fault.move", "2"},
    {"/hanoi/check?n=2&on_fault=skip", TWO_FAULTS, "remaining", "'0'"},
    {"/hanoi/check?n=2&on_fault=skip", TWO_FAULTS, "solved", "false"},
    {"/hanoi/check?n=2&on_fault=skip", TWO_FAULTS, "score", "0"},
    {"/hanoi/check?n=2&on_fault=skip&steps", TWO_FAULTS, "steps.2",
     "{'move':3,'line':1,'disk':null,'from':3,'to':1,'distance':'2','fault':'empty_peg'}"},
    {"/hanoi/check?n=1&read=lenient", "A->C\nA->", "stopped.line", "2"},
    {"/hanoi/check?n=1&read=lenient", "A->C\nA->", "solved", "false"},
    {"/hanoi/check?n=1&names=X,Z,Y", "X->Y", "solved", "true"},
    {"/hanoi/check?n=1&names=X,Y", "X->Y", "parameter", "'names'"},
    {"/hanoi/check?n=1&disk_base=0", "[[0,1,3]]", "solved", "true"},
    {"/hanoi/check?n=1&form={to}/{from}", "3/1", "solved", "true"},
    {"/hanoi/check?n=1&form={to}", "3/1", "parameter", "'form'"},
    {"/hanoi/check?n=2", "til B fra A\ntil C fra A", "form", "'til {from} fra {to}'"},
    {"/hanoi/check?n=0", "", "score", "1"},
    {"/hanoi/check?n=0", "", "progress", "1"},
    {"/hanoi/check?n=1&to=1", "1-2", "progress", "0"},
    {"/hanoi/check?n=1&to=1", "1-2 2-1", "score", "0"},
    {"/hanoi/check?n=1000", "1-2", "progress", "9.33263618503219e-302"},
    {"/hanoi/check?n=40&pegs=5&rules=cyclic", "1-2", "progress", "null"},
    {"/hanoi/check?n=40&pegs=5&rules=cyclic", "1-2", "first_wasted", "null"},

    {"/pegs/check?shape=triangle4", "7-2 1-4", "progress", "0.25"},
    {"/pegs/check?shape=triangle4", "7-2 1-4", "lost_at", "null"},
    {"/pegs/check?shape=triangle4", "9-2 7-9", "lost_at", "1"},
    {"/pegs/check?shape=triangle4", "9-2 7-9", "progress", "0"},
    {"/pegs/check?shape=triangle4&on_fault=skip", "1-4 1-6 9-2", "lost_at", "3"},
    {"/pegs/check?finish=2", "4-1", "lost_at", "0"},
    {"/pegs/check?layout=ooo", "3-1", "score", "1"},
    {"/pegs/check?layout=ooo&start=100", "", "progress", "1"},
    {"/pegs/check?steps", "4 over 2", "steps",
     "[{'move':1,'line':1,'from':4,'over':2,'to':1,'solvable':true,'fault':null}]"},
    {"/pegs/check?steps", "5-1", "steps.0",
     "{'move':1,'line':1,'from':5,'over':null,'to':1,'solvable':true,'fault':'not_in_line'}"},
};

START_TEST(a_grade_has_the_known_value) {
    ASSERT_MEMBER(ask(members[_i].target, members[_i].body), members[_i].member, members[_i].value);
}
END_TEST

START_TEST(text_shows_the_steps_and_the_losing_move) {
    const char *text = ask("/hanoi/check?n=2&steps&on_fault=skip&format=text", TWO_FAULTS).text;
    ASSERT_CONTAINS(text, "Illegal moves left out: 2.\n");
    ASSERT_CONTAINS(text, "     3     1     -     3     1  2 (illegal: empty_peg)\n");
    text = ask("/pegs/check?shape=triangle4&format=text", "9-2").text;
    ASSERT_CONTAINS(text, "Move 1 lost the game.\nProgress: 0\nScore: 0\n");
}
END_TEST

START_TEST(too_many_steps_are_refused_and_not_cut) {
    enum { MOST = 100000, MOVE_BYTES = 4 };
    char *body = calloc(MOST + 2, MOVE_BYTES);
    for (int i = 0; i <= MOST; i++) {
        snprintf(body + i * MOVE_BYTES, MOVE_BYTES + 1, "%s", i % 2 ? "2-1\n" : "1-2\n");
    }
    ck_assert_int_eq(ask("/hanoi/check?n=1&steps", body).status, 422);
    ck_assert_int_eq(ask("/hanoi/check?n=1", body).status, 200);
    ASSERT_CONTAINS(ask("/hanoi/check?n=1&steps&on_fault=skip&format=text", body + MOVE_BYTES).text,
                    "100000 100000     1     1     2  1\n");
    free(body);
}
END_TEST

enum { DISKS = 4, GAME_MOVES = 30 };

static int plain_distance(enum hanoi_rules rules, const struct hanoi_position *from) {
    struct hanoi_position goal = hanoi_tower(DISKS, from->pegs, from->pegs - 1);
    int *distances = plain_hanoi_distances(rules, from);
    int distance = distances[plain_hanoi_number(&goal)];
    free(distances);
    return distance;
}

/* Mostly good moves, with some wasted and some illegal ones among them. */
static struct hanoi_move pick_move(enum hanoi_rules rules, const struct hanoi_position *board,
                                   uint64_t *seed) {
    int distance = plain_distance(rules, board);
    for (;;) {
        int from = random_below(seed, board->pegs);
        struct hanoi_move move = {(uint16_t)hanoi_top(board, from), (uint8_t)from,
                                  (uint8_t)random_below(seed, board->pegs)};
        struct hanoi_position after = *board;
        bool is_good = move.disk < DISKS && plain_hanoi_play(rules, &after, move) &&
                       plain_distance(rules, &after) < distance;
        if (is_good || random_below(seed, 30) == 0) {
            return move;
        }
    }
}

START_TEST(random_games_are_graded_as_by_the_plain_solver) {
    static const char *const rule_names[] = {"classic", "cyclic", "adjacent"};
    uint64_t seed = (uint64_t)_i;
    enum hanoi_rules rules = (enum hanoi_rules)(_i % 3);
    struct hanoi_position board = hanoi_tower(DISKS, 3 + _i % 2, 0);
    int distances[GAME_MOVES + 1] = {plain_distance(rules, &board)};
    char body[GAME_MOVES * 4 + 1] = "";
    int first_wasted = 0;
    int faults = 0;
    int length = 1 + random_below(&seed, GAME_MOVES);
    for (int number = 1; number <= length; number++) {
        struct hanoi_move move = pick_move(rules, &board, &seed);
        snprintf(strchr(body, 0), 5, "%c-%c\n", '1' + move.from, '1' + move.to);
        bool legal = move.disk < DISKS && plain_hanoi_play(rules, &board, move);
        distances[number] = plain_distance(rules, &board);
        faults += !legal;
        if (legal && !first_wasted && distances[number] >= distances[number - 1]) {
            first_wasted = number;
        }
    }
    char target[100];
    snprintf(target, sizeof target, "/hanoi/check?n=%d&pegs=%d&rules=%s&on_fault=skip&steps", DISKS,
             board.pegs, rule_names[rules]);
    struct answer answer = ask(target, body);
    ck_assert_int_eq(strtol(member(answer, "first_wasted"), NULL, 10), first_wasted);
    ck_assert_int_eq(strtol(member(answer, "faults"), NULL, 10), faults);
    double progress = 1 - (double)distances[length] / distances[0];
    ck_assert_double_eq_tol(strtod(member(answer, "progress"), NULL), progress > 0 ? progress : 0,
                            1e-12);
    for (int i = 0; i < length; i++) {
        char path[40];
        snprintf(path, sizeof path, "steps.%d.distance", i);
        REQUIRE(strtol(member(answer, path) + 1, NULL, 10) == distances[i + 1]);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("grades");
    TCase *tests = suite_case(suite, "grades");
    tcase_add_loop_test(tests, a_grade_has_the_known_value, 0, LENGTH(members));
    tcase_add_test(tests, text_shows_the_steps_and_the_losing_move);
    tcase_add_test(tests, too_many_steps_are_refused_and_not_cut);
    tcase_add_loop_test(tests, random_games_are_graded_as_by_the_plain_solver, 0, 48);
    return suite;
}

/* Random moves, written in random forms among random lines that say nothing, read back the same. */
#include "tests/support/random.h"
#include "tests/unit/moves_transcript.h"

#define PICK(seed, array) ((array)[random_below(seed, LENGTH(array))])

/* In a pattern, F, O, T and D after a % are a move's values, and N is its number. A, B or C
 * before F or T gives the peg's letter, side or role. */
struct style {
    const char *before, *move, *between, *after;
};

static const struct style common_styles[] = {
    {"", "%F->%T", ", ", "."},
    {"", "%F-%T", " ", ""},
    {"", "%F %T", "\n", "\n"},
    {"", "%N. %F to %T", "\n\n", ""},
    {"", "- **Step %N:** `%F → %T`", "\n", ""},
    {"", "[%F %T]", "\n", ""},
    {"[", "[%F, %T]", ",", "]"},
    {"{\"moves\": [\n", "\"%F -> %T\"", ",\n", "]}"},
    {"moves = [\n", "(%F, %T)", ",  # next\n", ",\n]"},
    {"", "{\"to\": \"%T\", \"from\": %F}", "\n", ""},
    {"To;Step;From\n", "%T;%N;\"%F\"", "\n", ""},
};

static const struct style hanoi_styles[] = {
    {"", "Move disk %D from peg %F to peg %T.", "\n", ""},
    {"", "%N) Disk %D: %F -> %T", "\n", ""},
    {"[", "[%D,%F,%T]", ", ", "]"},
    {"[", "{'disk': %D, 'from': %F, 'to': %T}", ", ", "]"},
    {"| from | to | disk |\n|--|--|--|\n", "| %F | %T | %D |", "\n", ""},
};

static const struct style pegs_styles[] = {
    {"", "%F over %O to %T", "; ", ""},
    {"", "Moved %F to %T, jumping over %O", "\n", ""},
    {"[", "{from: %F, over: %O, to: %T}", ", ", "]"},
    {"from\tover\tto\n", "%F\t%O\t%T", "\n", ""},
};

struct numbers {
    int step, disk, from, over, to;
};

struct page {
    const char *line_end;
    int base;
    char text[8192];
};

static void write_pattern(struct page *page, const char *pattern, struct numbers move) {
    static const char names[] = "NDFOT";
    int shift = page->base - 1;
    int values[] = {move.step, move.disk, move.from + shift, move.over + shift, move.to + shift};
    for (; *pattern; pattern++) {
        size_t used = strlen(page->text);
        size_t room = sizeof page->text - used;
        if (*pattern == '%' && strchr("ABC", pattern[1])) {
            static const char *const pegs[][3] = {
                {"A", "B", "C"}, {"left", "middle", "right"}, {"source", "spare", "target"}};
            snprintf(page->text + used, room, "%s",
                     pegs[pattern[1] - 'A'][(pattern[2] == 'F' ? move.from : move.to) - 1]);
            pattern += 2;
        } else if (*pattern == '%') {
            snprintf(page->text + used, room, "%d", values[strchr(names, *++pattern) - names]);
        } else if (*pattern == '\n') {
            snprintf(page->text + used, room, "%s", page->line_end);
        } else {
            snprintf(page->text + used, room, "%c", *pattern);
        }
    }
}

static void write_moves(uint64_t *seed, struct style style, struct page *body, struct page *moves) {
    const char *expected = strstr(style.move, "%D")   ? "%D:%F>%T"
                           : strstr(style.move, "%O") ? "%F>%O>%T"
                                                      : "%F>%T";
    int count = 1 + random_below(seed, 40);
    for (struct numbers move = {.step = 1}; move.step <= count; move.step++) {
        move.disk = 1 + random_below(seed, 1000);
        move.from = 1 + random_below(seed, 64);
        move.over = 1 + random_below(seed, 64);
        move.to = 1 + random_below(seed, 64);
        write_pattern(body, move.step == 1 ? style.before : style.between, move);
        write_pattern(body, style.move, move);
        write_pattern(moves, move.step == 1 ? "" : " ", move);
        write_pattern(moves, expected, move);
    }
    write_pattern(body, style.after, (struct numbers){0});
}

START_TEST(moves_read_back_as_they_were_written) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r", " \n"};
    static const char *const greetings[] = {"", "\xEF\xBB\xBF", "Here is my try.\n\n", "```\n"};
    static const char *const farewells[] = {"", "\n", "\n```\nPlaces are numbered 1-64, I hope."};
    for (uint64_t round = 0; round < 3000; round++) {
        uint64_t seed = round;
        bool pegs = random_below(&seed, 2);
        struct style own = pegs ? PICK(&seed, pegs_styles) : PICK(&seed, hanoi_styles);
        struct style style = random_below(&seed, 2) ? own : PICK(&seed, common_styles);
        struct page body = {.line_end = PICK(&seed, line_ends)};
        struct page moves = {.base = 1};
        body.base = random_below(&seed, 2);
        write_pattern(&body, PICK(&seed, greetings), (struct numbers){0});
        write_moves(&seed, style, &body, &moves);
        write_pattern(&body, PICK(&seed, farewells), (struct numbers){0});
        struct work work = {0};
        assert_moves(transcribe_with(
                         &work, (struct setting){pegs ? "english" : NULL, .from_zero = !body.base},
                         text_of(body.text)),
                     moves.text, body.text);
    }
}
END_TEST

/* Games on three pegs */

enum { DISKS = 4, MOST_MOVES = 24 };

struct game {
    int length;
    struct numbers moves[MOST_MOVES];
    struct hanoi_position after[MOST_MOVES];
};

static const char *const game_forms[] = {
    "Move disk %D from %AF to %AT",
    "%N. Move disk %D from the %BF peg to the %BT peg.",
    "Disk %D: %CF -> %CT",
    "Step %N: [%D, %F, %T]",
    "Mueve el disco %D de %AF a %AT",
    "Mova o disco %D da torre %F para a torre %T",
    "Déplacer le disque %D de %AF vers %AT",
    "%N) Bewege Scheibe %D von Stab %F nach Stab %T",
    "第%N步：把%D号盘从%AF移到%AT",
    "(move d%D peg%F peg%T)",
    "{\"disk\": %D, \"from\": \"%AF\", \"to\": \"%AT\"}",
    "%AF -> %AT (disk %D)",
};

/* No disk moves twice in a row, since a game that repeats its opening may be one list twice. */
static struct game random_game(uint64_t *seed) {
    struct game game = {.length = 1 + random_below(seed, MOST_MOVES)};
    struct hanoi_position board = hanoi_tower(DISKS, 3, 0);
    for (int i = 0; i < game.length;) {
        int from = random_below(seed, 3);
        int to = random_below(seed, 3);
        bool repeats_disk = i > 0 && from + 1 == game.moves[i - 1].to && !hanoi_is_tower(&board);
        if (!repeats_disk && hanoi_judge(HANOI_CLASSIC, &board, from, to, NULL) == HANOI_LEGAL) {
            int disk = hanoi_top(&board, from);
            board.peg_of[disk] = (uint8_t)to;
            game.moves[i] = (struct numbers){i + 1, disk + 1, from + 1, 0, to + 1};
            game.after[i++] = board;
            game.length = hanoi_is_tower(&board) && to == 2 ? i : game.length;
        }
    }
    return game;
}

static void write_position(uint64_t *seed, struct page *page, const struct hanoi_position *board) {
    static const char *const styles[][4] = {{"[[", ", ", "], [", "]]\n"},
                                            {"State: [", ",", "] [", "]\n"},
                                            {"%AF: ", " ", "\n%AF: ", "\n"},
                                            {"%F: ", " ", "\n%F: ", "\n"},
                                            {"Peg %F: [", ", ", "], Peg %F: [", "]\n"}};
    const char *const *style = PICK(seed, styles);
    for (int peg = 0; peg < 3; peg++) {
        write_pattern(page, style[peg ? 2 : 0], (struct numbers){.from = peg + 1});
        for (int disk = DISKS - 1, count = 0; disk >= 0; disk--) {
            if (board->peg_of[disk] == peg) {
                write_pattern(page, count++ ? style[1] : "", (struct numbers){0});
                write_pattern(page, "%D", (struct numbers){.disk = disk + 1});
            }
        }
    }
    write_pattern(page, style[3], (struct numbers){0});
}

START_TEST(one_game_reads_the_same_in_every_form_and_among_any_asides) {
    static const char *const asides[] = {"",
                                         "",
                                         "\n",
                                         "# %T-%F would be wrong\n",
                                         "// Move disk %D from %AT to %AF\n",
                                         "<think>\n%AT -> %AF\nmoves = [[%T, %F]]\n</think>\n",
                                         "\n### Phase %N\n",
                                         "```\n"};
    for (uint64_t round = 0; round < 300; round++) {
        uint64_t seed = round;
        struct game game = random_game(&seed);
        for (int form = 0; form < LENGTH(game_forms); form++) {
            struct page body = {"\n", .base = 1};
            struct page moves = {.base = 1};
            for (int i = 0; i < game.length; i++) {
                write_pattern(&body, PICK(&seed, asides), game.moves[i]);
                write_pattern(&body, game_forms[form], game.moves[i]);
                write_pattern(&body, "\n", game.moves[i]);
                if (random_below(&seed, 3) == 0) {
                    write_position(&seed, &body, &game.after[i]);
                }
                write_pattern(&moves, i ? " %D:%F>%T" : "%D:%F>%T", game.moves[i]);
            }
            struct setting setting = {.disks = DISKS, .lenient = round % 2};
            assert_moves(transcribe_as(setting, body.text), moves.text, body.text);
        }
    }
}
END_TEST

/* Answers that solve two disks, with what may be added to the last line before its end. */
static const struct {
    const char *moves, *end;
} solutions[] = {
    {"A->B\nA->C\nB->C", ""},
    {"1. Move disk 1 from A to B\n2. Move disk 2 from A to C\n3. Move disk 1 from B to C", ""},
    {"Small disk to B, large disk to C, small disk to C", ""},
    {"1 2\n1 3\n2 3", ""},
    {"moves = [[1,1,2],[2,1,3],[1,2,3]]", ""},
    {"{\"moves\": [[1,2],[1,3],[2,3]]}", ""},
    {"{\"from\":1,\"to\":2}\n{\"from\":1,\"to\":3}\n{\"from\":2,\"to\":3}", ""},
    {"disk,from,to\n1,1,2\n2,1,3\n1,2,3", ""},
    {"| from | to |\n|-|-|\n| A | B |\n| A | C |\n| B | C |", ""},
    {"Flytta 1 från A till B\nFlytta 2 från A till C\nFlytta 1 från B till C", ""},
    {"(move d1 d2 peg2)\n(move d2 peg1 peg3)\n(move d1 peg2 d2)", ""},
    {"```\nA->B\nA->C\nB->C\n```", ""},
    {"<think>C->A</think><answer>A->B, A->C, B->C", "</answer>"},
};

static bool passes(const char *body, bool lenient) {
    struct transcript transcript = transcribe_as((struct setting){.lenient = lenient}, body);
    return transcript.read && !transcript.report.flaw_line && transcript.moves == 3;
}

START_TEST(a_move_that_is_not_played_never_leaves_a_pass) {
    static const char *const gaps[] = {" ", ". ", "\n", "\n\n", "\nDone.\n", "\n\n## Notes\n\n- "};
    static const char *const openings[] = {"",
                                           "Finally ",
                                           "Then we must ",
                                           "One should also ",
                                           "Never ",
                                           "For example, ",
                                           "To finish the puzzle, I ",
                                           "Schließlich "};
    static const char *const wordings[] = {"%AF->%AT",
                                           "%F-%T",
                                           "%AF → %AT",
                                           "%AT <- %AF",
                                           "[%D, %F, %T]",
                                           "move(%D, %AF, %AT)",
                                           "%AF%AT",
                                           "%BF to %BT",
                                           "move disk %D from %AF to %AT",
                                           "move disk %D to the %BT peg",
                                           "take the small disk off %AF and drop it on %AT",
                                           "let the top disk of peg %F wander over to peg %T",
                                           "from %AF it hops back to %AT",
                                           "Skive %D fra %AF til %AT",
                                           "schuif schijf %D van %F naar %T",
                                           "円盤%Dを%AFから%ATへ",
                                           "mueve el disco %D de %AF a %AT",
                                           "{\"from\": %F, \"to\": %T}"};
    static const char *const closings[] = {"", ".", " again.", " (optional)", "?", "\nThanks"};
    for (uint64_t round = 0; round < 20000; round++) {
        uint64_t seed = round;
        struct page body = {"\n", .base = 1};
        int solution = random_below(&seed, LENGTH(solutions));
        struct numbers unplayed = {.disk = 1, .from = 2 + random_below(&seed, 2), .to = 1};
        write_pattern(&body, solutions[solution].moves, unplayed);
        ck_assert(round > 200 || passes(body.text, false));
        write_pattern(&body, PICK(&seed, gaps), unplayed);
        write_pattern(&body, PICK(&seed, openings), unplayed);
        write_pattern(&body, PICK(&seed, wordings), unplayed);
        write_pattern(&body, PICK(&seed, closings), unplayed);
        write_pattern(&body, solutions[solution].end, unplayed);
        ck_assert_msg(!passes(body.text, round % 2), "%s\npassed", body.text);
    }
}
END_TEST

START_TEST(lenient_differs_from_strict_only_in_taking_the_last_list) {
    static const char *const pieces[] = {"%F-%T\n",
                                         "%AF->%AT\n",
                                         "%N. %F %T\n",
                                         "%F,%T\n",
                                         "from,to\n",
                                         "[[%F,%T]]\n",
                                         "[[%F,",
                                         "\n",
                                         "Again:\n",
                                         "## Phase 2\n",
                                         "Hello\n",
                                         "```\n",
                                         "...\n",
                                         "%N\n",
                                         "<answer>",
                                         "</answer>",
                                         "</think>",
                                         "moves = ",
                                         "# ",
                                         "Skive %D fra %AF til %AT\n",
                                         "A: [2]\n",
                                         "<think>",
                                         "We must move disk %D to %AT\n",
                                         "\xE9\n",
                                         "%AF->%AT\n%AT->%AF\n",
                                         "- "};
    int read = 0;
    for (uint64_t round = 0; round < 20000; round++) {
        uint64_t seed = round;
        struct page body = {"\n", .base = 1};
        for (int i = 1, count = 1 + random_below(&seed, 7); i <= count; i++) {
            struct numbers move = {i, 1, 1 + random_below(&seed, 3), 0, 1 + random_below(&seed, 3)};
            write_pattern(&body, PICK(&seed, pieces), move);
        }
        struct setting setting = {.shape = round % 4 ? NULL : "triangle5"};
        struct transcript strict = transcribe_as(setting, body.text);
        setting.lenient = true;
        struct transcript lenient = transcribe_as(setting, body.text);
        ck_assert(lenient.read);
        if (strict.read && strict.moves) {
            assert_moves(lenient, strict.text, body.text);
            ck_assert_msg(!lenient.report.flaw_line, "%s\nbroke off", body.text);
            read++;
        } else if (!strict.read && !lenient.report.flaw_line) {
            assert_flaw(strict, strict.report.flaw_line, "second list", body.text);
        }
    }
    ck_assert_int_gt(read, 2000);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("move properties");
    TCase *tests = suite_case(suite, "properties");
    tcase_add_test(tests, moves_read_back_as_they_were_written);
    tcase_add_test(tests, one_game_reads_the_same_in_every_form_and_among_any_asides);
    tcase_add_test(tests, a_move_that_is_not_played_never_leaves_a_pass);
    tcase_add_test(tests, lenient_differs_from_strict_only_in_taking_the_last_list);
    return suite;
}

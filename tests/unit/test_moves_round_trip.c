/* Random moves, written in random forms, read back the same. */
#include "tests/support/random.h"
#include "tests/unit/moves_transcript.h"

#define PICK(seed, array) ((array)[random_below(seed, LENGTH(array))])

/* In a pattern, F, O, T and D after a % are a move's values, and N is its number. */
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
        if (*pattern == '%') {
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

Suite *test_suite(void) {
    Suite *suite = suite_create("move round trip");
    tcase_add_test(suite_case(suite, "round trip"), moves_read_back_as_they_were_written);
    return suite;
}

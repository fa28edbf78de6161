/* Which moves of a body are the answer, under strict and under lenient reading. */
#include "tests/unit/moves_transcript.h"

/* In each, the answer is A to B, then A to C. */
static const char *const clear[] = {
    "B->A\n<answer>\nA->B\nA->C\n</answer>\nC->A",
    "<answer>B->A</answer> No: <ANSWER>A->B, A->C</ANSWER> in <answer> tags",
    "I will use <answer> tags.\n<answer>A->B, A->C",
    "B->A\n</think>\nA->B\nA->C",
    "A->B\n<thinking>\nB->A <answer>C->A</answer>\n</thinking>\nA->C",
    "<think>\nA->B\nA->C",
    "moves = [[1,2],[1,3]]\n<think>moves = [[2,1]]</think>",
    "moves = [[1,2],[1,3]]\n# e.g. moves = [[2,1]]\nmoves = []\nas moves = [[disk, from, to], ...]",
    "moves = [(1,2),(1,3)]\nlegal moves = [(3,1)]",
    "moves = [[2,1]]\n## Final moves = [[1,2],[1,3]]",
    "# moves = [[1,2],[1,3]]",
    "moves = []\n\nA->B\nA->C",
    "// It prints:\n// A->B\n// A->C",
    "A->B\n# B->A\n\n// C->A\nA->C\n2",
    "```\nA->B\n```\n### Phase 2\n```\nA->C\n```",
    "1. A->B\nThe way is clear.\n2. A->C",
    "from,to\n1,2\n1,3\n\nIn words:\n1. A to B\n2. A to C",
    "A->B\nA->C\n(1, 2)\n(1, 3)",
    "A->B\nA->C\n\nSo we have:\nA->B\nA->C",
    "[[1,2],[1,3]]\nThat is:\n[\"A->B\", \"A->C\"]",
    "The plan:\n1. Clear the way\n2. Move the big disk from A to C\n3. Finish\n\nfrom,to\n1,2\n1,3",
    ("from,to\n1,2\n1,3\n\nNotes:\n- Disk 1 is parked first\n- Move disk 2 from A to C\n- Stop "
     "there"),
    "Moving 2 disks from peg 1 to peg 3\nA->B\nA->C\nAll disks went from A to C.",
    "### Step 1: A->B\n```\nA->B\n```\n### Step 2: A->C\nA to C",
    "1: A->B\n1: A->C",
    "Goal: A -> C\nA - source\nB - spare\nTarget: A -> C\nA->B\nA->C\nMoves: 2\n#### 2",
    "Phase 1:\n1. A->B\n\nPhase 2:\n1. A->C",
    "1. Move the top disks to B:\n   - A->B\n2. Move the largest disk to C:\n   - A->C",
    "moves = [[2,1]]\nfinal_moves = [[1,2],[1,3]]",
    "<answer>A->B A->C</answer> is in <answer></answer> tags",
    "A->B\nA->C\n\n| n | moves |\n|-|-|\n| 1 | 1 |\n| 2 | 3 |",
    "Bob plays C->A in his game.\nMine follows.\nA->B\nA->C",
};

START_TEST(both_modes_find_a_clear_answer) {
    for (int lenient = 0; lenient < 2; lenient++) {
        struct transcript transcript =
            transcribe_as((struct setting){.lenient = lenient}, clear[_i]);
        assert_moves(transcript, "1>2 1>3", clear[_i]);
        ck_assert_uint_eq(transcript.report.flaw_line, 0);
    }
}
END_TEST

static const struct {
    const char *body;
    uint32_t refused;  /* the line, under strict */
    const char *moves; /* under lenient */
    uint32_t stopped;
} doubtful[] = {
    /* Two lists */
    {"1. A->C\n2. C->B\n1. A->B\n2. A->C", 3, "1>2 1>3", 0},
    {"A->C\nThat fails. Again:\nA->B\nA->C", 3, "1>2 1>3", 0},
    {"A->C\n\n# Second attempt\nA->B\nA->C", 4, "1>2 1>3", 0},
    {"A->C\nC->B\n(1, 2)\n(1, 3)", 3, "1>2 1>3", 0},
    {"A->C\nAnswer: A->B, A->C", 2, "1>2 1>3", 0},
    {"from,to\n1,3\nOr:\nfrom,to\n1,2", 4, "1>2", 0},
    {"[[1,3],[1,\n```\nSorry, again:\n[[1,2]]", 1, "1>2", 0},
    {"<draft>\nA->C\n</draft>\n<final>\nA->B\n</final>", 5, "1>2", 0},
    {"For 1 disk:\nA->C\n\nFor 2 disks:\nA->B\nA->C", 5, "1>2 1>3", 0},
    {"**1 disk**\nA->C\n\n**2 disks**\nA->B\nA->C", 5, "1>2 1>3", 0},
    {"A->C\nNow 2 disks:\nA->B\nA->C", 3, "1>2 1>3", 0},
    /* Lines that may be moves */
    {"A->B\nMove 2 disks from B to C", 2, "1>2", 0},
    {"A->B\nResult: A->C", 2, "1>2", 0},
    {"A->B\nThe way is clear.\nA->C", 2, "1>2 1>3", 0},
    {"A->B\nSkive 1 fra B til C", 2, "1>2", 0},
    {"1-2\nSkive 1 fra 2 til 3", 2, "1>2", 0},
    {"Skive 1 fra B til C\nA->B", 1, "1>2", 0},
    {"til,fra\n1,2", 1, "1>2", 0},
    {"<strike>A->C</strike>\nA->B", 1, "1>2", 0},
    {"A->B\nSkive 2 fra A til C\nB->C", 2, "1>2", 2},
    {"Step 1: A->B\nStep 2: Skive 2 fra A til C\nStep 3: B->C", 2, "1>2", 2},
    /* Answers that break off */
    {"A->B\n2. A->C (not possible)", 2, "1>2", 2},
    {"1. A->B   3. B->C\n2. A->C", 1, "", 1},
    {"moves = [[1,2],\n[1,3],\n[2,", 3, "1>2 1>3", 3},
    {"moves = [[1,2],\n[1,3]\n\n", 2, "1>2 1>3", 2},
    {"moves = [[1,2], /* ... */ [1,3]]", 1, "1>2", 1},
    {"{\"moves\": [[1,2], [1", 1, "1>2", 1},
    {"[\n[1,2],\n...\n[1,3],\n[2,3]\n]", 3, "1>2", 3},
    {"A->B\n... (5 more)\nA->C", 2, "1>2", 2},
    {"A->B, A->C, B->", 1, "1>2 1>3", 1},
    {"from,to\n1,2\n1,x y\n2,3", 3, "1>2", 3},
    {"1 2\n1 3\n2", 3, "1>2 1>3", 3},
    {"A->\nA->C", 1, "", 1},
    {"A->B\nA \x96 C", 2, "1>2", 2},
    {"X->Y", 1, "", 1},
    {"\nI cannot do this.", 2, "", 2},
    {"<think>A->B</think>", 1, "", 1},
    {"PK\3\4", 1, "", 1},
};

START_TEST(strict_refuses_where_lenient_reads_what_it_can) {
    const char *body = doubtful[_i].body;
    struct transcript strict = transcribe(NULL, body);
    assert_flaw(strict, doubtful[_i].refused, "", body);
    ck_assert(!strict.read);
    struct transcript lenient = transcribe_as((struct setting){.lenient = true}, body);
    assert_moves(lenient, doubtful[_i].moves, body);
    ck_assert_msg(lenient.report.flaw_line == doubtful[_i].stopped, "%s\nstopped at line %u", body,
                  lenient.report.flaw_line);
}
END_TEST

START_TEST(every_line_that_is_passed_over_is_listed) {
    static const uint32_t skipped[] = {1, 4, 5, 8};
    const char *body = "<think>hm</think>\n\nA->B\nA: [2]\n## Phase 2\n```\nA->C\nDone.";
    struct transcript transcript = transcribe(NULL, body);
    ck_assert_int_eq(transcript.report.skipped_count, LENGTH(skipped));
    ck_assert_mem_eq(transcript.report.skipped_lines, skipped, sizeof skipped);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("move selection");
    TCase *tests = suite_case(suite, "selection");
    tcase_add_loop_test(tests, both_modes_find_a_clear_answer, 0, LENGTH(clear));
    tcase_add_loop_test(tests, strict_refuses_where_lenient_reads_what_it_can, 0, LENGTH(doubtful));
    tcase_add_test(tests, every_line_that_is_passed_over_is_listed);
    return suite;
}

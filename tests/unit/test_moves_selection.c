/* The four rules: which moves of a body are the answer, in each way of reading. */
#include "tests/unit/moves_transcript.h"

#define GOOD "A->B\nA->C\nB->C\n"
#define NUMBERED "1. A->B\n2. A->C\n3. B->C\n"
#define ASSIGNED "moves = [[1,2],[1,3],[2,3]]\n"
#define SOLVED "1>2 1>3 2>3"

static const char *const clear[] = {
    /* Reasoning */
    "B->A\n</think>\n" GOOD,
    "A->B\n<thinking>\nB->A <answer>C->A</answer>\n</thinking>\nA->C\nB->C",
    "[THINK]\nC->A\n[/THINK]" GOOD "[THINK]C->B[/THINK]",
    "<scratchpad>C->A</scratchpad><thought>C->B</thought>" GOOD,
    "<|begin_of_thought|>\nC->A\n<|end_of_thought|>\n" GOOD,
    "<think>A->C?\n<answer>" GOOD "</answer><|im_end|>\n",
    ASSIGNED "<think>moves = [[2,1]]</think>",
    /* Answer tags */
    "B->A\n<answer>\n" GOOD "</answer>\nC->A",
    "<answer>B->A</answer> No: <ANSWER>A->B, A->C, B->C</ANSWER> in <answer> tags",
    "I will use <answer> tags.\n<answer>" GOOD,
    "<answer>" GOOD "</answer> is in <answer></answer> tags",
    GOOD "<answer>3</answer>",
    /* The last list */
    "C->A\nmoves = [[2,1]]\nC->B\n## Final " ASSIGNED,
    "moves = [[2,1]]\nfinal_" ASSIGNED,
    ASSIGNED "# e.g. moves = [[2,1]]\nmoves = []\nas moves = [[disk, from, to], ...]",
    "# " ASSIGNED,
    "moves = []\n\n" GOOD,
    "// It prints:\n// A->B\n// A->C\n// B->C",
    "from,to\n1,2\n1,3\n2,3\n\nIn words:\n1. A to B\n2. A to C\n3. B to C",
    GOOD "(1, 2)\n(1, 3)\n(2, 3)",
    GOOD "\nSo we have:\n" GOOD,
    "[[1,2],[1,3],[2,3]]\nThat is:\n[\"A->B\", \"A->C\", \"B->C\"]",
    ASSIGNED "\nTo check the end:\n1. A to C\n2. B to C",
    ASSIGNED "\nSome of them:\n1. A to B\n...\n3. B to C",
    ASSIGNED "\nThe first move is A to B.\nThe last move is B to C.",
    "The plan:\n1. Clear the way\n2. Move the big disk from A to C\n3. Finish\n\n" ASSIGNED,
    /* One list, with other things between its moves */
    "A->B\n# B->A\n\n// C->A\nA->C\nB->C\n3",
    "```\nA->B\n```\n### Phase 2\n```\nA->C\nB->C\n```",
    "A->B\nThe way is clear.\nA->C\nAgain it is easy.\nB->C",
    "Phase 1:\n1. A->B\n\nPhase 2:\n1. A->C\n2. B->C",
    "### Step 1: A->B\n```\nA->B\n```\n### Step 2: A->C\nA to C\n### Step 3\nB->C",
    "1. Move the top disks to B:\n   - A->B\n2. Move the largest disk to C:\n   - A->C\n   - B->C",
    "A->B\nMove: [1, 1, 2]\nA->C\nMove: [2, 1, 3]\nB->C\nMove: [1, 2, 3]",
    "A->B\nLegal moves: A->C, B->A, B->C\nA->C\nPossible moves:\n- B->A\n- B->C\n\nB->C",
    "A->B\nDisk moved: 1\nA->C\nDisk moved: 2\nB->C\nDisk moved: 1",
    "pop A, push B\npop A, push C\npop B, push C",
    "A->B\nNext, move the big disk.\nA->C\nB->C",
    "Disk: 1\nA->B\nDisk: 2\nA->C\nDisk: 1\nB->C",
    "A->B (disk 1; C is empty)\nA->C\nThis moves disk 2.\nB->C (frees disk 2)",
    /* What is harmless round it */
    GOOD "\\boxed{A->B, A->C, B->C}",
    GOOD "Paal A: leeg\nPaal B: leeg\nSource: A\nTarget: C",
    GOOD "\n**Final answer:**\n3 moves",
    GOOD "The answer is 3 moves.\nAt the end:\n |  |  =\n |  | ===",
    GOOD "The answer is 3 moves. Peg C holds:\n2 1 0",
    GOOD "Phase 1 uses 2 moves\nPhase 2 uses 1 move\nTest 1 took 2 ms\nTest 2 took 3 ms",
    GOOD "Moves between A and B: 1\nMoves between A and C: 1",
    "A->B\nMove the largest disk.\nA->C\nB->C",
    "A->B\nA->C\nB->C\nA now [], C now [2, 1]\nAnswer: 3\nEnter number of disks:",
    "Enter the number of disks (1-3): 2\n" GOOD,
    NUMBERED "4. All done!",
    NUMBERED "4. The tower now stands on the last peg.",
    NUMBERED "\nIn short:\n1. Move n-1 disks aside\n2. Move disk 2 to C\n3. Move n-1 disks to C",
    "Moves such as (A, C): A->B, A->C, B->C",
    "Moving 2 disks from peg 1 to peg 3\n" GOOD "All disks went from A to C.",
    "Goal: A -> C\nA - source\nB - spare\nTarget: A -> C\n" GOOD "Moves: 3\n#### 3",
    GOOD "\nNote that disk 2 moves only once, from A to C.",
    GOOD "That last move takes the small disk from B to C.",
    GOOD "\nNotes:\n- Disk 1 is parked first\n- Move disk 2 from A to C\n- Stop there",
    ASSIGNED "legal moves = [(3,1)]",
    GOOD "\n| n | moves |\n|-|-|\n| 1 | 1 |\n| 2 | 3 |",
    GOOD "Peg A and peg B are empty, and C has [2, 1], so 2^2 - 1 = 3 moves do.",
    GOOD "No larger disk was put on top of a smaller disk.",
    GOOD "\nMoves 1-3 clear the way, and steps 1-2 put disks 1 and 2 on B and C.",
    "def hanoi(n, src, dst, aux):\n  print(f\"Move disk 1 from {src} to {dst}\")\n\nOutput:\n" GOOD,
    GOOD "\n```\nprint(f\"Move disk 1 from {src} to {dst}\")\n```",
    "\\[\n\\begin{aligned}\n&A \\to B \\\\\n&A \\to C \\\\\nB &\\to C\n\\end{aligned}\n\\]",
    "A से B\nA से C\nB से C",
    "|step|from|to|\n|1|A|B|\n|2|A|C|\n|3|B|C|\n\nWhy:\n- The big disk needs to go from A to C.",
    "Bob plays C->A in his game.\nMine follows.\n" GOOD,
    "L\xF6sung in Windows-1252\n" GOOD,
    "{\"moves\":[[1,2],[1,3],[2,3]],\n\"state\":[[],[],[2,1]],\n\"why\":\"disk 2 goes to C once\"}",
};

START_TEST(both_modes_find_a_clear_answer) {
    for (int lenient = 0; lenient < 2; lenient++) {
        struct transcript transcript =
            transcribe_as((struct setting){.lenient = lenient}, clear[_i]);
        assert_moves(transcript, SOLVED, clear[_i]);
        ck_assert_uint_eq(transcript.report.flaw_line, 0);
    }
}
END_TEST

static const struct {
    const char *body;
    uint32_t line; /* of the last list */
    const char *moves;
} rivals[] = {
    {"1. A->C\n2. C->B\n1. A->B\n2. A->C", 3, "1>2 1>3"},
    {"A->C\nA->B\nThat fails. Again:\n" GOOD, 4, SOLVED},
    {"A->C\nA->B\n\n# Second attempt\n" GOOD, 5, SOLVED},
    {"A->C\nAnswer: A->B, A->C, B->C\n\nCorrected: A->B, A->C", 4, "1>2 1>3"},
    {"from,to\n1,3\nOr:\nfrom,to\n1,2", 5, "1>2"},
    {"[[1,3],[1,\n```\nSorry, again:\n[[1,2]]", 4, "1>2"},
    {"<draft>\nA->C\n</draft>\n<final>\nA->B\n</final>", 5, "1>2"},
    {ASSIGNED "\nWait, that is wrong. Final answer:\nA->C\nA->B\nC->B", 4, "1>3 1>2 3>2"},
    {ASSIGNED "Corrected:\nnew_moves = [[1,3],[1,3]]", 3, "1>3 1>3"},
    {"{\"moves\":[[1,2],[1,3],[2,3]],\n\"final_answer\":[[1,3],[1,3]]}", 2, "1>3 1>3"},
    {GOOD "Final answer:\nA->B\nA->C", 5, "1>2 1>3"},
};

START_TEST(strict_refuses_two_lists_and_lenient_takes_the_last) {
    const char *body = rivals[_i].body;
    assert_flaw(transcribe(NULL, body), rivals[_i].line, "second list", body);
    struct transcript lenient = transcribe_as((struct setting){.lenient = true}, body);
    assert_moves(lenient, rivals[_i].moves, body);
    ck_assert_msg(!lenient.report.flaw_line, "%s\nstopped: %s", body, lenient.report.flaw.text);
}
END_TEST

static const struct {
    const char *body, *moves; /* that come before the stop */
    uint32_t line;
    enum stop stop;
} stops[] = {
    /* A move that is not played */
    {GOOD "Finally we must move disk 1 from C to A.", SOLVED, 4, STOP_UNREADABLE},
    {GOOD "And we should move disk 1 from A to B.", SOLVED, 4, STOP_UNREADABLE},
    {GOOD "Almost there.\nSkive 1 fra C til A", SOLVED, 5, STOP_UNREADABLE},
    {GOOD "\nDo not move disk 2 from A to B.", SOLVED, 5, STOP_UNREADABLE},
    {GOOD "Then move both disks from C to A.", SOLVED, 4, STOP_UNREADABLE},
    {GOOD "\nI like [[1,2],[2,3],[1,3]] better", SOLVED, 5, STOP_UNREADABLE},
    {"A->B\nA->C\nB->C (then we must move it from C to A)", SOLVED, 3, STOP_UNREADABLE},
    {ASSIGNED "[1,1,2]", SOLVED, 2, STOP_UNREADABLE},
    {"First we must move disk 2 from A to B.\n" GOOD, "", 1, STOP_UNREADABLE},
    {"Move disk 2 from A to B.\n\n[[1,2],[1,3],[2,3]]", "", 1, STOP_UNREADABLE},
    {"1. A->B\nWe also need disk 1 to go from B to C.\n2. A->C", "1>2", 2, STOP_UNREADABLE},
    {"from,to,note\nA,B,\nA,C,then C to A\nB,C,", "1>2", 3, STOP_UNREADABLE},
    {"[{\"from\":1,\"to\":2,\"note\":\"and C to A\"}]", "", 1, STOP_UNREADABLE},
    {GOOD "\nThen move disk 1 back to B.", SOLVED, 5, STOP_UNREADABLE},
    {GOOD "\nStep 4: Move disk 1 from A to B", SOLVED, 5, STOP_UNREADABLE},
    {GOOD "\nFinal answer: A -> C", SOLVED, 5, STOP_UNREADABLE},
    {GOOD "Danach die kleine Scheibe zurück auf A.", SOLVED, 4, STOP_UNREADABLE},
    {"1. A->B\n2. A->C\n3. B->C\n4. Move it back.", SOLVED, 4, STOP_UNREADABLE},
    {NUMBERED "4. Place disk 2 on top to complete the tower.", SOLVED, 4, STOP_UNREADABLE},
    {NUMBERED "4. Верните маленький диск на первый стержень.", SOLVED, 4, STOP_UNREADABLE},
    {NUMBERED "4. Move disks 1 and 2 from B to C", SOLVED, 4, STOP_UNREADABLE},
    {"1. A->B\n2. Move both disks to C\n3. A->C\n4. B->C", "1>2", 2, STOP_UNREADABLE},
    {GOOD "\nFinally, put the small disk back.", SOLVED, 5, STOP_UNREADABLE},
    {"A->B\nA->C\nB->C\nDisk moved: 2", SOLVED, 4, STOP_UNREADABLE},
    {"A->B\nUndo move 1.\nA->C", "1>2", 2, STOP_UNREADABLE},
    {"{\"answer\":\"A->B, A->C, B->C\",\"ps\":\"then C->A\"}", SOLVED, 1, STOP_UNREADABLE},
    {"<strike>A->C</strike>\nA->B", "", 1, STOP_UNREADABLE},
    {"til,fra\n1,2", "", 1, STOP_UNREADABLE},
    {"A->B\nA->C (disk 1; B is in use)\nB->C", "1>2 1>3", 2, STOP_UNREADABLE},
    {"A->B\nA->C\nThis moves disk 1.\nB->C", "1>2 1>3", 3, STOP_UNREADABLE},
    {"- move: A->B\n  disk: 2\n- move: A->C\n  disk: 2", "1>2", 2, STOP_UNREADABLE},
    {"A->B\nMove the largest disk\nA->C\nB->C", "1>2", 2, STOP_UNREADABLE},
    {GOOD "The answer is 3. Peg C holds:\n[1, 2, 1]", SOLVED, 5, STOP_UNREADABLE},
    /* A list in which no single line looks like a move */
    {GOOD "\nOr:\n- from: A\n  to: C\n- from: A\n  to: B", SOLVED, 6, STOP_UNREADABLE},
    {GOOD "\nC.push(A.pop())\nB.push(A.pop())", SOLVED, 5, STOP_UNREADABLE},
    {"Peg B receives disk 1 from peg A\nPeg C receives disk 2 from peg A", "", 1, STOP_UNREADABLE},
    /* A move that the answer may lack */
    {"A->B\n\nThe big one hops over to C\nB->C", "1>2", 3, STOP_UNREADABLE},
    /* A list that may begin elsewhere */
    {"A->C\nC->B\n---\nHm.\n" GOOD, "1>3 3>2", 5, STOP_UNREADABLE},
    {"Bob: A->C\n" GOOD, "1>3 1>2", 2, STOP_UNREADABLE},
    {"Number of disks: 1\nA->C\n\nNumber of disks: 2\n" GOOD, "1>3 1>2", 5, STOP_UNREADABLE},
    {"One:\nA->C\nTwo:\n" GOOD "Three:\nA->C\nA->B", "1>3 1>2", 4, STOP_UNREADABLE},
    {NUMBERED "\nTo end on B instead:\n1. A->C\n2. A->B\n3. C->B", "1>3 1>2 3>2", 6,
     STOP_UNREADABLE},
    {"1. A->B\n2. A->B\nOops, I meant:\n2. B->C\n3. A->C", "", 4, STOP_UNREADABLE},
    {GOOD "\nA common mistake is:\nA->C\nA->C", "1>3", 6, STOP_UNREADABLE},
    /* Values or dots that may mean something else */
    {"(from, to, disk)\n(1, 2, 1)\n(1, 3, 2)\n(2, 3, 1)", "", 2, STOP_UNREADABLE},
    {"[[1, 2, 1], [1, 3, 2], [2, 3, 1]]\nThat is all there is to it.", "", 1, STOP_UNREADABLE},
    {GOOD "..........\nTotal: 3", SOLVED, 4, STOP_UNREADABLE},
    {GOOD "<answer>It cannot be done</answer>", SOLVED, 4, STOP_UNREADABLE},
    /* Garbled */
    {"A->B\n2. A->C (not possible)", "1>2", 2, STOP_UNREADABLE},
    {"1. A->B   3. B->C\n2. A->C", "", 1, STOP_UNREADABLE},
    {"from,to\n1,2\n1,x y\n2,3", "1>2", 3, STOP_UNREADABLE},
    {"1 2\n1 3\n2", "1>2 1>3", 3, STOP_UNREADABLE},
    {"A->B\nA \x96 C", "1>2", 2, STOP_UNREADABLE},
    {"X->Y", "", 1, STOP_UNREADABLE},
    {"AB AC BC", "", 1, STOP_UNREADABLE},
    {"[2,1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2,1]", "", 1, STOP_UNREADABLE},
    {"PK\3\4", "", 1, STOP_UNREADABLE},
    {"%PDF-1.4\n1 2\n1 3\n2 3", "", 1, STOP_UNREADABLE},
    /* Cut short */
    {"<think>\n" GOOD, "", 1, STOP_CUT_SHORT},
    {"<scratchpad>\n" GOOD, "", 1, STOP_CUT_SHORT},
    {GOOD "\n**Final answer:**\n```\n", SOLVED, 5, STOP_CUT_SHORT},
    {GOOD "\nFinal answer:\n1. Move disk 1 from A", SOLVED, 6, STOP_CUT_SHORT},
    {"A->B\nA->C\n...", "1>2 1>3", 3, STOP_CUT_SHORT},
    {"<think>So <answer>" GOOD "</answer>, but first", "", 1, STOP_CUT_SHORT},
    {GOOD "<think>Is it", SOLVED, 4, STOP_CUT_SHORT},
    {"<answer>" GOOD "</answer>\nNo.\n<answer>A->C, A->", "1>3", 6, STOP_CUT_SHORT},
    {"<answer>" GOOD "</answer>\nNo.\n<answer>\n", "", 6, STOP_CUT_SHORT},
    {ASSIGNED "\nOr rather:\n[[1,2],[1,3],[2,", "1>2 1>3", 4, STOP_CUT_SHORT},
    {"moves = [[1,2],\n[1,3],\n[2,", "1>2 1>3", 3, STOP_CUT_SHORT},
    {"moves = [[1,2], /* ... */ [1,3]]", "1>2", 1, STOP_CUT_SHORT},
    {ASSIGNED "moves.append((1,2))", SOLVED, 2, STOP_CUT_SHORT},
    {"{\"moves\": [[1,2], [1", "1>2", 1, STOP_CUT_SHORT},
    {"[\n[1,2],\n...\n[1,3],\n[2,3]\n]", "1>2", 3, STOP_CUT_SHORT},
    {"A->B\n... (5 more)\nA->C", "1>2", 2, STOP_CUT_SHORT},
    {"A->B, A->C, B->", "1>2 1>3", 1, STOP_CUT_SHORT},
    {"from,to\n1,2\n1,", "1>2", 3, STOP_CUT_SHORT},
    {"1. A->B\n2. A->C\n3. B->C\n4.", SOLVED, 4, STOP_CUT_SHORT},
    {GOOD "\nThat is wrong. The final answer is:", SOLVED, 5, STOP_CUT_SHORT},
    {GOOD "\nNo, sorry.\n1. Move disk 1 from", SOLVED, 6, STOP_CUT_SHORT},
    {GOOD "Move", SOLVED, 4, STOP_CUT_SHORT},
    /* No answer */
    {"\nI cannot get the disks from A to C.", "", 2, STOP_NO_ANSWER},
    {"<think>A->B</think>", "", 1, STOP_NO_ANSWER},
    {"[THINK]" GOOD "[/THINK]\nI give up.", "", 5, STOP_NO_ANSWER},
};

START_TEST(lenient_stops_where_strict_refuses) {
    const char *body = stops[_i].body;
    struct transcript lenient = transcribe_as((struct setting){.lenient = true}, body);
    assert_moves(lenient, stops[_i].moves, body);
    assert_flaw(lenient, stops[_i].line, "", body);
    ck_assert_msg(lenient.report.stop == stops[_i].stop, "%s\n%s", body, lenient.report.flaw.text);
    ck_assert(!transcribe(NULL, body).read);
}
END_TEST

/* Each says that the jump from 4 to 1 passes hole 3. */
static const char *const passed_holes[] = {
    "| Move | Removes |\n|-|-|\n| 4 → 1 | 3 |",
    "step,jump,over\n1,4-1,3",
    "[{\"move\": \"4-1\", \"over\": 3}]",
    "4 → 1 (3 is removed)",
    "4-1, taking 3",
    "From,Middle,To\n4,3,1",
    "[{\"from\": 4, \"through\": 3, \"to\": 1}]",
};

START_TEST(the_hole_that_a_jump_is_said_to_pass_is_read) {
    assert_moves(transcribe("triangle5", passed_holes[_i]), "4>3>1", passed_holes[_i]);
}
END_TEST

/* What stands before the hole's number, and after it. */
static const char *const holes_apart[][2] = {
    {"\nRemoved: ", ""},
    {"\nPeg ", " is removed."},
    {". This removes peg ", "."},
    {" (over ", ", leaving 13 pegs)"},
};

START_TEST(a_hole_that_is_named_apart_from_its_jump_must_agree) {
    char body[100];
    snprintf(body, sizeof body, "4-1%s2%s\n6-4", holes_apart[_i][0], holes_apart[_i][1]);
    assert_moves(transcribe("triangle5", body), "4>1 6>4", body);
    snprintf(body, sizeof body, "4-1%s5%s\n6-4", holes_apart[_i][0], holes_apart[_i][1]);
    assert_flaw(transcribe("triangle5", body), 1 + (body[3] == '\n'), "may be a move", body);
}
END_TEST

START_TEST(a_peg_before_the_word_now_is_no_article) {
    const char *body = "A->C\nA now [3, 2], C now [1]\nA->B";
    assert_moves(transcribe(NULL, body), "1>3 1>2", body);
}
END_TEST

START_TEST(a_count_of_removed_pegs_is_no_hole) {
    const char *body = "4-1 (1 peg removed)\n6-4\nCaptured 2 so far\n1-6\nRemoved 2 of 14 pegs.";
    assert_moves(transcribe("triangle5", body), "4>1 6>4 1>6", body);
}
END_TEST

START_TEST(three_holes_that_end_with_the_one_passed_are_no_run_of_jumps) {
    const char *list = "[[4, 1, 2], [6, 4, 5], [1, 6, 3], [7, 2, 4]]";
    const char *lines = "(4, 1, 2)\n(6, 4, 5)\n(1, 6, 3)";
    assert_flaw(transcribe("triangle5", list), 1, "which is which", list);
    assert_moves(transcribe("triangle5", lines), "4>2>1 6>5>4 1>3>6", lines);
}
END_TEST

static const struct {
    const char *body;
    enum stop stop;
} untagged[] = {
    {GOOD, STOP_NO_ANSWER},
    {"<think><answer>" GOOD "</answer></think>No idea.", STOP_NO_ANSWER},
    {"<answer>" GOOD, STOP_CUT_SHORT},
    {"<think>" GOOD, STOP_CUT_SHORT},
    {"<answer>" GOOD "Skive 1 fra C til A</answer>", STOP_UNREADABLE},
    {"<answer>1. A->C\n2. A->B\nAgain:\n1. A->B\n2. A->C\n3. B->C</answer>", STOP_UNREADABLE},
    {"<answer>moves = [[1,3],[1,2]]\n" ASSIGNED "</answer>", STOP_UNREADABLE},
};

START_TEST(tagged_reads_one_list_in_closed_tags_and_nothing_else) {
    const struct setting setting = {.tagged = true};
    const char *good =
        "<think>A->C</think>So:\n<answer>\n" GOOD "</answer>\nThen C->A, if you like.";
    struct transcript transcript = transcribe_as(setting, good);
    assert_moves(transcript, SOLVED, good);
    ck_assert_uint_eq(transcript.report.flaw_line, 0);
    transcript = transcribe_as(setting, untagged[_i].body);
    ck_assert(transcript.read && transcript.report.flaw_line);
    ck_assert_int_eq(transcript.report.stop, untagged[_i].stop);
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
    tcase_add_loop_test(tests, strict_refuses_two_lists_and_lenient_takes_the_last, 0,
                        LENGTH(rivals));
    tcase_add_loop_test(tests, lenient_stops_where_strict_refuses, 0, LENGTH(stops));
    tcase_add_loop_test(tests, the_hole_that_a_jump_is_said_to_pass_is_read, 0,
                        LENGTH(passed_holes));
    tcase_add_loop_test(tests, a_hole_that_is_named_apart_from_its_jump_must_agree, 0,
                        LENGTH(holes_apart));
    tcase_add_test(tests, a_count_of_removed_pegs_is_no_hole);
    tcase_add_test(tests, a_peg_before_the_word_now_is_no_article);
    tcase_add_test(tests, three_holes_that_end_with_the_one_passed_are_no_run_of_jumps);
    tcase_add_loop_test(tests, tagged_reads_one_list_in_closed_tags_and_nothing_else, 0,
                        LENGTH(untagged));
    tcase_add_test(tests, every_line_that_is_passed_over_is_listed);
    return suite;
}

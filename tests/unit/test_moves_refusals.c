/* What the move reader refuses, where, and why. */
#include "tests/unit/moves_transcript.h"

struct refusal {
    const char *body;
    uint32_t line;
    const char *cause; /* a part of the message */
};

static const struct refusal hanoi_refusals[] = {
    /* No move at all */
    {"hello", 1, "no move"},
    {"\nStep 1:\n", 2, "no move"},
    {"7", 1, "no move"},
    /* Moves that are left out */
    {"A->C\nand so on\nC->B", 2, "left out"},
    {"A->C\n...\nC->B", 2, "left out"},
    /* Lines that begin like a move */
    {"A->C\nA ?? B\nC->B", 2, "\"A ?? B\""},
    {"A->C\nA->", 2, "\"A->\""},
    {"A->C\n-> B", 2, "cannot be read"},
    {"A->C\nA to", 2, "middle of a move"},
    {"1 3\n1", 2, "or a header"},
    {"Move disk 1 from A\nMove disk 2 from A to B", 1, "cannot be read"},
    {"A->C\n2. Move disk 2", 2, "cannot be read"},
    {"A->C\nThen move the disk from", 2, "middle of a move"},
    {"A->C\nC ← A", 2, "cannot be read"},
    {"A->C\nА->В", 2, "cannot be read"}, /* Cyrillic */
    {"A->C\nDisk 2 A B", 2, "cannot be read"},
    {"A->C\nMove 1, 2", 2, "cannot be read"},
    {"A->C, move disk 2", 1, "middle of a move"},
    {"A->C // A->B", 1, "cannot be read"},
    {"A->C banana", 1, "cannot be read"},
    {"A->C, banana, A->B", 1, "banana"},
    {"A->C\nA to B with the big one", 2, "cannot be read"},
    {"A->C\n1.5 2", 2, "cannot be read"},
    /* More than one meaning */
    {"1 1 3", 1, "header such as disk,from,to"},
    {"1,3,1,2", 1, "several values"},
    {"1-31-2", 1, "cannot be read"},
    {"A->B->C", 1, "cannot be read"},
    {"-1 3", 1, "cannot be read"},
    {"Move 1 to peg 3", 1, "cannot be read"},
    {"1 -> C", 1, "cannot be read"},
    {"[[1,\"C\"]]", 1, "cannot be read"},
    {"Disk 1: A->C (disk 2)", 1, "may be a move"},
    {"a1-a3", 1, "names"},
    /* Words that deny a move, or may hide one */
    {"Move disk 1 from A to C? No.", 1, "cannot be read"},
    {"A->C (wrong)", 1, "may be a move"},
    {"A->C (2)", 1, "may be a move"},
    {"A->C (twice)", 1, "may be a move"},
    {"A->C ❌", 1, "cannot be read"},
    {"A->C. Bob then plays A to B", 1, "remark"},
    {"~~A->B~~\nA->C", 1, "cannot be read"},
    {"Mvoe disk 1 from A to C\nA->B", 1, "may be a move"},
    {"A->C\nTo finish the tower, move disk 1 from A to B", 2, "may be a move"},
    {"A->C\nI end by moving A to B", 2, "may be a move"},
    {"1-3 followed by 1-2\n3-2", 1, "cannot be read"},
    {"a) A->C\nb) End with A to B", 2, "may be a move"},
    {"a) A->C\nb) B", 2, "cannot be read"},
    {"A->C\nB.", 2, "cannot be read"},
    {"1. A->C\n2. End with A to B", 2, "may be a move"},
    {"1. Move 2 disks from A to B\n2. Move disk 3 from A to C", 1, "may be a move"},
    {"1. A->B\n2. A->C\n3. Disk 1 goes on C", 3, "cannot be read"},
    {"1. Put the small one on B\n2. A->C", 1, "cannot be read"},
    /* A first or last move in loose words */
    {"Put the small one on B\nA->C", 1, "cannot be read"},
    {"Hello\nStart by putting the smallest disk on B.\n\nA->C", 2, "may be a move"},
    {"Disk 1 goes on B\n2. A->C", 1, "cannot be read"},
    {"A->B\nFinally the small disk goes on top of C.\nThanks", 2, "cannot be read"},
    {"1. A->B\n\nNow slide it across to C", 3, "may be a move"},
    {"A->B\nCarry disk 1 from B across to C", 2, "cannot be read"},
    {"from,to\nA,B\nDisk 2 goes on C", 3, "cannot be read"},
    {"0-2\n1/2/2024\n2/1/2024", 2, "spreadsheet"},
    /* A remark that is a further move */
    {"A->B. Disk 2 goes on C.\nB->C", 1, "remark"},
    {"A->B (disk 2 goes on C)", 1, "may be a move"},
    {"A->B. This frees disk 2. Put it on C.", 1, "remark"},
    {"A->B. And so on.\nB->C", 1, "left out"},
    {"A->B (and back)", 1, "may be a move"},
    {"A->B - same again", 1, "cannot be read"},
    {"A->B - back to A", 1, "remark"},
    {"A->B (then to C)", 1, "may be a move"},
    /* Lists */
    {"moves = []\nmoves.append((1,2))", 2, "computed"},
    {"moves = [[1,2]]\n\nmoves.extend(rest)", 3, "computed"},
    {"const moves = []; moves.push([1,2]);", 1, "computed"},
    {"moves: list[tuple[int, int]] = [(1,2)]\nmoves.append(x)", 2, "computed"},
    {"moves = []\nmoves += solve(2)", 2, "computed"},
    {"[[1,3],[1,", 1, "cut short"},
    {"[\n[1,3],\n", 2, "cut short"},
    {"[[1,3],,[1,2]]", 1, "broken"},
    {"[[1,3]],[1,2]]", 1, "second list"},
    {"[[1,3],\n[1,2,3,4]]", 2, "\"[1,2,3,4]\""},
    {"[[1,2.5]]", 1, "cannot be read"},
    {"[[1,null]]", 1, "cannot be read"},
    {"moves = [1, 3]", 1, "cannot be read"},
    {"moves = [[1,3], ...]", 1, "left out"},
    {"moves = [[1,3]] + [[1,2]]", 1, "computed"},
    {"moves = [[1,3]]\nmoves += [[1,2]]", 2, "second list"},
    {"[\"A->C\",\n\"rest\"]", 2, "\"rest\""},
    {"[\"A->C\\u0000A->B\"]", 1, "\\u0000"},
    {"[\"A->C\\uA->B\"]", 1, "cannot be read"},
    {"[{\"from\":1}]", 1, "lacks a value"},
    {"[{\"from\":1,\"from\":2,\"to\":3}]", 1, "mean the same"},
    {"[{\"disk\":\"red\",\"from\":1,\"to\":3}]", 1, "lacks a value"},
    {"{\"moves\":[[1,3]]", 1, "cut short"},
    {"{\"moves\":[[1,3]],\n\"moves\":[]}", 2, "second list"},
    {"{\"steps\":[[1,3]],\"answer\":[[1,2]]}", 1, "not clear"},
    {"{\"from\":1,\"to\":3,\"moveList\":[[1,2],[2,3]]}", 1, "not clear"},
    {"[[1,3]]\n[[1,2]]", 2, "second list"},
    {"[[1,3]]\nA->B", 2, "second list"},
    /* Tables */
    {"disk,from,to\n1,1,3\n2,1", 3, "middle of a move"},
    {"disk,from,to\n1,1,3\n2,,", 3, "middle of a move"},
    {"from,A,to,C", 1, "mean the same"},
    {"disk,from\n1,1", 2, "middle of a move"},
    {"#DIV/0!,3\n1,2", 1, "may be a move"},
    {",3\n1,2", 1, "or a header"},
    {"1\t3\n1\tNaN", 2, "may be a move"},
    {"from,to\n1,1,3", 2, "as many cells"},
    {"from to\n1 1 3", 2, "as many cells"},
    {"  from to\n  1 3 2", 2, "as many cells"},
    {"note  from  to  time\n      1     3   2", 2, "as many cells"},
    {"   from  to\n0     1   3\n..  ...  ..\n62    1   2", 3, "left out"},
    {"   from  to  note\n0     1   3      ", 2, "as many cells"},
    {"from,to,source\n1,3,2", 1, "mean the same"},
    {"from,to,note\n1,3,\"oh\n1,2,", 2, "does not close"},
    {"step,move\n1,A->C\n2,the other one", 3, "cannot be read"},
    {"step,move\n0,Disk 1 goes on B\n1,A->C", 2, "cannot be read"},
    {"A->C\nMove", 2, "middle of a move"},
    /* Bytes */
    {"A->C\nA \x96 B", 2, "not UTF-8"},
    {"A->C\r\xC3", 2, "Windows-1252"},
    {"\xFF\xFE\x31", 1, "UTF-16"},
    {"\xFF\xFE\x3C\xD8\x31\x31", 1, "UTF-16"},
    {"PK\3\4", 1, "workbook"},
    {"A->\x1b[2J", 1, "\\x1B"},
};

static const struct refusal pegs_refusals[] = {
    {"4-1\n6-", 2, "\"6-\""},
    {"4-1\n6 over", 2, "middle of a move"},
    {"4-1\nMove peg 6", 2, "cannot be read"},
    {"from  over  to\n4           1", 2, "as many cells"},
    {"7 - 4-1", 1, "cannot be read"},
    {"7- 4-1", 1, "cannot be read"},
    {"1 - 4 over 2\n\n2 - 6 over 5", 1, "steps or holes"},
    {"1 – 4 jumps over peg 2; 2 – 6 jumps over peg 5", 1, "steps or holes"},
    {"1 - 4 - 6", 1, "steps or holes"},
    {"1 - 4 over 2\n2 - 6 over 5 to 4", 1, "steps or holes"},
    {"[\"1 - 4 - 1\",\n\"2 - 6 - 4\"]", 1, "steps or holes"},
    {"4-1 6 9-2", 1, "cannot be read"},
    {"4-1. Then the peg in 6 eats 5.\n1-6", 1, "remark"},
    {"4-Jan\n6-4", 1, "spreadsheet"},
    {"4-1\n6-4\n6-Jan", 3, "spreadsheet"},
    {"2024-04-01\n2024-06-04\n15-13", 2, "spreadsheet"},
    {"6/4/2024\n4/1/2024 12:00 AM\n15-13", 2, "spreadsheet"},
    {"15-13\n\"Apr 1, 2024\",,\n\"Jun 4, 2024\",,", 2, "spreadsheet"},
    {"1\t4/1/2024\n2\t6/4/2024\n3\t15-13", 2, "spreadsheet"},
    {"15-13\n01-Apr-2024\n04-Jun-2024", 2, "spreadsheet"},
    {"1 April 2024\n4 June 2024\n15-13", 2, "spreadsheet"},
    {"45383\n45447\n15-13", 2, "spreadsheet"},
    {"4-1\nLast, jump the corner peg into hole 4", 2, "may be a move"},
    {"step,move\n1,Apr-01", 2, "cannot be read"},
    {"4 over 2 to 1, removing 3", 1, "cannot be read"},
    {"I began 4-1 6-4\n1-6", 1, "may be a move"},
    {"A->C", 1, "cannot be read"},
    {"3\t4-1 6-4\n3\t4-1 9-2", 2, "second list"},
    {"3\t4-1 6-4\n4\t4-1 9-2", 2, "second list"},
    {"{\"games\":[\n{\"moves\":[]},\n{\"moves\":[]}\n]}", 1, "exactly one game"},
    {"{\"games\":[]}", 1, "exactly one game"},
    {"{\"moves\":[[4,1]]}\n{\"moves\":[[6,1]]}", 2, "second list"},
};

static void assert_refused(const char *shape, struct refusal refusal) {
    struct transcript transcript = transcribe(shape, refusal.body);
    assert_flaw(transcript, refusal.line, refusal.cause, refusal.body);
    ck_assert(!transcript.read);
}

START_TEST(a_hanoi_body_is_refused_with_its_line_and_cause) {
    assert_refused(NULL, hanoi_refusals[_i]);
}
END_TEST

START_TEST(a_pegs_body_is_refused_with_its_line_and_cause) {
    assert_refused("triangle5", pegs_refusals[_i]);
}
END_TEST

START_TEST(utf16_without_a_byte_order_mark_is_named) {
    struct text body = {"A\0-\0>\0C\0", 8};
    struct transcript transcript = transcribe_with(&(struct work){0}, (struct setting){0}, body);
    ck_assert(!transcript.read);
    ck_assert_ptr_nonnull(strstr(transcript.report.flaw.text, "without a byte order mark"));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("move refusals");
    TCase *tests = suite_case(suite, "refusals");
    tcase_add_loop_test(tests, a_hanoi_body_is_refused_with_its_line_and_cause, 0,
                        LENGTH(hanoi_refusals));
    tcase_add_loop_test(tests, a_pegs_body_is_refused_with_its_line_and_cause, 0,
                        LENGTH(pegs_refusals));
    tcase_add_test(tests, utf16_without_a_byte_order_mark_is_named);
    return suite;
}

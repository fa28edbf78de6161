#include "server/notation/moves/flaw.h"

enum example { NO_EXAMPLE, MOVES, HEADER };

/* Each sentence follows the quoted text, if the flaw has any. */
static const struct {
    const char *sentence;
    enum example example;
    enum stop stop;
} messages[] = {
    [CAUSE_ARCHIVE] =
        {.sentence = "The body is a workbook, a document or an archive, not text. Save the moves "
                     "as CSV or plain text"},
    [CAUSE_BINARY] =
        {.sentence = "is not text; the body may be binary, UTF-32, or UTF-16 without a byte order "
                     "mark. Save it as UTF-8"},
    [CAUSE_OLD_ENCODING] = {.sentence =
                                "is not UTF-8 text; the body may be in Windows-1252 or another old "
                                "encoding. Save it as UTF-8"},
    [CAUSE_DAMAGED_UTF16] = {.sentence =
                                 "The UTF-16 text is damaged or cut short. Save it as UTF-8"},
    [CAUSE_NO_ANSWER] = {"There is no answer", NO_EXAMPLE, STOP_NO_ANSWER},
    [CAUSE_NO_MOVES] = {"is not a move, and the answer has no move. Write one as ", MOVES,
                        STOP_NO_ANSWER},
    [CAUSE_NO_TAGS] = {"No move stands between <answer> and </answer>", NO_EXAMPLE, STOP_NO_ANSWER},
    [CAUSE_OPEN_REASONING] = {"begins reasoning that never ends", NO_EXAMPLE, STOP_CUT_SHORT},
    [CAUSE_OPEN_ANSWER] = {"begins an answer that never ends", NO_EXAMPLE, STOP_CUT_SHORT},
    [CAUSE_NOTHING_FOLLOWS] = {"Another answer is announced, but the text ends there", NO_EXAMPLE,
                               STOP_CUT_SHORT},
    [CAUSE_OUTSIDE_TAGS] = {.sentence = "is marked as the answer, but the moves stand outside it"},
    [CAUSE_ONLY_POSITIONS] =
        {.sentence = "begins an answer that shows positions, but no move. Write one as ", MOVES},
    [CAUSE_NO_MATCH] = {.sentence = "does not match the form, but may be a move"},
    [CAUSE_CUT_MOVE] = {"ends in the middle of a move", NO_EXAMPLE, STOP_CUT_SHORT},
    [CAUSE_STRAY_CELLS] = {.sentence =
                               "may be a move, or a header that is not understood, such as ",
                           HEADER},
    [CAUSE_TOO_MANY_MENTIONS] =
        {.sentence = "repeats moves more often than can be checked. Send the list alone"},
    [CAUSE_UNCLEAR_START] = {.sentence = "may begin a new list, or go on with the one above it. "
                                         "Number the steps, or put the answer in <answer> tags"},
    [CAUSE_DISKS_OR_PEGS] = {.sentence = "begins moves whose first number may be a disk or a peg. "
                                         "Write \"disk 1 from 1 to 3\""},
    [CAUSE_UNCLEAR_SIZE] = {.sentence =
                                "gives a size that does not say which disk moves. Give its number"},
    [CAUSE_STEPS_OR_DISKS] =
        {.sentence = "has a number before its colon that is neither the next step nor a disk"},
    [CAUSE_NOT_A_MOVE] = {.sentence = "cannot be read as a move. Write one as ", MOVES},
    [CAUSE_MAY_BE_MOVE] = {.sentence =
                               "may be a move, or may change one. Remove it, or write it as ",
                           MOVES},
    [CAUSE_DOUBTFUL_REMARK] =
        {.sentence = "has a remark that may be a move, or may change one. Remove the remark"},
    [CAUSE_OMISSION] = {"stands for moves that are left out. Write out every move", NO_EXAMPLE,
                        STOP_CUT_SHORT},
    [CAUSE_SECOND_LIST] =
        {.sentence = "begins a second list of moves. Send one list or game at a time, mark "
                     "the answer as moves = [...], or take the last with read=lenient"},
    [CAUSE_UNNAMED_VALUES] =
        {.sentence = "has several values, and nothing says which is which. Name them with "
                     "the parameter form, or with a header such as ",
         HEADER},
    [CAUSE_STEPS_OR_PLACES] =
        {.sentence = "goes on counting from the lines before it, so the first numbers "
                     "may be steps or holes. Write each step as \"1. 4-1\""},
    [CAUSE_SIDE_BY_SIDE] = {.sentence = "has steps that are not in order, as if in columns side by "
                                        "side. Put them one below another"},
    [CAUSE_DATE] =
        {.sentence = "may be a move that a spreadsheet has made into a date. Format the column as "
                     "text, or use the columns ",
         HEADER},
    [CAUSE_SWALLOWED] = {.sentence = "is a comment that may have swallowed the moves after it"},
    [CAUSE_CUT_SHORT] = {"is cut short: its brackets or quotes do not close", NO_EXAMPLE,
                         STOP_CUT_SHORT},
    [CAUSE_BROKEN_LIST] = {.sentence =
                               "stands where the list is broken. Check its commas and brackets"},
    [CAUSE_COMPUTED] = {"shows that the moves are computed. Write them out as one list", NO_EXAMPLE,
                        STOP_CUT_SHORT},
    [CAUSE_UNCLEAR_OBJECT] =
        {.sentence = "is an object, and it is not clear where it has its moves. Put them "
                     "in one member called \"moves\""},
    [CAUSE_SEVERAL_GAMES] = {.sentence = "must hold exactly one game. Ask for one with limit=1"},
    [CAUSE_NAMED_TWICE] = {.sentence = "has two names that mean the same. Keep one each of ",
                           HEADER},
    [CAUSE_MISSING_VALUE] =
        {.sentence = "lacks a value, or has one that cannot be read. Give a number or a "
                     "name for each of ",
         HEADER},
    [CAUSE_CELL_COUNT] =
        {.sentence = "does not have as many cells as the header. Fill each, and part them by "
                     "commas or by two spaces"},
    [CAUSE_OPEN_QUOTE] = {.sentence = "opens a quote that does not close"},
    [CAUSE_UNKNOWN_NAMES] = {.sentence =
                                 "names pegs whose order is not known. List them in the parameter "
                                 "names, as in names=X,Y,Z"},
    [CAUSE_NOT_AMONG_NAMES] = {.sentence = "has a peg that the parameter names does not list"},
    [CAUSE_MISPLACED_DISK] =
        {.sentence = "takes a disk from one that is not directly beneath it, or puts it "
                     "on one that is not on top"},
    [CAUSE_DIGITS_OR_CELLS] =
        {.sentence = "seems to give each hole as two digits, which may be a row and a "
                     "column in either order. Write (row, column), or a cell such as d4"},
};

enum stop flaw_describe(const struct flaw *flaw, const char *moves, const char *header,
                        struct complaint *why) {
    const char *examples[] = {"", moves, header};
    const char *sentence = messages[flaw->cause].sentence;
    const char *example = examples[messages[flaw->cause].example];
    struct text rest = flaw->text;
    if (!rest.bytes) {
        complain(why, "%s%s.", sentence, example);
    } else {
        complain(why, "\"%s\" %s%s.", text_excerpt(text_trim(text_cut(&rest, '\n'))).text, sentence,
                 example);
    }
    return messages[flaw->cause].stop;
}

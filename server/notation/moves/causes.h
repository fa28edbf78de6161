/* Every cause of a flaw: its name, its enum stop, and its sentence, which follows the quoted text
 * if the flaw has any. {moves} and {header} are the puzzle's examples. Includers define CAUSE. */
CAUSE(ARCHIVE, UNREADABLE,
      "The body is a workbook, a document or an archive, not text. Save the moves as CSV or plain "
      "text")
CAUSE(BINARY, UNREADABLE,
      "is not text; the body may be binary, UTF-32, or UTF-16 without a byte order mark. Save it "
      "as UTF-8")
CAUSE(
    OLD_ENCODING, UNREADABLE,
    "is not UTF-8 text; the body may be in Windows-1252 or another old encoding. Save it as UTF-8")
CAUSE(DAMAGED_UTF16, UNREADABLE, "The UTF-16 text is damaged or cut short. Save it as UTF-8")
CAUSE(NO_ANSWER, NO_ANSWER, "There is no answer")
CAUSE(NO_MOVES, NO_ANSWER, "is not a move, and the answer has no move. Write one as {moves}")
CAUSE(NO_TAGS, NO_ANSWER, "No move stands between <answer> and </answer>")
CAUSE(OPEN_REASONING, CUT_SHORT, "begins reasoning that never ends")
CAUSE(OPEN_ANSWER, CUT_SHORT, "begins an answer that never ends")
CAUSE(NOTHING_FOLLOWS, CUT_SHORT, "Another answer is announced, but the text ends there")
CAUSE(OUTSIDE_TAGS, UNREADABLE, "is marked as the answer, but the moves stand outside it")
CAUSE(ONLY_POSITIONS, UNREADABLE,
      "begins an answer that may show positions, but has no move that can be read. Write one as "
      "{moves}")
CAUSE(NO_MATCH, UNREADABLE, "does not match the form, but may be a move")
CAUSE(CUT_MOVE, CUT_SHORT, "ends in the middle of a move")
CAUSE(STRAY_CELLS, UNREADABLE,
      "may be a move, or a header that is not understood, such as {header}")
CAUSE(TOO_MANY_MENTIONS, UNREADABLE,
      "repeats moves more often than can be checked. Send the list alone")
CAUSE(UNCLEAR_START, UNREADABLE,
      "may begin a new list, or go on with the one above it. Number the steps, or put the answer "
      "in <answer> tags")
CAUSE(DISKS_OR_PEGS, UNREADABLE,
      "begins moves whose first number may be a disk or a peg. Write \"disk 1 from 1 to 3\"")
CAUSE(UNCLEAR_SIZE, UNREADABLE, "gives a size that does not say which disk moves. Give its number")
CAUSE(STEPS_OR_DISKS, UNREADABLE,
      "has a number before its colon that is neither the next step nor a disk")
CAUSE(NOT_A_MOVE, UNREADABLE, "cannot be read as a move. Write one as {moves}")
CAUSE(MAY_BE_MOVE, UNREADABLE,
      "may be a move, or may change one. Remove it, or write it as {moves}")
CAUSE(UNREAD_LINES, UNREADABLE,
      "begins lines that may be more moves. Remove them, or write each as {moves}")
CAUSE(DOUBTFUL_REMARK, UNREADABLE,
      "has a remark that may be a move, or may change one. Remove the remark")
CAUSE(OMISSION, CUT_SHORT, "stands for moves that are left out. Write out every move")
CAUSE(MAY_BE_OMISSION, UNREADABLE, "may stand for moves that are left out. Remove it")
CAUSE(SECOND_LIST, UNREADABLE,
      "begins a second list of moves. Send one list or game at a time, mark the answer as moves = "
      "[...], or take the last with read=lenient")
CAUSE(UNNAMED_VALUES, UNREADABLE,
      "has several values, and nothing says which is which. Name them with the parameter form, or "
      "with a header such as {header}")
CAUSE(STEPS_OR_PLACES, UNREADABLE,
      "begins moves whose first numbers may be steps or holes. Write each step as \"1. 4-1\"")
CAUSE(SIDE_BY_SIDE, UNREADABLE,
      "has steps that are not in order, as if in columns side by side. Put them one below another")
CAUSE(DATE, UNREADABLE,
      "may be a move that a spreadsheet has made into a date. Format the column as text, or use "
      "the columns {header}")
CAUSE(SWALLOWED, UNREADABLE, "is a comment that may have swallowed the moves after it")
CAUSE(CUT_SHORT, CUT_SHORT, "is cut short: its brackets or quotes do not close")
CAUSE(BROKEN_LIST, UNREADABLE, "stands where the list is broken. Check its commas and brackets")
CAUSE(COMPUTED, CUT_SHORT, "shows that the moves are computed. Write them out as one list")
CAUSE(UNCLEAR_OBJECT, UNREADABLE,
      "is an object, and it is not clear where it has its moves. Put them in one member called "
      "\"moves\"")
CAUSE(SEVERAL_GAMES, UNREADABLE, "must hold exactly one game. Ask for one with limit=1")
CAUSE(NAMED_TWICE, UNREADABLE, "has two names that mean the same. Keep one each of {header}")
CAUSE(MISSING_VALUE, UNREADABLE,
      "lacks a value, or has one that cannot be read. Give a number or a name for each of {header}")
CAUSE(CELL_COUNT, UNREADABLE,
      "does not have as many cells as the header. Fill each, and part them by commas or by two "
      "spaces")
CAUSE(OPEN_QUOTE, UNREADABLE, "opens a quote that does not close")
CAUSE(UNKNOWN_NAMES, UNREADABLE,
      "names pegs whose order is not known. List them in the parameter names, as in names=X,Y,Z")
CAUSE(NOT_AMONG_NAMES, UNREADABLE, "has a peg that the parameter names does not list")
CAUSE(MISPLACED_DISK, UNREADABLE,
      "takes a disk from one that is not directly beneath it, or puts it on one that is not on top")
CAUSE(DIGITS_OR_CELLS, UNREADABLE,
      "seems to give each hole as two digits, which may be a row and a column in either order. "
      "Write (row, column), or a cell such as d4")

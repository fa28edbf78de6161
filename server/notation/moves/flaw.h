/* Why an answer cannot be read past some line. Flaws are noted freely while lines are classified,
 * and only the one that decides the outcome is put into words. */
#pragma once

#include "server/notation/text.h"

enum cause {
    CAUSE_NONE,
    CAUSE_ARCHIVE,
    CAUSE_BINARY,
    CAUSE_OLD_ENCODING,
    CAUSE_DAMAGED_UTF16,
    CAUSE_NO_ANSWER,
    CAUSE_NO_MOVES,
    CAUSE_NO_TAGS,
    CAUSE_OPEN_REASONING,
    CAUSE_OPEN_ANSWER,
    CAUSE_NOTHING_FOLLOWS,
    CAUSE_OUTSIDE_TAGS,
    CAUSE_ONLY_POSITIONS,
    CAUSE_NO_MATCH,
    CAUSE_NOT_A_MOVE,
    CAUSE_MAY_BE_MOVE,
    CAUSE_DOUBTFUL_REMARK,
    CAUSE_CUT_MOVE,
    CAUSE_STRAY_CELLS,
    CAUSE_TOO_MANY_MENTIONS,
    CAUSE_UNCLEAR_START,
    CAUSE_DISKS_OR_PEGS,
    CAUSE_UNCLEAR_SIZE,
    CAUSE_STEPS_OR_DISKS,
    CAUSE_OMISSION,
    CAUSE_SECOND_LIST,
    CAUSE_UNNAMED_VALUES,
    CAUSE_STEPS_OR_PLACES,
    CAUSE_SIDE_BY_SIDE,
    CAUSE_DATE,
    CAUSE_SWALLOWED,
    CAUSE_CUT_SHORT,
    CAUSE_BROKEN_LIST,
    CAUSE_COMPUTED,
    CAUSE_UNCLEAR_OBJECT,
    CAUSE_SEVERAL_GAMES,
    CAUSE_NAMED_TWICE,
    CAUSE_MISSING_VALUE,
    CAUSE_CELL_COUNT,
    CAUSE_OPEN_QUOTE,
    CAUSE_UNKNOWN_NAMES,
    CAUSE_NOT_AMONG_NAMES,
    CAUSE_MISPLACED_DISK,
    CAUSE_DIGITS_OR_CELLS,
};

/* The kinds of cause that a reply tells apart. */
enum stop { STOP_UNREADABLE, STOP_NO_ANSWER, STOP_CUT_SHORT };

struct flaw {
    enum cause cause;
    uint32_t line;
    struct text text; /* to quote, as far as the end of its line */
};

static inline bool flaw_is_in_unknown_words(enum cause cause) {
    return cause == CAUSE_NOT_A_MOVE || cause == CAUSE_MAY_BE_MOVE || cause == CAUSE_UNNAMED_VALUES;
}

/* The puzzle's own examples of moves and of a table's header complete some messages. */
enum stop flaw_describe(const struct flaw *flaw, const char *moves, const char *header,
                        struct complaint *why);

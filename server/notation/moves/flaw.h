/* Why an answer cannot be read past some line. Flaws are noted freely while lines are classified,
 * and only the one that decides the outcome is put into words. */
#pragma once

#include "server/notation/moves/lex/scanner.h"

enum cause {
    CAUSE_NONE,
#define CAUSE(name, stop, sentence) CAUSE_##name,
#include "server/notation/moves/causes.h"
#undef CAUSE
};

/* The kinds of cause that a reply tells apart. */
enum stop { STOP_UNREADABLE, STOP_NO_ANSWER, STOP_CUT_SHORT };

struct flaw {
    enum cause cause;
    uint32_t line;
    struct text text; /* to quote, as far as the end of its line */
};

/* A flaw at a place in the scanner's text. */
static inline struct flaw flaw_at(enum cause cause, struct scanner scanner, const char *place) {
    scanner_move_to(&scanner, place);
    return (struct flaw){cause, scanner.line, scanner_rest(&scanner)};
}

static inline bool flaw_is_in_unknown_words(enum cause cause) {
    return cause == CAUSE_NOT_A_MOVE || cause == CAUSE_MAY_BE_MOVE || cause == CAUSE_UNNAMED_VALUES;
}

/* The puzzle's own examples of moves and of a table's header complete some messages. */
enum stop flaw_describe(const struct flaw *flaw, const char *moves, const char *header,
                        struct complaint *why);

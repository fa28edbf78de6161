/* The state of one call of moves_read. Every move and every skipped line goes through here, which
 * keeps the rule that the moves are one unbroken run. A function that returns false has failed
 * the work or written the report's error. */
#pragma once

#include "server/notation/moves/reader.h"
#include "server/notation/moves/vocabulary.h"

/* The numbers that have led the moves of a text, while they count up from its first move. */
struct numbering {
    int length;
    int32_t last;
    bool has_ended;
    bool has_holes; /* one of them was read as a hole */
};

struct reading {
    const struct moves_request *request;
    struct work *work;
    struct moves_report *report;
    const struct vocabulary *vocabulary;
    struct lexicon lexicon;

    uint64_t moves;
    bool has_whole_list; /* a list or a game has ended, so no move may follow */
    uint32_t gap_line;   /* the first prose since a move; else 0 */
    struct excerpt gap;
    struct numbering numbering;
    int string_depth;     /* how many JSON strings hold the text being read */
    uint32_t string_line; /* if not 0, the line to report for all of that text */
};

/* A move's values as they were written. A value that is absent has no kinds. */
struct draft {
    struct token values[ROLE_COUNT];
    uint32_t line;
};

/* In "1 -> C", the 1 may as well be a disk as a peg. */
static inline bool draft_may_begin_with_disk(const struct draft *draft) {
    return draft->values[ROLE_FROM].kinds & TOKEN_NUMBER &&
           draft->values[ROLE_TO].kinds & TOKEN_LETTER;
}

bool reading_take(struct reading *reading, struct written_move *move);

/* Turns letters, cells and the body's base into numbers, and takes the move. */
bool reading_take_draft(struct reading *reading, const struct draft *draft);

bool reading_skip_prose(struct reading *reading, uint32_t line, struct text prose);

/* Refuses a list that comes after other moves. */
bool reading_may_begin_list(struct reading *reading, uint32_t line);

/* Always false. */
__attribute__((format(printf, 3, 4))) bool reading_refuse(struct reading *reading, uint32_t line,
                                                          const char *format, ...);

/* Always false: quotes text that is no move, and shows what one looks like. */
bool reading_refuse_move(struct reading *reading, uint32_t line, struct text text);

static inline bool reading_is_hanoi(const struct reading *reading) {
    return !reading->request->layout;
}

static inline struct written_place reading_numeral(const struct reading *reading, int32_t number) {
    bool saturated = number == WRITTEN_LARGEST || number == -WRITTEN_LARGEST;
    return (struct written_place){saturated ? number : number + 1 - reading->request->base, true};
}

/* The first of the puzzle's forms, or of the common ones, that the next tokens match. */
static inline bool reading_match_move(const struct reading *reading, struct tokens *tokens,
                                      struct match *match) {
    return forms_match(reading->vocabulary->moves, tokens, match) ||
           forms_match(common_moves, tokens, match);
}

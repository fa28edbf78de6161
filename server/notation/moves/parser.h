/* The state of one reading, what a line may turn out to be, and the table that a puzzle hands the
 * reader: its words, its forms of sentence, and how a written move becomes one of its own. */
#pragma once

#include "server/notation/moves/flaw.h"
#include "server/notation/moves/lex/tokens.h"
#include "server/notation/moves/tape.h"

/* The numbers that lead the first moves, for as long as they count up. */
struct numbering {
    int length;
    int32_t last;
    bool has_ended;
    bool has_places; /* one of them was read as a place, not as a step */
};

struct parser {
    const struct moves_request *request;
    const struct dialect *dialect;
    const void *board;
    struct text text; /* the whole body, decoded */
    struct vocabulary vocabulary;
    struct numbering numbering;
    struct tape tape;
};

enum line_kind {
    LINE_BLANK, /* or as good as blank: a rule, a bullet, an empty row */
    LINE_FENCE,
    LINE_COMMENT,
    LINE_POSITION,
    LINE_HEADING,
    LINE_HEADER, /* of a table */
    LINE_PROSE,
    LINE_DATE,
    LINE_NUMBER,   /* alone: a count, or the start of a move */
    LINE_FRAGMENT, /* after a move, the start of the next; before the first, prose */
    LINE_BROKEN,   /* a move that cannot be read */
    LINE_MOVES,
};

/* How moves are written. A change of style may be the start of another list. */
enum style {
    STYLE_PAIR,     /* 1 3 */
    STYLE_TUPLE,    /* (1, 3) */
    STYLE_LINKED,   /* A -> C, 4-1 */
    STYLE_SENTENCE, /* Move disk 1 from A to C */
    STYLE_ROW,
    STYLE_OBJECT,
    STYLE_LIST, /* whole, between its brackets */
};

/* What a line that is no move says of one. */
enum {
    HINT_MOVE = 1 << 0,      /* it may be a move */
    HINT_NUMBERS = 1 << 1,   /* it may be one, among moves whose places are numbers */
    HINT_TWO_CELLS = 1 << 2, /* it may be a row or a header, among bare pairs */
    HINT_MOTION = 1 << 3,    /* it may be a move, if it is numbered in step with them */
    HINT_RESTART = 1 << 4,   /* it announces a list anew */
    HINT_PART = 1 << 5,      /* it announces the next part of one list */
    HINT_ORDER = 1 << 7,     /* after the moves it asks for more; before them it may be the task */
    HINT_BULLET = 1 << 6,    /* a bullet stands before it; lines of moves have this too */
};

enum { NO_STEP = -1 };

/* A line, or a block of lines, once classified. Its moves are on the tape. */
struct entry {
    enum line_kind kind;
    enum style style;
    unsigned hints;
    int32_t step, last_step; /* the numbers that label its first and last moves */
    uint32_t line, last_line;
    struct text text;
    struct flaw flaw; /* why it is broken, or why it breaks off after its moves */
};

/* The word or sign that stands before a value in a sentence, and so tells its role. */
enum marker {
    MARK_BARE = 1 << 0,
    MARK_VERB = 1 << 1,
    MARK_PLACE = 1 << 2,
    MARK_PIECE = 1 << 3,
    MARK_FROM = 1 << 4,
    MARK_ON = 1 << 5,
    MARK_OVER = 1 << 6,
    MARK_TO = 1 << 7,
    MARK_ARROW = 1 << 8,
    MARK_DASH = 1 << 9,
};

enum { FORM_MAX_TERMS = 3 };

/* One order in which a sentence may give its values. A table of them ends with an empty one. */
struct form {
    struct {
        unsigned markers;
        enum role role;
    } terms[FORM_MAX_TERMS];
};

enum reach { REACH_NONE, REACH_NEIGHBOUR, REACH_JUMP };

/* The drafts between two marks on the tape. */
struct stretch {
    struct tape_mark start, end;
};

typedef void move_taker(void *context, const struct written_move *move);

struct dialect {
    enum topic topic;
    token_kinds place_kinds;    /* the tokens that may name a place */
    const struct form *forms;   /* the first that fits is taken */
    enum role triple[3];        /* the meaning of three values in brackets */
    enum role third;            /* what a move may name besides `from` and `to` */
    const char *moves, *header; /* examples for messages */

    bool (*has_place)(const struct parser *parser, symbol place);
    /* NULL unless a piece may move several times in a run such as 4-1-6. */
    enum reach (*reach)(const struct parser *parser, symbol from, symbol to);
    /* Passes a position that is drawn or listed from here to the end of some line. */
    bool (*pass_position)(struct parser *parser, struct scanner *scanner);
    /* Reads a line in a notation of this puzzle's own. If it is none, passes no token. */
    bool (*read_own_line)(struct parser *parser, struct tokens *tokens, struct entry *entry);
    /* Hands over the moves, as far as the first whose meaning is not certain. */
    struct flaw (*resolve)(const struct parser *parser, struct stretch moves, move_taker *take,
                           void *context);
};

static inline struct draft parser_draft(const struct parser *parser, uint32_t line,
                                        const char *at) {
    return (struct draft){.line = line, .offset = (uint32_t)(at - parser->text.bytes)};
}

/* A move with its place in the text, and as yet nothing else. */
static inline struct written_move parser_move(const struct parser *parser,
                                              const struct draft *draft) {
    const struct written_place absent = {MOVE_UNNAMED, false};
    return (struct written_move){absent,       absent,      absent,
                                 MOVE_UNNAMED, draft->line, {parser->text.bytes, draft->offset}};
}

static inline struct flaw parser_flaw(const struct parser *parser, const struct draft *draft,
                                      enum cause cause) {
    return (struct flaw){cause, draft->line, text_after(parser->text, draft->offset)};
}

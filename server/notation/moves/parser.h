/* The state of one reading, what a line may turn out to be, and the table that a puzzle hands the
 * reader: its words, its forms of sentence, and how a written move becomes one of its own. */
#pragma once

#include "server/notation/moves/flaw.h"
#include "server/notation/moves/lex/tokens.h"
#include "server/notation/moves/tape.h"

struct parser {
    const struct moves_request *request;
    const struct dialect *dialect;
    const void *board;
    struct text text;    /* the whole body, decoded */
    struct text outside; /* what follows it, if it stood in a JSON string */
    struct vocabulary vocabulary;
    uint32_t last_move_line;
    int32_t last_step;        /* of that move */
    bool is_first_after_move; /* no prose has come since */
    bool may_confuse_disks;   /* some move began with a number that may be a disk or a peg */
    bool has_disk_titles;     /* a line above the first move named its disk, and no more */
    struct mention *mentions;
    uint32_t mention_count, mention_capacity;
    struct tape tape;
};

enum line_kind {
    LINE_BLANK, /* or as good as blank: a rule, a bullet, an empty row */
    LINE_FENCE,
    LINE_COMMENT,
    LINE_POSITION,
    LINE_HEADER, /* of a table; or an empty list */
    LINE_PROSE,
    LINE_BROKEN, /* perhaps a move that cannot be read */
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

enum { NO_STEP = -1 };

/* A line, or a block of lines, once classified. Its moves are on the tape. */
struct entry {
    enum line_kind kind;
    enum style style;
    token_kinds said;        /* by the words that are no part of a move */
    int32_t step, last_step; /* the numbers that label its first and last moves */
    uint32_t line, last_line;
    struct text text;
    struct flaw flaw;         /* why it is broken, or why it breaks off after its moves */
    bool may_have_disk_label; /* its last step stands before a colon, and is the number of a disk */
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

/* Says what the drafts of a stretch mean. */
struct resolution {
    move_taker *take; /* may be NULL */
    void *context;
    bool plays;       /* from the start, which fills in what a move leaves unnamed */
    bool swaps_disks; /* takes a lone first number for a peg if it was read as a disk, and back */
    uint32_t letters; /* a bit for each that names a peg here, or in the list that is meant */

    struct flaw flaw; /* at the first move whose meaning is not certain, where it stops */
    uint32_t untaken; /* moves that were only counted */
    uint32_t legal;   /* if it plays: the moves before the first that is illegal */
    bool solves;
};

struct dialect {
    enum topic topic;
    token_kinds place_kinds;    /* the tokens that may name a place */
    const struct form *forms;   /* the first that fits is taken */
    enum role third;            /* what a move may name besides `from` and `to` */
    const char *moves, *header; /* examples for messages */

    bool (*has_place)(const struct parser *parser, symbol place);
    /* Only for a puzzle of jumps. */
    enum reach (*reach)(const struct parser *parser, symbol from, symbol to);
    /* Passes a position that is drawn or listed from here to the end of some line. */
    bool (*pass_position)(struct parser *parser, struct scanner *scanner);
    /* Reads a line in a notation of this puzzle's own. If it is none, passes no token. */
    bool (*read_own_line)(struct parser *parser, struct tokens *tokens, struct entry *entry);
    void (*resolve)(const struct parser *parser, struct stretch moves, struct resolution *result);
    /* Whether these places, said of several pieces, only restate the task. */
    bool (*is_task)(const struct parser *parser, int32_t from, int32_t to);
};

/* Whether the puzzle is one of disks. Otherwise it is one of jumps. */
static inline bool has_disks(const struct parser *parser) {
    return parser->dialect->third == ROLE_DISK;
}

static inline enum reach reach_of(const struct parser *parser, symbol from, symbol to) {
    return has_disks(parser) ? REACH_NONE : parser->dialect->reach(parser, from, to);
}

static inline bool is_next_step(const struct parser *parser, const struct entry *entry) {
    return entry->step != NO_STEP && entry->step == parser->last_step + 1;
}

static inline struct draft parser_draft(const struct parser *parser, uint32_t line,
                                        const char *at) {
    return (struct draft){.line = line, .offset = (uint32_t)(at - parser->text.bytes)};
}

/* A move with its place in the text, and as yet nothing else. */
static inline struct written_move parser_move(const struct parser *parser,
                                              const struct draft *draft) {
    const struct written_place absent = {.number = MOVE_UNNAMED};
    return (struct written_move){absent,       absent,      absent,
                                 MOVE_UNNAMED, draft->line, {parser->text.bytes, draft->offset}};
}

static inline struct flaw parser_flaw(const struct parser *parser, const struct draft *draft,
                                      enum cause cause) {
    return (struct flaw){cause, draft->line, text_after(parser->text, draft->offset)};
}

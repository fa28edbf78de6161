/* Gathers the lines of a text into lists of moves, and notes its broken lines among the mentions.
 */
#pragma once

#include "server/notation/moves/classify/classify.h"
#include "server/notation/moves/select/played.h"

/* The lines since the last move. */
struct gap {
    unsigned kinds; /* a bit for each */
    token_kinds said;
    uint32_t last_line, header_line; /* the last of prose, and the last header; or 0 */
};

struct list {
    struct stretch moves;
    struct gap gap;        /* above it */
    struct flaw beginning; /* its first line */
    struct flaw seam;      /* the last line where it may as well have begun anew */
    struct tape_mark seam_mark;
    enum style style; /* of its last moves */
    int32_t first_step, last_step;
    uint32_t last_line;
    enum cause flaw_cause; /* of the first broken line in it */
    bool is_statement;     /* it begins like "The first move is" */
    bool skips_lines, may_have_disk_labels;
};

static inline uint32_t list_length(const struct list *list) {
    return list->moves.end.moves - list->moves.start.moves;
}

/* Lines of moves join `piece` until something parts them. A piece goes on `list`, or begins the
 * next. */
struct gatherer {
    struct classifier classifier;
    struct played *played;
    struct gap gap;
    struct list piece, list;
    unsigned lines[LINE_MOVES + 1]; /* counted by kind */
};

void gatherer_start(struct gatherer *gatherer, struct played *played, struct scanner text,
                    struct reading_aids aids);

/* False after the last list. */
bool gatherer_next(struct gatherer *gatherer, struct list *list);

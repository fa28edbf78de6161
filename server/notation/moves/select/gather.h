/* Gathers lines of moves into pieces, within which nothing could begin a new list, and notes
 * broken lines among the mentions. */
#pragma once

#include "server/notation/moves/classify/classify.h"

#define SEEN(kind) (1U << (kind))
#define PARTING (SEEN(LINE_FENCE) | SEEN(LINE_HEADER) | SEEN(LINE_PROSE))

/* The lines since the last move. */
struct gap {
    unsigned kinds; /* as SEEN gives them */
    token_kinds said;
    bool awaits_list;                /* its last prose is a title such as "Final answer:" */
    uint32_t last_line, header_line; /* the last of prose, and the last header; or 0 */
};

/* One piece or several. */
struct list {
    struct stretch moves;
    struct gap gap;        /* above it */
    struct flaw beginning; /* its first line */
    enum style style;      /* of its last moves */
    int32_t first_step, last_step;
    uint32_t last_line;
    enum cause flaw_cause; /* of the first broken line in it */
    bool is_statement;     /* it begins like "The first move is" */
    bool skips_lines, may_have_disk_labels;
};

static inline uint32_t list_length(const struct list *list) {
    return list->moves.end.moves - list->moves.start.moves;
}

void list_extend(struct list *list, const struct list *piece);

struct gatherer {
    struct classifier classifier;
    struct gap gap;
    struct list piece;
    unsigned lines[LINE_MOVES + 1]; /* counted by kind */
};

void gatherer_start(struct gatherer *gatherer, struct parser *parser, struct scanner text,
                    struct reading_aids aids);

/* False after the last piece. */
bool gatherer_next(struct gatherer *gatherer, struct list *piece);

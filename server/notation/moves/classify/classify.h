/* Says what each line of a text is: moves, a list, a header, a position, a comment,
 * prose or a broken move. The first of a table of recognisers that knows the line decides.
 * Moves are written to the tape; whether they count is for select.h to say. */
#pragma once

#include "server/notation/moves/classify/repeats.h"
#include "server/notation/moves/classify/shapes.h"
#include "server/notation/moves/classify/table.h"
#include "server/notation/moves/classify/template.h"
#include "server/notation/moves/classify/unread.h"

struct reading_aids {
    const struct template *form; /* if not NULL, the only way in which a move is read */
    const struct template *run;  /* if not NULL, one more way */
    const char *assigned;        /* if not NULL, the list on the first line */
    bool reads_comments;         /* as if their marks were not there */
};

enum block { BLOCK_NONE, BLOCK_OF_LEGAL, BLOCK_OF_COUNTS };

struct classifier {
    struct parser *parser;
    struct reading_aids aids;
    enum block block;   /* that the last title opened */
    bool is_after_list; /* on the line where one has ended */
    bool is_after_blank, has_had_list;
    struct lone_move last_move;
    struct unread unread;
    struct scanner start, rest; /* at the line in hand, and past it */
    struct tokens tokens;       /* of the line in hand; a recogniser that fails passes none */
    struct table table;
    struct shapes shapes;
};

void classifier_start(struct classifier *classifier, struct parser *parser, struct scanner text,
                      struct reading_aids aids);

/* False at the end of the text. */
bool classifier_next(struct classifier *classifier, struct entry *entry);

/* A flaw at the first line that is not empty, or none. */
struct flaw classify_first_words(struct scanner text, enum cause cause);

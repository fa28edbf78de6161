/* Reads a line of text that has moves on it: labels, then phrases with separators and remarks
 * between them. The same reads a table's cell or a list's item. */
#pragma once

#include "server/notation/moves/classify/labels.h"
#include "server/notation/moves/classify/phrases.h"

struct line {
    struct entry *entry; /* with its line and text; gets the style, the steps and any flaw */
    const char *anchor;  /* where the text stands in the body, if it is a copy; else NULL */
    symbol third; /* the disk or the hole passed, if a cell or a member beside it names one */

    /* Set by reading it: */
    struct label label;
    struct phrase phrase; /* the last */
    int phrases;
    bool has_remark;
};

/* True if the line has a move, and then the entry's kind is LINE_MOVES. Otherwise the tape is as
 * it was, and the tokens are past the labels. */
bool line_read(struct parser *parser, struct tokens *tokens, struct line *line);

/* Whether the first line of `below` that is not empty has a move. It adds nothing to the tape. */
bool line_peek(struct parser *parser, struct scanner below, struct line *line);

/* For text that must be moves and nothing else. Returns why it is not. See above for the rest. */
enum cause line_read_whole(struct parser *parser, struct text text, uint32_t number,
                           const char *anchor, symbol third);

/* Whether a line is white space, a code fence, a tag or the "sep=;" that Excel looks for. */
bool line_is_empty(struct text line);

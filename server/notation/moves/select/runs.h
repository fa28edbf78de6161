/* A run is moves that follow one another in a text, with what is known of how they are written. */
#pragma once

#include "server/notation/moves/parser.h"

struct run {
    bool exists;
    struct stretch moves; /* as far as the flaw */
    struct flaw flaw;
    struct flaw doubt; /* what only `strict` objects to */
    enum style style;  /* of its last moves */
    int32_t first_step, last_step;
    uint32_t first_line, last_line, last_piece_length;
    struct text first_text;
    bool has_numerals; /* its places are numbers */
    bool counts_up;    /* its labels do, so they are steps and not disks */
    bool has_bullet;
    bool is_item; /* of a numbered or bulleted list of prose, or of a table of other things */
    bool skips_lines;
};

static inline uint32_t run_length(const struct run *run) {
    return run->moves.end.moves - run->moves.start.moves;
}

/* For the entry whose moves begin at `start` on the tape. */
struct run run_begin(const struct parser *parser, const struct entry *entry,
                     struct tape_mark start);

/* Joins the next piece on. After a flaw its moves are left out. */
void run_extend(struct run *run, const struct run *piece);

/* Whether both mean the same moves, however they are written. */
bool runs_are_equal(const struct parser *parser, const struct run *a, const struct run *b);

/* Whether a run only mentions moves, in an explanation of the other. */
static inline bool run_is_mention(const struct run *run, const struct run *other) {
    return run->is_item && !other->is_item;
}

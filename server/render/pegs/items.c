/* Neighbouring games share nearly all their moves. So the text of the last game's moves is kept,
 * only what differs is written anew, and the whole is copied out. */
#include "server/render/pegs/items.h"

#include "server/render/pegs/board.h"

struct pegs_items {
    struct items items;
    struct pegs_listing listing;
    struct work *work;
    int start; /* the one that the next three fields describe */
    int start_pegs;
    char opening[PEGS_HOLES_BYTES + 32]; /* what each JSON game from that start begins with */
    size_t opening_length;
    char *moves;                             /* the last game's */
    uint32_t ends[PEGS_MAX_HOLES];           /* in `moves`, after so many of them */
    pegs_position positions[PEGS_MAX_HOLES]; /* likewise; kept only for boards */
    struct long_piece labels[];              /* each jump's text */
};

static char *put_board(const struct pegs_items *items, char *out, pegs_position position) {
    const struct pegs_layout *layout = &items->listing.board->layout;
    if (items->listing.format == FORMAT_TEXT) {
        return pegs_put_drawing(out, layout, position);
    }
    out = pegs_put_position(PUT_LITERAL(out, ",\"board\":\""), layout, position);
    return PUT_LITERAL(out, "\"},");
}

static void begin_start(struct pegs_items *items, int start) {
    pegs_position position = items->listing.query.starts[start];
    pegs_position empty = pegs_layout_full(&items->listing.board->layout) & ~position;
    char *end = pegs_put_holes(PUT_LITERAL(items->opening, "{\"empty\":["), empty);
    items->opening_length = (size_t)(PUT_LITERAL(end, "],\"pegs_left\":") - items->opening);
    items->positions[0] = position;
    items->start_pegs = pegs_count(position);
    items->start = start;
}

/* Brings `moves` up to date, and returns its length. */
static inline size_t follow(struct pegs_items *items, const struct pegs_record *record) {
    char *moves = items->moves;
    char *end = moves + items->ends[record->shared];
    for (int i = record->shared, length = record->game.length; i < length; i++) {
        int jump = record->game.jumps[i];
        end = put_long_piece(end, &items->labels[jump]);
        if (items->listing.boards) {
            items->positions[i + 1] =
                pegs_after(items->positions[i], items->listing.board->jumps[jump]);
            end = put_board(items, end, items->positions[i + 1]);
        }
        items->ends[i + 1] = (uint32_t)(end - moves);
    }
    return (size_t)(end - moves);
}

/* Each move's text ends in a separator, which the last must lose. */
static inline char *put_moves(char *out, const struct pegs_items *items, size_t length) {
    return put_bytes(out, items->moves, length) - (length > 0);
}

static inline char *put_game(char *out, struct pegs_items *items,
                             const struct pegs_record *record) {
    size_t length = follow(items, record);
    int pegs_left = items->start_pegs - record->game.length;
    if (items->listing.format != FORMAT_TEXT) {
        out = put_number(put_bytes(out, items->opening, items->opening_length), pegs_left);
        out = put_moves(PUT_LITERAL(out, ",\"moves\":["), items, length);
        return items->listing.format == FORMAT_JSON ? PUT_LITERAL(out, "]},\n")
                                                    : PUT_LITERAL(out, "]}\n");
    }
    if (items->listing.boards) {
        out = PUT_LITERAL(put_number(PUT_LITERAL(out, "Pegs left: "), pegs_left), "\n");
        out = put_bytes(put_board(items, out, items->positions[0]), items->moves, length);
    } else {
        out = put_moves(PUT_LITERAL(put_number(out, pegs_left), "\t"), items, length);
    }
    return PUT_LITERAL(out, "\n");
}

static char *write_items(struct items *base, char *out, size_t count) {
    struct pegs_items *items = (struct pegs_items *)base;
    for (; count; count--) {
        const struct pegs_record *record = pegs_games_next(items->listing.games);
        if (record->start != items->start) {
            begin_start(items, record->start);
        }
        out = put_game(out, items, record);
    }
    return out;
}

static void close_listing(const struct pegs_listing *listing, struct work *work) {
    pegs_games_close(listing->games);
    work_free(work, listing->board);
}

static void close_items(struct items *base) {
    struct pegs_items *items = (struct pegs_items *)base;
    close_listing(&items->listing, items->work);
    work_free(items->work, items->moves);
    work_free(items->work, items);
}

static struct long_piece label_of(const struct pegs_listing *listing, struct pegs_jump jump) {
    char text[sizeof(struct long_piece) + PUT_SLACK];
    char *end = NULL;
    if (listing->format == FORMAT_TEXT) {
        end = put_number(listing->boards ? PUT_LITERAL(text, "\n") : text, jump.from + 1);
        end = put_number(PUT_LITERAL(end, "-"), jump.to + 1);
        end = stpcpy(end, listing->boards ? "\n" : " ");
    } else {
        end = put_number(PUT_LITERAL(text, "{\"from\":"), jump.from + 1);
        end = put_number(PUT_LITERAL(end, ",\"over\":"), jump.over + 1);
        end = put_number(PUT_LITERAL(end, ",\"to\":"), jump.to + 1);
        end = stpcpy(end, listing->boards ? "" : "},");
    }
    return long_piece_of(text, end);
}

/* The longest game has the most moves that the filter allows, each with the longest label. */
static size_t longest_game(struct pegs_items *items, size_t longest_label) {
    const struct pegs_listing *listing = &items->listing;
    char scratch[PEGS_DRAWING_BYTES];
    size_t board = listing->boards ? (size_t)(put_board(items, scratch, 0) - scratch) : 0;
    int fewest_left = listing->query.pegs_left ? listing->query.pegs_left : 1;
    size_t longest = 0;
    for (int start = 0; start < listing->query.start_count; start++) {
        begin_start(items, start);
        size_t moves =
            items->start_pegs > fewest_left ? (size_t)(items->start_pegs - fewest_left) : 0;
        size_t length = moves * (longest_label + board);
        if (listing->format != FORMAT_TEXT) {
            length += items->opening_length + LITERAL_LENGTH("64,\"moves\":[]},\n");
        } else {
            length +=
                board ? LITERAL_LENGTH("Pegs left: 64\n\n") + board : LITERAL_LENGTH("64\t\n");
        }
        longest = length > longest ? length : longest;
    }
    return longest;
}

struct items *pegs_items(const struct pegs_listing *listing, struct work *work) {
    const struct pegs_board *board = listing->board;
    struct pegs_items *items =
        work_alloc(work, 1, sizeof *items + (size_t)board->jump_count * sizeof *items->labels);
    if (!items) {
        close_listing(listing, work);
        return NULL;
    }
    items->listing = *listing;
    items->work = work;
    size_t longest_label = 0;
    for (int jump = 0; jump < board->jump_count; jump++) {
        struct long_piece label = items->labels[jump] = label_of(listing, board->jumps[jump]);
        longest_label = label.length > longest_label ? label.length : longest_label;
    }
    items->items = (struct items){longest_game(items, longest_label), write_items, close_items};
    items->moves = work_alloc(work, items->items.longest + PUT_SLACK, 1);
    if (!items->moves) {
        close_items(&items->items);
        return NULL;
    }
    return &items->items;
}

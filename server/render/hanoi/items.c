/* These loops make every byte of a long reply, so they copy ready pieces and format nothing. */
#include "server/render/hanoi/items.h"

#include "server/render/hanoi/board.h"

enum {
    BATCH_MOVES = 512,
    SHORT_STACK_BYTES = 32, /* most stacks' text is within one copy of this size */
};

struct hanoi_items;
typedef char *move_writer(struct hanoi_items *items, char *out, const struct hanoi_move *moves,
                          size_t count);

struct hanoi_items {
    struct items items;
    struct hanoi_cursor cursor;
    move_writer *write_moves;
    bool boards;

    /* For text. */
    struct hanoi_position board;
    struct count_digits number; /* of the last move, behind zeros that leave it room to grow */
    size_t number_start, number_end;

    /* For JSON: an item's `to` member by peg, and what follows that or the board. */
    struct piece targets[HANOI_MAX_PEGS];
    struct piece ending;

    /* For JSON boards: each peg's text, as "3,2,1,", so that a move changes only two ends. */
    size_t stack_lengths[HANOI_MAX_PEGS];
    size_t stack_capacity;
    char stacks[];
};

static inline char *put_move(char *out, const struct hanoi_items *items, struct hanoi_move move) {
    static const struct piece disks[] = {PIECES_0_TO_1000("{\"disk\":")};
    static const struct piece sources[] = {PIECES_0_TO_99(",\"from\":")};
    out = put_piece(out, &disks[move.disk + 1]);
    out = put_piece(out, &sources[move.from + 1]);
    return put_piece(out, &items->targets[move.to]);
}

static char *write_json(struct hanoi_items *items, char *out, const struct hanoi_move *moves,
                        size_t count) {
    for (size_t i = 0; i < count; i++) {
        out = put_move(out, items, moves[i]);
    }
    return out;
}

static inline void move_in_stacks(struct hanoi_items *items, struct hanoi_move move) {
    size_t length = number_length(move.disk + 1) + 1;
    char *top = items->stacks + move.to * items->stack_capacity + items->stack_lengths[move.to];
    items->stack_lengths[move.from] -= length;
    items->stack_lengths[move.to] += length;
    *put_number(top, move.disk + 1) = ',';
}

/* Leaves the last stack's closing bracket as the end. */
static inline char *put_stacks(char *out, const struct hanoi_items *items) {
    const char *stack = items->stacks;
    size_t capacity = items->stack_capacity;
    for (int peg = 0, pegs = items->board.pegs; peg < pegs; peg++, stack += capacity) {
        size_t length = items->stack_lengths[peg];
        if (length <= SHORT_STACK_BYTES) {
            memcpy(out, stack, SHORT_STACK_BYTES);
        } else {
            memcpy(out, stack, length);
        }
        out += length - (length > 0);
        out = put_bytes(out, "],[", sizeof "],[") - 1; /* four bytes are one store */
    }
    return out - LITERAL_LENGTH(",[");
}

static char *write_json_with_boards(struct hanoi_items *items, char *out,
                                    const struct hanoi_move *moves, size_t count) {
    static const struct piece board_opening = PIECE(",\"board\":[[");
    for (size_t i = 0; i < count; i++) {
        move_in_stacks(items, moves[i]);
        out = put_piece(put_move(out, items, moves[i]), &board_opening);
        out = put_piece(put_stacks(out, items), &items->ending);
    }
    return out;
}

static char *put_next_number(char *out, struct hanoi_items *items) {
    char *digits = items->number.text;
    size_t place = items->number_end - 1;
    for (; digits[place] == '9'; place--) {
        digits[place] = '0';
    }
    digits[place]++;
    items->number_start = place < items->number_start ? place : items->number_start;
    return put_bytes(out, digits + items->number_start, items->number_end - items->number_start);
}

static char *write_text(struct hanoi_items *items, char *out, const struct hanoi_move *moves,
                        size_t count) {
    for (const struct hanoi_move *move = moves; move < moves + count; move++) {
        out = put_next_number(items->boards ? PUT_LITERAL(out, "\n") : out, items);
        out = put_number(PUT_LITERAL(out, ". Move disk "), move->disk + 1);
        out = put_number(PUT_LITERAL(out, " from peg "), move->from + 1);
        out = put_number(PUT_LITERAL(out, " to peg "), move->to + 1);
        out = PUT_LITERAL(out, "\n");
        if (items->boards) {
            items->board.peg_of[move->disk] = move->to;
            out = hanoi_put_drawing(out, &items->board);
        }
    }
    return out;
}

static char *write_items(struct items *base, char *out, size_t count) {
    struct hanoi_items *items = (struct hanoi_items *)base;
    struct hanoi_move moves[BATCH_MOVES];
    while (count) {
        size_t batch = count < BATCH_MOVES ? count : BATCH_MOVES;
        out =
            items->write_moves(items, out, moves, hanoi_cursor_read(&items->cursor, moves, batch));
        count -= batch;
    }
    return out;
}

static void close_items(struct items *base) {
    struct hanoi_items *items = (struct hanoi_items *)base;
    struct work *work = items->cursor.plan.work;
    hanoi_cursor_close(&items->cursor);
    work_free(work, items);
}

static struct piece piece_of(const char *first, const char *second, const char *third) {
    struct piece piece = {0};
    piece.length = (uint8_t)(stpcpy(stpcpy(stpcpy(piece.text, first), second), third) - piece.text);
    return piece;
}

static void prepare_json(struct hanoi_items *items, enum format format) {
    const struct hanoi_position *board = &items->board;
    const char *ending = format == FORMAT_JSON ? "},\n" : "}\n";
    items->items.longest += LITERAL_LENGTH("{\"disk\":,\"from\":,\"to\":") + strlen(ending);
    items->write_moves = items->boards ? write_json_with_boards : write_json;
    for (int peg = 0; peg < board->pegs; peg++) {
        items->targets[peg] =
            piece_of(",\"to\":", numerals[peg + 1].text, items->boards ? "" : ending);
    }
    if (items->boards) {
        items->ending = piece_of("]", ending, "");
        items->items.longest += LITERAL_LENGTH(",\"board\":") + hanoi_stacks_length(board->disks) +
                                (size_t)board->pegs * LITERAL_LENGTH("[],");
        for (int peg = 0; peg < board->pegs; peg++) {
            char *stack = items->stacks + (size_t)peg * items->stack_capacity;
            items->stack_lengths[peg] = (size_t)(hanoi_put_stack(stack, board, peg, ',') - stack);
        }
    }
}

static void prepare_text(struct hanoi_items *items, const struct count *moves_before) {
    const struct count *total = &items->cursor.plan.length;
    struct count_digits digits =
        count_digits(count_compare(moves_before, total) < 0 ? moves_before : total);
    items->number_end = strlen(count_digits(total).text);
    items->number_start = items->number_end - strlen(digits.text);
    memset(items->number.text, '0', items->number_start);
    put_bytes(items->number.text + items->number_start, digits.text, strlen(digits.text));
    items->items.longest += items->number_end + LITERAL_LENGTH(". Move disk  from peg  to peg \n") +
                            (items->boards ? 1 + hanoi_longest_drawing(&items->board) : 0);
    items->write_moves = write_text;
}

struct items *hanoi_items(struct hanoi_cursor *cursor, const struct hanoi_listing *listing) {
    const struct hanoi_position *board = listing->board;
    bool has_stacks = listing->boards && listing->format != FORMAT_TEXT;
    size_t capacity = has_stacks ? hanoi_stacks_length(board->disks) + SHORT_STACK_BYTES : 0;
    struct hanoi_items *items =
        work_alloc(cursor->plan.work, 1, sizeof *items + capacity * (size_t)board->pegs);
    if (!items) {
        hanoi_cursor_close(cursor);
        return NULL;
    }
    size_t longest_numbers = number_length(board->disks) + 2 * number_length(board->pegs);
    items->items = (struct items){longest_numbers, write_items, close_items};
    items->cursor = *cursor;
    items->boards = listing->boards;
    items->board = *board;
    items->stack_capacity = capacity;
    if (listing->format == FORMAT_TEXT) {
        prepare_text(items, listing->moves_before);
    } else {
        prepare_json(items, listing->format);
    }
    return &items->items;
}

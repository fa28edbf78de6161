/* Moves as numbered sentences, each with its drawing. */
#include "server/render/hanoi/board.h"
#include "server/render/hanoi/items.h"

struct text_items {
    struct hanoi_items base;
    bool boards;
    struct hanoi_position board;
    struct count_digits number; /* of the last move, behind zeros that leave it room to grow */
    size_t number_start, number_end;
};

static char *put_next_number(char *out, struct text_items *items) {
    char *digits = items->number.text;
    size_t place = items->number_end - 1;
    for (; digits[place] == '9'; place--) {
        digits[place] = '0';
    }
    digits[place]++;
    items->number_start = place < items->number_start ? place : items->number_start;
    return put_bytes(out, digits + items->number_start, items->number_end - items->number_start);
}

static char *write_moves(struct hanoi_items *base, char *out, const struct hanoi_move *moves,
                         size_t count) {
    struct text_items *items = (struct text_items *)base;
    for (const struct hanoi_move *move = moves; move < moves + count; move++) {
        out = put_next_number(items->boards ? PUT_LITERAL(out, "\n") : out, items);
        out = hanoi_put_sentence(PUT_LITERAL(out, ". "), *move);
        if (items->boards) {
            items->board.peg_of[move->disk] = move->to;
            out = hanoi_put_drawing(out, &items->board);
        }
    }
    return out;
}

static void start_numbering(struct text_items *items, const struct count *moves_before) {
    const struct count *total = &items->base.cursor.plan.length;
    struct count_digits digits =
        count_digits(count_compare(moves_before, total) < 0 ? moves_before : total);
    items->number_end = strlen(count_digits(total).text);
    items->number_start = items->number_end - strlen(digits.text);
    memset(items->number.text, '0', items->number_start);
    put_bytes(items->number.text + items->number_start, digits.text, strlen(digits.text));
}

struct items *hanoi_items_text(struct hanoi_cursor *cursor, const struct hanoi_listing *listing) {
    struct text_items *items = hanoi_items_new(cursor, listing->board, sizeof *items);
    if (!items) {
        return NULL;
    }
    items->boards = listing->boards;
    items->board = *listing->board;
    start_numbering(items, listing->moves_before);
    items->base.write_moves = write_moves;
    items->base.items.longest += items->number_end +
                                 LITERAL_LENGTH(". Move disk  from peg  to peg \n") +
                                 (items->boards ? 1 + hanoi_longest_drawing(&items->board) : 0);
    return &items->base.items;
}

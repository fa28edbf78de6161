/* Moves as JSON or NDJSON. These loops make every byte of a long reply, so they copy prepared
 * pieces and format nothing. */
#include "server/render/hanoi/blocks.h"
#include "server/render/hanoi/board.h"
#include "server/render/hanoi/items.h"

/* Up to this length, a few copies of a piece's size beat a call to memcpy. */
enum { SHORT_STACK_BYTES = 64 };

/* Of one length, so that an empty stack is known by its length alone. */
#define BEFORE_STACKS ":[["
#define BETWEEN_STACKS "],["

struct json_items {
    struct hanoi_items base;
    enum format format;
    size_t pegs;
    struct hanoi_block block;

    /* For boards: each peg's text, as "],[3,2,1,", so that a move changes only two ends. */
    char *stacks;
    size_t stack_capacity;
    size_t stack_lengths[HANOI_MAX_PEGS];
    struct piece after_board;

    /* By from * pegs + to: all that follows the disk, up to the board or the item's end. */
    struct long_piece routes[];
};

static inline char *put_move(char *out, const struct long_piece *routes, size_t pegs,
                             struct hanoi_move move) {
    static const struct piece disks[] = {PIECES_0_TO_1000("{\"disk\":")};
    out = put_piece(out, disks + 1 + move.disk);
    return put_long_piece(out, routes + move.from * pegs + move.to);
}

static char *write_moves(struct hanoi_items *base, char *out, const struct hanoi_move *moves,
                         size_t count) {
    const struct json_items *items = (struct json_items *)base;
    size_t pegs = items->pegs;
    for (size_t i = 0; i < count; i++) {
        out = put_move(out, items->routes, pegs, moves[i]);
    }
    return out;
}

static char *write_by_blocks(struct items *base, char *out, size_t count) {
    struct json_items *items = (struct json_items *)base;
    struct hanoi_block *block = &items->block;
    while (count) {
        if (block->moves == 0) {
            *block = hanoi_block_take(&items->base.cursor, items->format);
        }
        size_t moves = count < block->moves ? count : block->moves;
        if (moves) {
            out = put_bytes(out, block->text, moves * block->move_bytes);
            block->text += moves * block->move_bytes;
            block->moves -= moves;
            count -= moves;
        } else {
            out = hanoi_items_write(base, out, 1);
            count--;
        }
    }
    return out;
}

/* Leaves out the comma after the top disk. */
static inline char *put_stack(char *out, const char *stack, size_t length) {
    if (length > SHORT_STACK_BYTES) {
        memcpy(out, stack, length);
        return out + length - 1;
    }
    size_t copied = 0;
    do {
        memcpy(out + copied, stack + copied, sizeof(struct piece));
        copied += sizeof(struct piece);
    } while (copied < length);
    return out + length - (length > LITERAL_LENGTH(BETWEEN_STACKS));
}

static char *write_moves_with_boards(struct hanoi_items *base, char *out,
                                     const struct hanoi_move *moves, size_t count) {
    struct json_items *items = (struct json_items *)base;
    size_t pegs = items->pegs;
    size_t capacity = items->stack_capacity;
    size_t *lengths = items->stack_lengths;
    char *stacks = items->stacks;
    for (size_t i = 0; i < count; i++) {
        struct hanoi_move move = moves[i];
        char *top = stacks + move.to * capacity + lengths[move.to];
        size_t length = (size_t)(PUT_LITERAL(put_number(top, move.disk + 1), ",") - top);
        lengths[move.from] -= length;
        lengths[move.to] += length;

        out = put_move(out, items->routes, pegs, move);
        out = put_stack(out, stacks, lengths[0]);
        out = put_stack(out, stacks + capacity, lengths[1]);
        out = put_stack(out, stacks + 2 * capacity, lengths[2]);
        for (size_t peg = HANOI_MIN_PEGS; peg < pegs; peg++) {
            out = put_stack(out, stacks + peg * capacity, lengths[peg]);
        }
        out = put_piece(out, &items->after_board);
    }
    return out;
}

static void prepare_routes(struct json_items *items, int pegs, const char *after) {
    for (int route = 0; route < pegs * pegs; route++) {
        char text[sizeof(struct long_piece) + PUT_SLACK];
        char *end = put_number(PUT_LITERAL(text, ",\"from\":"), route / pegs + 1);
        end = put_number(PUT_LITERAL(end, ",\"to\":"), route % pegs + 1);
        items->routes[route] = long_piece_of(text, stpcpy(end, after));
    }
}

static void prepare_boards(struct json_items *items, const struct hanoi_position *board) {
    items->base.write_moves = write_moves_with_boards;
    items->base.items.longest += LITERAL_LENGTH(",\"board\":") + hanoi_stacks_length(board->disks) +
                                 items->pegs * LITERAL_LENGTH("[],");
    items->after_board =
        items->format == FORMAT_JSON ? (struct piece)PIECE("]]},\n") : (struct piece)PIECE("]]}\n");
    items->stacks = (char *)(items->routes + items->pegs * items->pegs);
    for (int peg = 0; peg < board->pegs; peg++) {
        char *stack = items->stacks + (size_t)peg * items->stack_capacity;
        char *disks = stpcpy(stack, peg ? BETWEEN_STACKS : BEFORE_STACKS);
        items->stack_lengths[peg] = (size_t)(hanoi_put_stack(disks, board, peg, ',') - stack);
    }
}

struct items *hanoi_items_json(struct hanoi_cursor *cursor, const struct hanoi_listing *listing) {
    const struct hanoi_position *board = listing->board;
    const char *ending = listing->format == FORMAT_JSON ? "},\n" : "}\n";
    size_t pegs = (size_t)board->pegs;
    size_t capacity = listing->boards ? hanoi_stacks_length(board->disks) + SHORT_STACK_BYTES : 0;
    size_t tables = pegs * pegs * sizeof(struct long_piece) + pegs * capacity;
    struct json_items *items = hanoi_items_new(cursor, board, sizeof *items + tables);
    if (!items) {
        return NULL;
    }
    items->format = listing->format;
    items->pegs = pegs;
    items->stack_capacity = capacity;
    items->base.write_moves = write_moves;
    items->base.items.longest += LITERAL_LENGTH("{\"disk\":,\"from\":,\"to\":") + strlen(ending);
    prepare_routes(items, board->pegs, listing->boards ? ",\"board\"" : ending);
    if (listing->boards) {
        prepare_boards(items, board);
    } else if (pegs == HANOI_MIN_PEGS) {
        items->base.items.write = write_by_blocks;
    }
    return &items->base.items;
}

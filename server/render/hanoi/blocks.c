#include "server/render/hanoi/blocks.h"

#include "server/render/put.h"
#include "solver/hanoi/plan/pattern.h"

#include <pthread.h>

struct block_text {
    size_t moves, move_bytes;
    char text[HANOI_PATTERN_MOVES * LITERAL_LENGTH("{\"disk\":1,\"from\":1,\"to\":1},\n") +
              PUT_SLACK];
};

/* By rules, from, to and whether it is NDJSON. Filled once, then constant. */
static struct block_text blocks[HANOI_RULE_COUNT][3][3][2];

static void fill_block(enum hanoi_rules rules, int from, int to, bool is_ndjson) {
    struct block_text *block = &blocks[rules][from][to][is_ndjson];
    struct hanoi_task tower = hanoi_task_tower(hanoi_pattern_tallest(rules), 3, from, to);
    struct hanoi_move moves[HANOI_PATTERN_MOVES];
    block->moves = hanoi_pattern_copy(rules, &tower, moves, HANOI_PATTERN_MOVES);
    char *out = block->text;
    for (size_t i = 0; i < block->moves; i++) {
        const char *begin = out;
        out = put_number(PUT_LITERAL(out, "{\"disk\":"), moves[i].disk + 1);
        out = put_number(PUT_LITERAL(out, ",\"from\":"), moves[i].from + 1);
        out = put_number(PUT_LITERAL(out, ",\"to\":"), moves[i].to + 1);
        out = stpcpy(out, is_ndjson ? "}\n" : "},\n");
        block->move_bytes = (size_t)(out - begin);
    }
}

static void fill_blocks(void) {
    for (enum hanoi_rules rules = 0; rules < HANOI_RULE_COUNT; rules++) {
        for (int from = 0; from < 3; from++) {
            for (int step = 1; step <= 2; step++) {
                fill_block(rules, from, (from + step) % 3, false);
                fill_block(rules, from, (from + step) % 3, true);
            }
        }
    }
}

struct hanoi_block hanoi_block_take(struct hanoi_cursor *cursor, enum format format) {
    static pthread_once_t filled = PTHREAD_ONCE_INIT;
    enum hanoi_rules rules = cursor->plan.rules;
    struct hanoi_task tower;
    if (!hanoi_cursor_pass_tower(cursor, hanoi_pattern_tallest(rules), &tower)) {
        return (struct hanoi_block){0};
    }
    pthread_once(&filled, fill_blocks);
    const struct block_text *block = &blocks[rules][tower.from][tower.to][format == FORMAT_NDJSON];
    return (struct hanoi_block){block->text, block->moves, block->move_bytes};
}

#include "solver/pegs/winnable/rules.h"

#include "solver/pegs/board/classes.h"

/* Whether those of the jump's holes that are among `holes` are as the jump needs them. */
static bool partly_allows(pegs_position position, pegs_position holes, struct pegs_jump jump) {
    pegs_position needed = pegs_bit(jump.from) | pegs_bit(jump.over);
    return ((position ^ needed) & (needed | pegs_bit(jump.to)) & holes) == 0;
}

static void describe_halves(const struct pegs_board *board, const struct pegs_table *table,
                            pegs_position holes, struct pegs_half_key *halves) {
    const struct pegs_partition *partition = &table->partition;
    for (uint32_t bits = 0; bits < 1U << pegs_count(holes); bits++) {
        struct pegs_half_key *half = &halves[bits];
        pegs_position pegs = pegs_unpack(bits, holes);
        half->class = pegs_class_sum(partition->classes, pegs);
        for (pegs_position rest = pegs; rest;) {
            half->weight += partition->weights[pegs_take_lowest(&rest)];
        }
        for (int i = 0; i < table->symmetries.count; i++) {
            half->images[i] =
                pegs_pack(pegs_permute(table->symmetries.maps[i], pegs), partition->inner);
        }
        for (int i = 0; i < board->jump_count; i++) {
            if (board->flips[i] & partition->inner && partly_allows(pegs, holes, board->jumps[i])) {
                half->jumps[i / 64] |= pegs_bit(i % 64);
            }
        }
    }
}

static void describe_jumps(const struct pegs_board *board, const struct pegs_partition *partition,
                           struct pegs_table_rules *rules) {
    for (int i = 0; i < board->jump_count; i++) {
        rules->key_flips[i] = pegs_pack(board->flips[i], partition->inner);
        if (!rules->key_flips[i]) {
            rules->outer_jumps[rules->outer_jump_count++] = i;
        }
        uint32_t flips = pegs_pack(board->flips[i], partition->free);
        uint32_t filled = pegs_pack(pegs_bit(board->jumps[i].to), partition->free);
        uint32_t emptied = flips & ~filled;
        for (int variant = 0; variant < PEGS_VARIANTS; variant++) {
            rules->jumps[variant][i].word_flips = flips / 64;
            rules->jumps[variant][i].rotation = (filled - emptied) % 64;
        }
    }
}

static void describe_variant(const struct pegs_board *board, const struct pegs_table *table,
                             uint64_t variant, struct pegs_table_rules *rules) {
    const struct pegs_partition *partition = &table->partition;
    for (uint32_t bit = 0; bit < 1U << pegs_count(partition->free); bit++) {
        pegs_position outer = pegs_unpack(bit, partition->free);
        outer |=
            pegs_unpack(variant ^ pegs_class_sum(partition->classes, outer), partition->dependent);
        for (int i = 0; i < board->jump_count; i++) {
            uint64_t allowed = partly_allows(outer, ~partition->inner, board->jumps[i]);
            rules->jumps[variant][i].allowed[bit / 64] |= allowed << bit % 64;
        }
        for (int i = 1; i < table->symmetries.count; i++) {
            uint32_t image =
                pegs_pack(pegs_permute(table->symmetries.maps[i], outer), partition->free);
            rules->mirrors[i][variant].bytes[bit] = (uint8_t)(image / 8);
            rules->mirrors[i][variant].masks[bit] = (uint8_t)(1 << image % 8);
        }
    }
}

struct pegs_table_rules *pegs_table_rules_new(const struct pegs_board *board,
                                              const struct pegs_table *table, struct work *work) {
    struct pegs_table_rules *rules = work_alloc(work, 1, sizeof *rules);
    if (!rules) {
        return NULL;
    }
    const struct pegs_partition *partition = &table->partition;
    rules->high_bits = pegs_count(partition->inner) / 2;
    rules->low_bits = pegs_count(partition->inner) - rules->high_bits;
    pegs_position low_holes = pegs_unpack(pegs_bit(rules->low_bits) - 1, partition->inner);
    describe_halves(board, table, low_holes, rules->lows);
    describe_halves(board, table, partition->inner & ~low_holes, rules->highs);
    describe_jumps(board, partition, rules);
    for (uint64_t variant = 0; variant < pegs_bit(pegs_count(partition->dependent)); variant++) {
        describe_variant(board, table, variant, rules);
    }
    return rules;
}

#include "solver/hanoi/generate/by_table.h"

enum { CHUNK_ENTRIES = 4096 };

struct hanoi_table_draws {
    const struct hanoi_table *table;
    int disks, pegs, goal_peg;
    uint32_t entry_count;
    size_t chunk_count;
    size_t row_length;
    uint64_t
        weights[HANOI_MAX_LABELS]; /* the positions that an entry stands for, by its top label */
    /* A row for each chunk and one for the end, with the positions before it at each distance. */
    uint64_t before[];
};

/* Counts the entries from `number` on that label `disks` more disks, and returns their end. */
/* NOLINTNEXTLINE(misc-no-recursion): there is one level for each of 15 disks at most. */
static uint32_t count_entries(struct hanoi_table_draws *draws, uint32_t number, int disks,
                              int highest) {
    int labels = draws->table->numbering.labels;
    for (int label = 0; label <= highest + 1 && label < labels; label++) {
        int new_highest = label > highest ? label : highest;
        if (disks > 1) {
            number = count_entries(draws, number, disks - 1, new_highest);
            continue;
        }
        size_t distance = draws->table->entries[number] - 1U;
        if (distance < draws->row_length) {
            size_t row = number / CHUNK_ENTRIES + 1;
            draws->before[row * draws->row_length + distance] += draws->weights[new_highest];
        }
        number++;
    }
    return number;
}

static uint64_t count_before(const struct hanoi_table_draws *draws, size_t chunk,
                             uint64_t distance) {
    return draws->before[chunk * draws->row_length + distance];
}

struct hanoi_table_draws *hanoi_table_draws_new(const struct hanoi_table *table,
                                                const struct hanoi_position *goal, int disks,
                                                uint64_t *farthest, struct work *work) {
    *farthest = *farthest < UINT8_MAX ? *farthest : UINT8_MAX;
    uint32_t entry_count = hanoi_numbers_for(&table->numbering, disks);
    size_t chunk_count = entry_count / CHUNK_ENTRIES + 1;
    size_t row_length = *farthest + 1;
    size_t counts = (chunk_count + 1) * row_length;
    struct hanoi_table_draws *draws =
        work_alloc(work, 1, sizeof *draws + counts * sizeof *draws->before);
    if (!draws) {
        return NULL;
    }
    *draws = (struct hanoi_table_draws){table,       disks,       goal->pegs, goal->peg_of[0],
                                        entry_count, chunk_count, row_length, .weights = {1}};
    for (int label = 1; label < table->numbering.labels; label++) {
        draws->weights[label] = draws->weights[label - 1] * (uint64_t)(goal->pegs - label);
    }
    count_entries(draws, 0, disks, 0);
    for (size_t i = row_length; i < counts; i++) {
        draws->before[i] += draws->before[i - row_length];
    }
    while (count_before(draws, chunk_count, *farthest) == 0) {
        --*farthest;
    }
    return draws;
}

/* The chunk that holds the position of this rank. */
static size_t find_chunk(const struct hanoi_table_draws *draws, uint64_t distance, uint64_t rank) {
    size_t chunk = 0;
    for (size_t end = draws->chunk_count; end - chunk > 1;) {
        size_t middle = (chunk + end) / 2;
        *(count_before(draws, middle, distance) <= rank ? &chunk : &end) = middle;
    }
    return chunk;
}

/* Gives each label a peg. Each digit of the rank chooses among the spare pegs that are left. */
static void place_disks(const struct hanoi_table_draws *draws, const uint8_t *labels, int highest,
                        uint64_t rank, struct hanoi_position *start) {
    uint8_t peg_of_label[HANOI_MAX_LABELS] = {(uint8_t)draws->goal_peg};
    uint64_t spares = hanoi_all_pegs(draws->pegs) & ~hanoi_peg_bit(draws->goal_peg);
    for (int label = 1; label <= highest; label++) {
        uint64_t choices = (uint64_t)(draws->pegs - label);
        uint64_t chosen_and_above = spares;
        for (uint64_t passed = 0; passed < rank % choices; passed++) {
            chosen_and_above &= chosen_and_above - 1;
        }
        rank /= choices;
        peg_of_label[label] = (uint8_t)__builtin_ctzll(chosen_and_above);
        spares &= ~hanoi_peg_bit(peg_of_label[label]);
    }
    for (int disk = 0; disk < draws->disks; disk++) {
        start->peg_of[disk] = peg_of_label[labels[disk]];
    }
}

void hanoi_table_draw(const struct hanoi_table_draws *draws, uint64_t distance, struct prng *prng,
                      struct hanoi_position *start) {
    uint64_t rank = prng_below(prng, count_before(draws, draws->chunk_count, distance));
    size_t chunk = find_chunk(draws, distance, rank);
    rank -= count_before(draws, chunk, distance);
    const uint8_t *entries = draws->table->entries;
    const uint8_t *end = entries + draws->entry_count;
    for (const uint8_t *at = entries + chunk * CHUNK_ENTRIES;
         (at = memchr(at, (int)distance + 1, (size_t)(end - at))); at++) {
        uint8_t labels[HANOI_NUMBERED_DISKS] = {0};
        int highest = hanoi_labels_of(&draws->table->numbering, (uint32_t)(at - entries), labels);
        if (rank < draws->weights[highest]) {
            place_disks(draws, labels, highest, rank, start);
            return;
        }
        rank -= draws->weights[highest];
    }
}

#include "solver/hanoi/table/build.h"

#include "solver/parallel.h"

enum {
    MOST_THREADS = 16,
    ENTRIES_FOR_A_THREAD = 1 << 18,
    BLOCKS_AT_A_TIME = 8,
    MOST_SMALL_DISKS = HANOI_NUMBERED_DISKS / 2,
    WORD_BITS = 64,
};

/* One way for the small disks to stand within a block. */
struct arrangement {
    uint32_t first_neighbour;
    uint16_t taken_labels;
    uint8_t neighbour_count;
    uint8_t highest_label; /* of all disks, large and small */
    uint8_t labels[MOST_SMALL_DISKS];
};

/* What all blocks share whose large disks have the same highest label. */
struct block_shape {
    uint32_t size;
    struct arrangement *arrangements;
    uint16_t *neighbours; /* the places in the block to which the small disks' moves lead */
};

struct block {
    uint32_t first_number;
    const struct block_shape *shape;
    uint8_t labels[HANOI_NUMBERED_DISKS];
};

struct build {
    struct work *work;
    struct hanoi_table *table;
    int small_disks;
    struct block_shape shapes[HANOI_MAX_LABELS];
    struct block *blocks;
    uint32_t block_count;
    _Atomic uint64_t *reached_by_large_disk; /* a bit for each number */
    size_t word_count;

    uint8_t entry; /* of the positions whose neighbours are now being reached */
    atomic_bool found_any;
};

/* Writes the numbers that one move leads to, of a disk from `smallest` to before `end`. `taken` has
 * a bit for each label that a still smaller disk has. Returns how many it wrote. */
static int list_moves(const struct hanoi_numbering *numbering, uint8_t *labels, int smallest,
                      int end, uint64_t taken, int highest_label, uint32_t *numbers) {
    /* Pegs that have no label yet are alike, so one of them is enough. */
    int label_count = highest_label + 2 < numbering->labels ? highest_label + 2 : numbering->labels;
    uint64_t open = hanoi_all_pegs(label_count) & ~taken;
    int count = 0;
    for (int disk = smallest; disk < end && (open & (open - 1)); disk++) {
        uint8_t from = labels[disk];
        if (!(open & hanoi_peg_bit(from))) {
            continue;
        }
        open &= ~hanoi_peg_bit(from);
        for (uint64_t targets = open; targets; targets &= targets - 1) {
            labels[disk] = (uint8_t)__builtin_ctzll(targets);
            numbers[count++] = hanoi_number_of(numbering, labels, numbering->disks, 0);
        }
        labels[disk] = from;
    }
    return count;
}

/* Fills a shape from one block that has it. */
static bool list_shape(const struct build *build, uint32_t first_number, uint32_t size,
                       struct block_shape *shape) {
    const struct hanoi_numbering *numbering = &build->table->numbering;
    size_t most_moves = (size_t)(numbering->labels * (numbering->labels - 1) / 2);
    assert(size <= UINT16_MAX);
    shape->size = size;
    shape->arrangements = work_alloc(build->work, size, sizeof *shape->arrangements);
    shape->neighbours = work_alloc(build->work, size * most_moves, sizeof *shape->neighbours);
    if (!shape->arrangements || !shape->neighbours) {
        return false;
    }
    for (uint32_t place = 0, listed = 0; place < size; place++) {
        uint8_t labels[HANOI_NUMBERED_DISKS] = {0};
        uint32_t numbers[HANOI_MAX_LABELS * HANOI_MAX_LABELS / 2];
        int highest = hanoi_labels_of(numbering, first_number + place, labels);
        int count = list_moves(numbering, labels, 0, build->small_disks, 0, highest, numbers);
        struct arrangement *arrangement = &shape->arrangements[place];
        *arrangement = (struct arrangement){listed, .neighbour_count = (uint8_t)count,
                                            .highest_label = (uint8_t)highest};
        for (int disk = 0; disk < build->small_disks; disk++) {
            arrangement->labels[disk] = labels[disk];
            arrangement->taken_labels |= (uint16_t)hanoi_peg_bit(labels[disk]);
        }
        for (int i = 0; i < count; i++) {
            shape->neighbours[listed++] = (uint16_t)(numbers[i] - first_number);
        }
    }
    return true;
}

static bool list_blocks(struct build *build) {
    const struct hanoi_numbering *numbering = &build->table->numbering;
    build->block_count = hanoi_numbers_for(numbering, numbering->disks - build->small_disks);
    build->blocks = work_alloc(build->work, build->block_count, sizeof *build->blocks);
    for (uint32_t i = 0, number = 0; build->blocks && i < build->block_count; i++) {
        struct block *block = &build->blocks[i];
        /* In a block's first position the small disks all have label 0. */
        int highest = hanoi_labels_of(numbering, number, block->labels);
        uint32_t size = numbering->endings[build->small_disks][highest];
        if (!build->shapes[highest].size &&
            !list_shape(build, number, size, &build->shapes[highest])) {
            return false;
        }
        block->first_number = number;
        block->shape = &build->shapes[highest];
        number += size;
    }
    return build->blocks != NULL;
}

static void move_large_disks(struct build *build, const struct block *block,
                             const struct arrangement *arrangement) {
    const struct hanoi_numbering *numbering = &build->table->numbering;
    uint8_t labels[HANOI_NUMBERED_DISKS];
    uint32_t numbers[HANOI_MAX_LABELS * HANOI_MAX_LABELS / 2];
    memcpy(labels, block->labels, sizeof labels);
    memcpy(labels, arrangement->labels, (size_t)build->small_disks);
    int count = list_moves(numbering, labels, build->small_disks, numbering->disks,
                           arrangement->taken_labels, arrangement->highest_label, numbers);
    for (int i = 0; i < count; i++) {
        atomic_fetch_or_explicit(&build->reached_by_large_disk[numbers[i] / WORD_BITS],
                                 (uint64_t)1 << numbers[i] % WORD_BITS, memory_order_relaxed);
    }
}

/* Reaches the neighbours of the block's positions at the present distance, if it has any. */
static bool expand_block(void *context, int thread, int number) {
    (void)thread;
    struct build *build = context;
    const struct block *block = &build->blocks[number];
    const struct block_shape shape = *block->shape;
    const uint64_t all_labels = hanoi_all_pegs(build->table->numbering.labels);
    const uint8_t entry = build->entry;
    uint8_t *entries = build->table->entries + block->first_number;
    const uint8_t *end = entries + shape.size;
    bool found_any = false;
    for (const uint8_t *at = entries; (at = memchr(at, entry, (size_t)(end - at))); at++) {
        const struct arrangement *arrangement = &shape.arrangements[at - entries];
        const uint16_t *neighbours = shape.neighbours + arrangement->first_neighbour;
        for (int i = 0, count = arrangement->neighbour_count; i < count; i++) {
            /* Whether a neighbour is new cannot be predicted, so this has no branch. */
            uint8_t *neighbour = &entries[neighbours[i]];
            *neighbour |= (uint8_t)((*neighbour == 0) * (entry + 1));
        }
        uint64_t open = all_labels & ~(uint64_t)arrangement->taken_labels;
        if (open & (open - 1)) {
            move_large_disks(build, block, arrangement);
        }
        found_any = true;
    }
    if (found_any && !build->found_any) {
        build->found_any = true;
    }
    return true;
}

static void enter_large_moves(struct build *build) {
    for (size_t i = 0; i < build->word_count; i++) {
        _Atomic uint64_t *word = &build->reached_by_large_disk[i];
        uint64_t bits = atomic_load_explicit(word, memory_order_relaxed);
        if (bits) {
            atomic_store_explicit(word, 0, memory_order_relaxed);
        }
        for (; bits; bits &= bits - 1) {
            uint8_t *entry = &build->table->entries[i * WORD_BITS + (size_t)__builtin_ctzll(bits)];
            *entry |= (uint8_t)((*entry == 0) * (build->entry + 1));
        }
    }
}

/* Returns whether any position has the present distance. */
static bool expand_distance(struct build *build) {
    int worthwhile = (int)(build->word_count * WORD_BITS / ENTRIES_FOR_A_THREAD);
    build->found_any = false;
    parallel_run((struct parallel_job){expand_block, build, (int)build->block_count,
                                       BLOCKS_AT_A_TIME,
                                       worthwhile < MOST_THREADS ? worthwhile : MOST_THREADS},
                 build->work);
    enter_large_moves(build);
    return build->found_any;
}

void hanoi_table_build(struct hanoi_table *table, int disks, int pegs, struct work *work) {
    table->numbering = hanoi_numbering(disks, pegs);
    struct build build = {work, table, .small_disks = disks / 2, .entry = 1};
    build.word_count = hanoi_numbers_for(&table->numbering, disks) / WORD_BITS + 1;
    build.reached_by_large_disk = work_alloc(work, build.word_count, sizeof(uint64_t));
    if (build.reached_by_large_disk && list_blocks(&build)) {
        table->entries[0] = build.entry;
        while (expand_distance(&build)) {
            build.entry++;
        }
    }
    for (int highest = 0; highest < HANOI_MAX_LABELS; highest++) {
        work_free(work, build.shapes[highest].arrangements);
        work_free(work, build.shapes[highest].neighbours);
    }
    work_free(work, build.blocks);
    work_free(work, (void *)build.reached_by_large_disk);
}

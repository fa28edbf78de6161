#include "solver/pegs/winnable/build.h"

#include "solver/parallel.h"
#include "solver/pegs/winnable/rules.h"

#include <pthread.h>

enum {
    MAX_THREADS = 16,
    HIGHS_PER_TASK = 32,
    QUEUED_MERGES = 96, /* enough that a block has arrived from memory when its turn comes */
    MAX_HALF_WEIGHT = PEGS_MAX_INNER_HOLES / 2 * (PEGS_MAX_INNER_HOLES + 2),
};

/* A task is the blocks of one weight whose keys' high halves lie in one range. Tasks are numbered
 * by weight, and one may begin when all those of lower weights are done. */
struct build {
    struct pegs_table *table;
    const struct pegs_table_rules *rules;
    pegs_merger *merger;
    struct work *work;
    uint16_t lows_by_weight[PEGS_HALF_KEYS];
    int first_of_weight[MAX_HALF_WEIGHT + 2]; /* indexes into lows_by_weight */
    int tasks_per_weight;
    pthread_mutex_t lock;
    pthread_cond_t weight_done;
    int tasks_done;
};

struct queue {
    int count;
    struct pegs_merge merges[QUEUED_MERGES];
};

static uint64_t variant_of(const struct pegs_table *table, const struct pegs_half_key *low,
                           const struct pegs_half_key *high) {
    return table->class ^ low->class ^ high->class;
}

/* The first symmetry that gives a key's least image. */
static int least_symmetry(const struct pegs_table *table, const struct pegs_half_key *low,
                          const struct pegs_half_key *high) {
    int least = 0;
    uint32_t least_image = UINT32_MAX;
    for (int i = 0; i < table->symmetries.count; i++) {
        uint32_t image = low->images[i] | high->images[i];
        least = image < least_image ? i : least;
        least_image = image < least_image ? image : least_image;
    }
    return least;
}

static void choose_stored_keys(const struct build *build) {
    struct pegs_table *table = build->table;
    const struct pegs_table_rules *rules = build->rules;
    uint64_t variants = pegs_bit(pegs_count(table->partition.dependent));
    uint32_t key = 0;
    for (int high = 0; high < 1 << rules->high_bits && !work_failed(build->work); high++) {
        for (int low = 0; low < 1 << rules->low_bits; low++, key++) {
            if (variant_of(table, &rules->lows[low], &rules->highs[high]) < variants &&
                least_symmetry(table, &rules->lows[low], &rules->highs[high]) == 0) {
                table->groups[key / 64].stored |= pegs_bit((int)(key % 64));
            }
        }
    }
    uint64_t stored = 0;
    for (size_t i = 0; i < table->group_count; i++) {
        table->groups[i].stored_before = stored;
        stored += (uint64_t)pegs_count(table->groups[i].stored);
    }
}

/* The symmetries keep the set of finishes, so those whose keys are stored stand for them all. */
static void mark_finishes(struct pegs_table *table) {
    for (pegs_position rest = table->finishes; rest;) {
        pegs_position finish = pegs_bit(pegs_take_lowest(&rest));
        uint32_t key = pegs_pack(finish, table->partition.inner);
        uint32_t bit = pegs_pack(finish, table->partition.free);
        if (pegs_table_stores(table, key)) {
            pegs_table_block(table, key)[bit / 64] |= pegs_bit((int)(bit % 64));
        }
    }
}

static void sort_lows_by_weight(struct build *build) {
    int sorted = 0;
    for (int weight = 0; weight <= MAX_HALF_WEIGHT; weight++) {
        for (int low = 0; low < 1 << build->rules->low_bits; low++) {
            if (build->rules->lows[low].weight == weight) {
                build->lows_by_weight[sorted++] = (uint16_t)low;
            }
        }
        build->first_of_weight[weight + 1] = sorted;
    }
}

static void flush(const struct build *build, struct queue *queue) {
    build->merger(queue->merges, queue->count, build->table->block_words);
    queue->count = 0;
}

static inline void enqueue(const struct build *build, struct queue *queue,
                           struct pegs_merge merge) {
    __builtin_prefetch(merge.after);
    queue->merges[queue->count++] = merge;
    if (queue->count == QUEUED_MERGES) {
        flush(build, queue);
    }
}

/* Finds the block of a key that is not stored, as the mirror image of one that is. */
static void find_mirrored(const struct build *build, uint32_t key, struct pegs_merge *merge) {
    const struct pegs_table_rules *rules = build->rules;
    const struct pegs_half_key *low = &rules->lows[key & ((1U << rules->low_bits) - 1)];
    const struct pegs_half_key *high = &rules->highs[key >> rules->low_bits];
    int symmetry = least_symmetry(build->table, low, high);
    merge->after = pegs_table_block(build->table, low->images[symmetry] | high->images[symmetry]);
    merge->mirror = &rules->mirrors[symmetry][variant_of(build->table, low, high)];
}

static void make_block(const struct build *build, struct queue *queue, uint32_t key,
                       const struct pegs_half_key *low, const struct pegs_half_key *high) {
    const struct pegs_table *table = build->table;
    const struct pegs_table_rules *rules = build->rules;
    const struct pegs_block_jump *jumps = rules->jumps[variant_of(table, low, high)];
    uint64_t *block = pegs_table_block(table, key);
    __builtin_prefetch(block, 1);
    for (int word = 0; word < PEGS_TABLE_JUMP_WORDS; word++) {
        for (uint64_t allowed = low->jumps[word] & high->jumps[word]; allowed;) {
            int jump = 64 * word + pegs_take_lowest(&allowed);
            uint32_t key_after = key ^ rules->key_flips[jump];
            struct pegs_merge merge = {.before = block, .jump = &jumps[jump]};
            if (pegs_table_stores(table, key_after)) {
                merge.after = pegs_table_block(table, key_after);
            } else {
                find_mirrored(build, key_after, &merge);
            }
            enqueue(build, queue, merge);
        }
    }
    for (int pass = 0; pass < table->partition.longest_outer_chain; pass++) {
        for (int i = 0; i < rules->outer_jump_count; i++) {
            enqueue(build, queue,
                    (struct pegs_merge){block, block, &jumps[rules->outer_jumps[i]], NULL});
        }
    }
}

static void make_blocks(const struct build *build, int task) {
    const struct pegs_table_rules *rules = build->rules;
    struct queue queue = {0};
    int first = task % build->tasks_per_weight * HIGHS_PER_TASK;
    for (int high = first; high < first + HIGHS_PER_TASK && high < 1 << rules->high_bits; high++) {
        int weight = task / build->tasks_per_weight - rules->highs[high].weight;
        if (weight < 0 || weight > MAX_HALF_WEIGHT) {
            continue;
        }
        for (int i = build->first_of_weight[weight]; i < build->first_of_weight[weight + 1]; i++) {
            uint32_t low = build->lows_by_weight[i];
            uint32_t key = (uint32_t)high << rules->low_bits | low;
            if (pegs_table_stores(build->table, key)) {
                make_block(build, &queue, key, &rules->lows[low], &rules->highs[high]);
            }
        }
    }
    flush(build, &queue);
}

/* A task that was taken always counts as done, so no thread waits for ever after a failure. */
static bool run_task(void *context, int thread, int task) {
    (void)thread;
    struct build *build = context;
    pthread_mutex_lock(&build->lock);
    while (build->tasks_done < task - task % build->tasks_per_weight) {
        pthread_cond_wait(&build->weight_done, &build->lock);
    }
    pthread_mutex_unlock(&build->lock);
    make_blocks(build, task);
    pthread_mutex_lock(&build->lock);
    if (++build->tasks_done % build->tasks_per_weight == 0) {
        pthread_cond_broadcast(&build->weight_done);
    }
    pthread_mutex_unlock(&build->lock);
    return true;
}

void pegs_table_build(const struct pegs_board *board, struct pegs_table *table,
                      enum pegs_instructions instructions, struct work *work) {
    struct pegs_table_rules *rules = pegs_table_rules_new(board, table, work);
    if (!rules) {
        return;
    }
    int highs = 1 << rules->high_bits;
    int heaviest = rules->lows[(1 << rules->low_bits) - 1].weight + rules->highs[highs - 1].weight;
    struct build build = {
        .table = table,
        .rules = rules,
        .merger = pegs_merger_for(instructions, table->block_words),
        .work = work,
        .tasks_per_weight = (highs + HIGHS_PER_TASK - 1) / HIGHS_PER_TASK,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .weight_done = PTHREAD_COND_INITIALIZER,
    };
    int task_count = (heaviest + 1) * build.tasks_per_weight;
    sort_lows_by_weight(&build);
    choose_stored_keys(&build);
    mark_finishes(table);
    parallel_run((struct parallel_job){run_task, &build, task_count, 1, MAX_THREADS}, work);
    work_free(work, rules);
}

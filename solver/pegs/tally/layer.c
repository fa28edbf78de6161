/* A step has two parts. Planning links each block of the new layer to the blocks and jumps that
 * lead to it. Then threads build the new blocks, each on its own, from those links. */
#include "solver/pegs/tally/layer.h"

#include <limits.h>
#include <pthread.h>

enum {
    POSITIONS_FOR_A_THREAD = 16 << 10,
    BLOCKS_IN_A_BATCH = 8,
    PLAN_BYTES_FOR_A_BLOCK = 48, /* its share of the set of rims and of the arrays beside it */
};

struct link {
    int source;  /* a block of the layer before */
    int earlier; /* the link before this one to the same block; links count from 1 */
    uint16_t jump;
    uint8_t symmetry;
};

struct step {
    struct pegs_counter *counter;
    const struct pegs_layer *source;
    struct pegs_layer *next;
    struct pegs_layer_size limit;
    struct link *links;
    int link_count;
    int *last_links;      /* by new block */
    pthread_mutex_t lock; /* guards the new layer's arena and size */
};

static bool within(struct pegs_layer_size size, struct pegs_layer_size limit) {
    return size.positions <= limit.positions && size.bytes <= limit.bytes;
}

static size_t count_links(const struct pegs_board *board, const struct pegs_layer *layer) {
    size_t links = 0;
    for (int i = 0; i < layer->rims.count; i++) {
        for (int word = 0; word < board->filter_count; word++) {
            links += (size_t)pegs_count(layer->blocks[i]->jumps[word]);
        }
    }
    return links;
}

static void link_block(struct step *step, int source) {
    const struct pegs_split *split = step->counter->split;
    struct pegs_images rim =
        pegs_images_of(&split->symmetries, step->source->rims.positions[source]);
    for (int word = 0; word < split->board->filter_count; word++) {
        for (uint64_t jumps = step->source->blocks[source]->jumps[word]; jumps;) {
            int jump = 64 * word + pegs_take_lowest(&jumps);
            const struct pegs_images *flip = &split->jumps[jump].rim_flip_images;
            int symmetry = pegs_least_symmetry(&split->symmetries, &rim, flip);
            pegs_position least = rim.in[symmetry] ^ flip->in[symmetry];
            int *last = &step->last_links[pegs_set_add(&step->next->rims, least)];
            step->links[++step->link_count] =
                (struct link){source, *last, (uint16_t)jump, (uint8_t)symmetry};
            *last = step->link_count;
        }
    }
}

static bool plan(struct step *step) {
    const struct pegs_board *board = step->counter->split->board;
    struct work *work = step->counter->work;
    struct pegs_layer *next = step->next;
    size_t links = count_links(board, step->source);
    size_t link_bytes = links * (sizeof *step->links + sizeof *step->last_links);
    if (link_bytes > step->limit.bytes || links > INT_MAX / 2) {
        return false;
    }
    step->links = work_alloc(work, links + 1, sizeof *step->links);
    step->last_links = work_alloc(work, links, sizeof *step->last_links);
    for (int source = 0; source < step->source->rims.count; source++) {
        if (work_failed(work) ||
            !pegs_set_reserve(&next->rims, next->rims.count + board->jump_count, work)) {
            return false;
        }
        link_block(step, source);
        next->size.bytes = link_bytes + (uint64_t)next->rims.count * PLAN_BYTES_FOR_A_BLOCK;
        if (!within(next->size, step->limit)) {
            return false;
        }
    }
    next->blocks = work_alloc(work, (size_t)next->rims.count, sizeof(struct pegs_block *));
    return next->blocks != NULL;
}

/* Sums the ways into a new block, one digit at a time. False if they overflow. */
static bool gather(const struct step *step, int target, struct pegs_builder *builder) {
    for (int i = step->last_links[target]; i; i = step->links[i].earlier) {
        pegs_block_prefetch(step->source->blocks[step->links[i].source]);
    }
    builder->count = 0;
    for (int digit = 0, digits = 1; digit < digits; digit++) {
        for (int i = step->last_links[target]; i; i = step->links[i].earlier) {
            struct link link = step->links[i];
            const struct pegs_block *source = step->source->blocks[link.source];
            digits = source->digits > digits ? source->digits : digits;
            if (digit < source->digits) {
                pegs_builder_add(builder, step->counter->split, source, digit, link.jump,
                                 link.symmetry);
            }
        }
        if (!pegs_builder_carry(builder, digit)) {
            return false;
        }
    }
    return true;
}

static bool build_block(void *context, int thread, int target) {
    struct step *step = context;
    struct pegs_layer *next = step->next;
    struct pegs_builder *builder = &step->counter->builders[thread];
    if (!gather(step, target, builder)) {
        return false;
    }
    int digits = pegs_builder_digits(builder);
    size_t bytes = pegs_block_bytes(builder->count, digits);
    struct pegs_block *block = NULL;
    pthread_mutex_lock(&step->lock);
    next->size.positions += (uint64_t)builder->count;
    next->size.bytes += bytes;
    if (within(next->size, step->limit)) {
        block = pegs_arena_take(&next->arena, bytes, step->counter->work);
    }
    pthread_mutex_unlock(&step->lock);
    next->blocks[target] = block;
    return block && pegs_block_fill(block, builder, digits, step->counter->split,
                                    next->rims.positions[target], &builder->ended);
}

/* A builder is opened for every thread that the layer could use, however many this work may run,
 * so that the memory charged is the same for any number. */
static bool build(struct step *step) {
    struct pegs_counter *counter = step->counter;
    uint64_t worthwhile = 1 + step->source->size.positions / POSITIONS_FOR_A_THREAD;
    int threads = worthwhile < PARALLEL_MAX_THREADS ? (int)worthwhile : PARALLEL_MAX_THREADS;
    for (struct pegs_builder *each = counter->builders; each < counter->builders + threads;
         each++) {
        if (!each->cores && !pegs_builder_open(each, counter->split, counter->work)) {
            return false;
        }
    }
    struct parallel_job job = {build_block, step, step->next->rims.count, BLOCKS_IN_A_BATCH,
                               threads};
    bool built = parallel_run(job, counter->work);
    for (int i = 0; i < threads; i++) {
        pegs_total *ended = &step->next->ended;
        built &= !__builtin_add_overflow(*ended, counter->builders[i].ended, ended);
        counter->builders[i].ended = 0;
    }
    return built;
}

bool pegs_layer_start(struct pegs_counter *counter, pegs_position start, pegs_total ways,
                      struct pegs_layer *layer) {
    const struct pegs_split *split = counter->split;
    pegs_core core = pegs_split_core(split, start);
    struct pegs_builder builder = {.count = 1, .cores = &core, .ways = &ways};
    int digits = pegs_builder_digits(&builder);
    layer->size = (struct pegs_layer_size){1, pegs_block_bytes(1, digits)};
    layer->blocks = work_alloc(counter->work, 1, sizeof(struct pegs_block *));
    if (!layer->blocks || !pegs_set_reserve(&layer->rims, 1, counter->work)) {
        return false;
    }
    pegs_set_add(&layer->rims, start & split->rim);
    layer->blocks[0] = pegs_arena_take(&layer->arena, layer->size.bytes, counter->work);
    return layer->blocks[0] && pegs_block_fill(layer->blocks[0], &builder, digits, split,
                                               start & split->rim, &layer->ended);
}

bool pegs_layer_advance(struct pegs_counter *counter, const struct pegs_layer *source,
                        struct pegs_layer_size limit, struct pegs_layer *next) {
    pegs_set_clear(&next->rims);
    pegs_arena_reset(&next->arena);
    work_free(counter->work, next->blocks);
    *next = (struct pegs_layer){.rims = next->rims, .arena = next->arena};
    struct step step = {
        .counter = counter,
        .source = source,
        .next = next,
        .limit = limit,
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
    bool built = plan(&step) && build(&step);
    work_free(counter->work, step.links);
    work_free(counter->work, step.last_links);
    return built;
}

/* The start is symmetric, so all images of a position are reached in equally many ways. The layer
 * may hold those ways under any of the images, so they are summed and shared out again. */
pegs_total pegs_layer_ways(const struct pegs_split *split, const struct pegs_layer *layer,
                           pegs_position position) {
    struct pegs_images images = pegs_images_of(&split->symmetries, position);
    pegs_total sum = 0;
    unsigned distinct = 0;
    for (int i = 0; i < split->symmetries.count; i++) {
        int first = 0;
        while (images.in[first] != images.in[i]) {
            first++;
        }
        int number = pegs_set_find(&layer->rims, images.in[i] & split->rim);
        if (first == i && number != PEGS_NOT_IN_SET) {
            sum += pegs_block_ways(layer->blocks[number], pegs_split_core(split, images.in[i]));
        }
        distinct += first == i;
    }
    return distinct > 1 ? sum / distinct : sum;
}

void pegs_layer_free(struct pegs_layer *layer, struct work *work) {
    pegs_set_free(&layer->rims, work);
    pegs_arena_free(&layer->arena, work);
    work_free(work, layer->blocks);
}

#include "server/api/batch/queue.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum {
    /* Of the rows that wait for a thread. Reading stops at the first, and resumes at the second. */
    FULL_BYTES = 2 << 20,
    LOW_BYTES = 1 << 20,
    NICENESS = 10, /* as low as the workers of long searches */
    IDLE_SECONDS = 1,
};

/* A row that a thread is grading. */
struct row_in_hand {
    LIST_ENTRY(row_in_hand) link;
    struct call check;
};

struct row_queue {
    const struct service *service;
    struct work work;
    struct row_settings settings;
    struct buffer default_values;

    /* The rest is guarded by the graders' lock. */
    struct call *call; /* NULL once the queue is closed */
    enum { AWAITS_NOTHING, AWAITS_ROOM, AWAITS_GRADES } awaited;
    struct batch_row *first, *last, *first_waiting;
    size_t waiting_bytes;
    LIST_HEAD(, row_in_hand) in_hand;
    TAILQ_ENTRY(row_queue) turn; /* listed while a row waits */
};

static struct {
    pthread_mutex_t lock;
    pthread_cond_t row_added, thread_ended;
    TAILQ_HEAD(, row_queue) turns;
    int threads, idle_threads;
    bool draining;
} graders = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER,
             .turns = TAILQ_HEAD_INITIALIZER(graders.turns)};

static void free_queue(struct row_queue *queue) {
    while (queue->first) {
        struct batch_row *row = queue->first;
        queue->first = row->next;
        buffer_clear(&row->text);
        work_free(&queue->work, row);
    }
    buffer_clear(&queue->default_values);
    free(queue);
}

struct row_queue *row_queue_new(struct call *call, const struct row_settings *settings) {
    struct row_queue *queue = calloc(1, sizeof *queue);
    if (!queue) {
        work_fail(&call->work, WORK_BUSY);
        return NULL;
    }
    *queue = (struct row_queue){.service = call->service,
                                .work = {.pool = call->service->pool},
                                .settings = *settings,
                                .default_values = {.work = &queue->work},
                                .call = call};
    params_copy_values(&queue->settings.defaults, &queue->default_values);
    return queue;
}

struct work *row_queue_work(struct row_queue *queue) {
    return &queue->work;
}

static size_t bytes_of(const struct batch_row *row) {
    return sizeof *row + row->text.capacity;
}

static bool is_graded(const struct row_queue *queue) {
    return !queue->first_waiting && LIST_EMPTY(&queue->in_hand);
}

static void wake_if_due(struct row_queue *queue) {
    if ((queue->awaited == AWAITS_ROOM && queue->waiting_bytes <= LOW_BYTES) ||
        (queue->awaited == AWAITS_GRADES && is_graded(queue))) {
        queue->awaited = AWAITS_NOTHING;
        call_wake(queue->call);
    }
}

static struct batch_row *take_row(struct row_queue *queue) {
    struct batch_row *row = queue->first_waiting;
    queue->first_waiting = row->next;
    queue->waiting_bytes -= bytes_of(row);
    TAILQ_REMOVE(&graders.turns, queue, turn);
    if (queue->first_waiting) {
        TAILQ_INSERT_TAIL(&graders.turns, queue, turn);
    }
    return row;
}

/* Called with the lock held, which it releases meanwhile. */
static void grade_next_row(struct row_queue *queue) {
    struct batch_row *row = take_row(queue);
    struct row_in_hand hand;
    call_begin(&hand.check, queue->service);
    LIST_INSERT_HEAD(&queue->in_hand, &hand, link);
    wake_if_due(queue);
    pthread_mutex_unlock(&graders.lock);

    row_grade(row, &hand.check, &queue->settings);
    call_end(&hand.check);

    pthread_mutex_lock(&graders.lock);
    LIST_REMOVE(&hand, link);
    wake_if_due(queue);
    if (!queue->call && LIST_EMPTY(&queue->in_hand)) {
        pthread_mutex_unlock(&graders.lock);
        free_queue(queue);
        pthread_mutex_lock(&graders.lock);
    }
}

static bool wait_for_row(void) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += IDLE_SECONDS;
    graders.idle_threads++;
    for (int timed_out = 0; TAILQ_EMPTY(&graders.turns) && !graders.draining && !timed_out;) {
        timed_out = pthread_cond_timedwait(&graders.row_added, &graders.lock, &until);
    }
    graders.idle_threads--;
    return !TAILQ_EMPTY(&graders.turns);
}

static void *run_grader(void *unused) {
    id_t self = (id_t)gettid();
    setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + NICENESS);
    pthread_mutex_lock(&graders.lock);
    while (!TAILQ_EMPTY(&graders.turns) || wait_for_row()) {
        grade_next_row(TAILQ_FIRST(&graders.turns));
    }
    graders.threads--;
    pthread_cond_broadcast(&graders.thread_ended);
    pthread_mutex_unlock(&graders.lock);
    return unused;
}

/* False if there is no thread, and none can be started. */
static bool call_grader(int most_threads) {
    pthread_t thread;
    if (graders.idle_threads > 0) {
        pthread_cond_signal(&graders.row_added);
    }
    if (graders.threads < most_threads && pthread_create(&thread, NULL, run_grader, NULL) == 0) {
        pthread_detach(thread);
        graders.threads++;
    }
    return graders.threads > 0;
}

void row_queue_add(struct row_queue *queue, struct batch_row *row) {
    pthread_mutex_lock(&graders.lock);
    *(queue->last ? &queue->last->next : &queue->first) = row;
    queue->last = row;
    queue->waiting_bytes += bytes_of(row);
    if (!queue->first_waiting) {
        queue->first_waiting = row;
        TAILQ_INSERT_TAIL(&graders.turns, queue, turn);
    }
    if (!call_grader(queue->service->threads)) {
        work_fail(&queue->work, WORK_BUSY);
    }
    pthread_mutex_unlock(&graders.lock);
}

bool row_queue_has_room(struct row_queue *queue) {
    pthread_mutex_lock(&graders.lock);
    bool has_room = queue->waiting_bytes < FULL_BYTES;
    queue->awaited = has_room ? queue->awaited : AWAITS_ROOM;
    pthread_mutex_unlock(&graders.lock);
    return has_room;
}

bool row_queue_is_graded(struct row_queue *queue) {
    pthread_mutex_lock(&graders.lock);
    bool graded = is_graded(queue);
    queue->awaited = graded ? AWAITS_NOTHING : AWAITS_GRADES;
    pthread_mutex_unlock(&graders.lock);
    return graded;
}

const struct batch_row *row_queue_rows(const struct row_queue *queue) {
    return queue->first;
}

void row_queue_close(struct row_queue *queue) {
    if (!queue) {
        return;
    }
    pthread_mutex_lock(&graders.lock);
    if (queue->first_waiting) {
        TAILQ_REMOVE(&graders.turns, queue, turn);
    }
    queue->call = NULL;
    queue->awaited = AWAITS_NOTHING;
    struct row_in_hand *hand = NULL;
    LIST_FOREACH (hand, &queue->in_hand, link) {
        work_cancel(&hand->check.work);
    }
    bool is_last_user = LIST_EMPTY(&queue->in_hand);
    pthread_mutex_unlock(&graders.lock);
    if (is_last_user) {
        free_queue(queue);
    }
}

void row_queues_drain(void) {
    pthread_mutex_lock(&graders.lock);
    graders.draining = true;
    pthread_cond_broadcast(&graders.row_added);
    while (graders.threads > 0) {
        pthread_cond_wait(&graders.thread_ended, &graders.lock);
    }
    graders.draining = false;
    pthread_mutex_unlock(&graders.lock);
}

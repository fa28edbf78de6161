#include "server/api/batch/queue.h"

#include "server/api/priority.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <time.h>

enum {
    /* Reading pauses when the rows that wait for a thread reach FULL_BYTES, and resumes when they
     * have fallen to LOW_BYTES. */
    FULL_BYTES = 2 << 20,
    LOW_BYTES = 1 << 20,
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
    struct batch_row *first, *last;
    struct batch_row *first_waiting, *first_retry;
    size_t waiting_bytes;
    uint64_t graded_bytes, nanoseconds_used;
    LIST_HEAD(, row_in_hand) in_hand;
    int in_hand_count, most_in_hand;
    LIST_ENTRY(row_queue) link;
};

static struct {
    pthread_mutex_t lock;
    pthread_cond_t row_added, thread_ended;
    LIST_HEAD(, row_queue) queues; /* the open ones */
    int threads;
    bool draining;
} graders = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
             .thread_ended = PTHREAD_COND_INITIALIZER};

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
                                .call = call,
                                .most_in_hand = call->service->threads};
    params_copy_values(&queue->settings.defaults, &queue->default_values);
    pthread_mutex_lock(&graders.lock);
    LIST_INSERT_HEAD(&graders.queues, queue, link);
    pthread_mutex_unlock(&graders.lock);
    return queue;
}

struct work *row_queue_work(struct row_queue *queue) {
    return &queue->work;
}

static size_t bytes_of(const struct batch_row *row) {
    return sizeof *row + row->text.capacity;
}

static bool has_overflowed(const struct row_queue *queue) {
    return queue->service->max_response && queue->graded_bytes > queue->service->max_response;
}

/* Once the batch is void, its remaining rows are not worth grading. */
static bool is_void(const struct row_queue *queue) {
    return has_overflowed(queue) || work_failed(&queue->work) || !queue->call ||
           work_failed(&queue->call->work);
}

static bool has_waiting_row(const struct row_queue *queue) {
    return (queue->first_waiting || queue->first_retry) && !is_void(queue);
}

static bool is_graded(const struct row_queue *queue) {
    return !has_waiting_row(queue) && queue->in_hand_count == 0;
}

static void wake_if_due(struct row_queue *queue) {
    if ((queue->awaited == AWAITS_ROOM && (queue->waiting_bytes <= LOW_BYTES || is_void(queue))) ||
        (queue->awaited == AWAITS_GRADES && is_graded(queue))) {
        queue->awaited = AWAITS_NOTHING;
        call_wake(queue->call);
    }
}

/* The queue whose row should be graded next, or NULL. */
static struct row_queue *choose_queue(void) {
    struct row_queue *chosen = NULL;
    struct row_queue *queue = NULL;
    LIST_FOREACH (queue, &graders.queues, link) {
        if (has_waiting_row(queue) && queue->in_hand_count < queue->most_in_hand &&
            (!chosen || queue->nanoseconds_used < chosen->nanoseconds_used)) {
            chosen = queue;
        }
    }
    return chosen;
}

static struct batch_row *take_row(struct row_queue *queue) {
    struct batch_row *row = queue->first_retry ? queue->first_retry : queue->first_waiting;
    if (queue->first_retry) {
        queue->first_retry = row->next_retry;
    } else {
        queue->first_waiting = row->next;
        queue->waiting_bytes -= bytes_of(row);
    }
    return row;
}

static uint64_t nanoseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

/* Called with the lock held, which it releases meanwhile. */
static void grade_next_row(struct row_queue *queue) {
    struct batch_row *row = take_row(queue);
    bool has_company = queue->most_in_hand > 1;
    struct row_in_hand hand;
    call_begin(&hand.check, queue->service);
    LIST_INSERT_HEAD(&queue->in_hand, &hand, link);
    queue->in_hand_count++;
    wake_if_due(queue);
    pthread_mutex_unlock(&graders.lock);

    uint64_t began = nanoseconds_now();
    bool is_done = row_grade(row, &hand.check, &queue->settings, has_company);
    call_end(&hand.check);
    uint64_t ended = nanoseconds_now();

    pthread_mutex_lock(&graders.lock);
    LIST_REMOVE(&hand, link);
    queue->in_hand_count--;
    queue->nanoseconds_used += ended - began;
    if (is_done) {
        queue->graded_bytes += row->text.length;
    } else {
        queue->most_in_hand = 1;
        row->next_retry = queue->first_retry;
        queue->first_retry = row;
    }
    wake_if_due(queue);
    if (!queue->call && queue->in_hand_count == 0) {
        pthread_mutex_unlock(&graders.lock);
        free_queue(queue);
        pthread_mutex_lock(&graders.lock);
    }
}

/* NULL if no row has come for a while. */
static struct row_queue *wait_for_queue(void) {
    struct row_queue *queue = choose_queue();
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += IDLE_SECONDS;
    for (int timed_out = 0; !queue && !graders.draining && !timed_out; queue = choose_queue()) {
        timed_out = pthread_cond_timedwait(&graders.row_added, &graders.lock, &until);
    }
    return queue;
}

static void *run_grader(void *unused) {
    priority_lower(NICENESS_LONG);
    pthread_mutex_lock(&graders.lock);
    for (struct row_queue *queue = NULL; (queue = wait_for_queue());) {
        grade_next_row(queue);
    }
    graders.threads--;
    pthread_cond_broadcast(&graders.thread_ended);
    pthread_mutex_unlock(&graders.lock);
    return unused;
}

/* Finds a thread for the queue's new row, unless the queue has all that it may use. False if there
 * is no thread at all, and none can be started. */
static bool find_grader(const struct row_queue *queue) {
    pthread_t thread;
    if (queue->in_hand_count >= queue->most_in_hand) {
        return true;
    }
    pthread_cond_signal(&graders.row_added);
    if (graders.threads <= queue->service->threads &&
        pthread_create(&thread, NULL, run_grader, NULL) == 0) {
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
    queue->first_waiting = queue->first_waiting ? queue->first_waiting : row;
    if (!find_grader(queue)) {
        work_fail(&queue->work, WORK_BUSY);
    }
    pthread_mutex_unlock(&graders.lock);
}

bool row_queue_has_room(struct row_queue *queue) {
    pthread_mutex_lock(&graders.lock);
    bool has_room = queue->waiting_bytes < FULL_BYTES || is_void(queue);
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

bool row_queue_has_overflowed(struct row_queue *queue) {
    pthread_mutex_lock(&graders.lock);
    bool overflowed = has_overflowed(queue);
    pthread_mutex_unlock(&graders.lock);
    return overflowed;
}

const struct batch_row *row_queue_rows(const struct row_queue *queue) {
    return queue->first;
}

void row_queue_close(struct row_queue *queue) {
    if (!queue) {
        return;
    }
    pthread_mutex_lock(&graders.lock);
    LIST_REMOVE(queue, link);
    queue->call = NULL;
    queue->awaited = AWAITS_NOTHING;
    struct row_in_hand *hand = NULL;
    LIST_FOREACH (hand, &queue->in_hand, link) {
        work_cancel(&hand->check.work);
    }
    bool is_last_user = queue->in_hand_count == 0;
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

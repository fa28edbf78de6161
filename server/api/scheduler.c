#include "server/api/scheduler.h"

#include "server/api/priority.h"

#include <pthread.h>
#include <unistd.h>

TAILQ_HEAD(jobs, job);

static struct queue_state {
    const char *name;
    enum niceness niceness;
    size_t most_running;
    size_t most_waiting_for_each; /* of those that may run */
    struct jobs jobs;             /* waiting or running, in the order in which they came */
    size_t waiting, running;
} queues[QUEUE_COUNT] = {
#define NO_JOBS(queue) .jobs = TAILQ_HEAD_INITIALIZER(queues[queue].jobs)
    [QUEUE_LIGHT] = {"light", NICENESS_LIGHT, 8, UINT16_MAX, NO_JOBS(QUEUE_LIGHT)},
    [QUEUE_QUICK] = {"quick", NICENESS_QUICK, 32, 8, NO_JOBS(QUEUE_QUICK)},
    [QUEUE_FULL] = {"full", NICENESS_LONG, 8, 2, NO_JOBS(QUEUE_FULL)},
    [QUEUE_BODY] = {"body", NICENESS_LONG, 32, 8, NO_JOBS(QUEUE_BODY)},
};

static struct {
    pthread_mutex_t lock; /* guards the queues too */
    pthread_cond_t thread_ended;
    size_t extra_running; /* in each queue */
    size_t threads;
    bool is_draining;
} scheduler = {PTHREAD_MUTEX_INITIALIZER, .thread_ended = PTHREAD_COND_INITIALIZER};

/* A thread. When its job ends it takes another that waits, if its priority suits that one. */
struct worker {
    pid_t id;
    enum niceness niceness;
};

void scheduler_configure(size_t threads) {
    scheduler.extra_running = threads;
}

static size_t most_running(const struct queue_state *queue) {
    return queue->most_running + scheduler.extra_running;
}

static void append(struct job *job) {
    TAILQ_INSERT_TAIL(&queues[job->queue].jobs, job, link);
    queues[job->queue].waiting++;
}

static void take_out(struct job *job) {
    struct queue_state *queue = &queues[job->queue];
    TAILQ_REMOVE(&queue->jobs, job, link);
    (*(job->is_running ? &queue->running : &queue->waiting))--;
    job->is_running = false;
    job->worker = NULL;
}

static void mark_running(struct job *job) {
    job->is_running = true;
    queues[job->queue].waiting--;
    queues[job->queue].running++;
}

/* Whether a job that has failed is still giving its memory back. */
static bool is_any_job_unwinding(void) {
    struct job *job = NULL;
    for (struct queue_state *queue = queues; queue < queues + QUEUE_COUNT; queue++) {
        TAILQ_FOREACH (job, &queue->jobs, link) {
            if (job->is_running && work_failed(job->work)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_ready(const struct job *job) {
    return !job->is_running &&
           (!job->lacked_memory ||
            (job == TAILQ_FIRST(&queues[job->queue].jobs) && !is_any_job_unwinding()));
}

/* The job that should run next, or NULL. Expendable ones come last. */
static struct job *next_job(const struct queue_state *queue) {
    struct job *expendable = NULL;
    struct job *job = NULL;
    if (!queue->waiting || queue->running >= most_running(queue)) {
        return NULL;
    }
    TAILQ_FOREACH (job, &queue->jobs, link) {
        if (is_ready(job) && !job->work->is_expendable) {
            return job;
        }
        expendable = !expendable && is_ready(job) ? job : expendable;
    }
    return expendable;
}

static void *run_jobs(void *first);

/* A job whose thread is refused goes on waiting. */
static void start_threads(const struct queue_state *queue) {
    pthread_t thread;
    for (struct job *job = NULL;
         (job = next_job(queue)) && pthread_create(&thread, NULL, run_jobs, job) == 0;) {
        pthread_detach(thread);
        scheduler.threads++;
        mark_running(job);
    }
}

static void cancel_expendable_jobs(void) {
    struct job *job = NULL;
    for (struct queue_state *queue = queues; queue < queues + QUEUE_COUNT; queue++) {
        TAILQ_FOREACH (job, &queue->jobs, link) {
            if (job->work->is_expendable) {
                work_cancel(job->work);
            }
        }
    }
}

static enum niceness niceness_of(const struct job *job) {
    return job->work->is_expendable ? NICENESS_EXPENDABLE : queues[job->queue].niceness;
}

static void put_back(struct job *job, enum job_outcome outcome) {
    job->queue = outcome == JOB_GOES_ON_AS_FULL ? QUEUE_FULL : job->queue;
    job->lacked_memory = outcome == JOB_LACKS_MEMORY;
    if (job->lacked_memory && !job->work->is_expendable) {
        cancel_expendable_jobs();
    }
    append(job);
}

/* Takes a job for the worker, or returns NULL. It starts threads for others too, but only where
 * they would not inherit too low a priority. The rest are left to the patrol. */
static struct job *take_next(struct worker *worker) {
    struct job *taken = NULL;
    for (struct queue_state *queue = queues; queue < queues + QUEUE_COUNT; queue++) {
        struct job *job = taken ? NULL : next_job(queue);
        if (job && (niceness_of(job) == worker->niceness || queue->niceness == worker->niceness)) {
            mark_running(job);
            job->worker = worker;
            taken = job;
        }
        if (queue->niceness >= worker->niceness) {
            start_threads(queue);
        }
    }
    return taken;
}

static void *run_jobs(void *first) {
    struct job *job = first;
    struct worker worker = {gettid(), niceness_of(job)};
    priority_lower(worker.id, worker.niceness);
    pthread_mutex_lock(&scheduler.lock);
    for (job->worker = &worker; job; job = take_next(&worker)) {
        pthread_mutex_unlock(&scheduler.lock);
        enum job_outcome outcome = job->run(job);
        pthread_mutex_lock(&scheduler.lock);
        take_out(job);
        if (outcome != JOB_DONE && !work_failed(job->work)) {
            put_back(job, outcome);
        } else {
            pthread_mutex_unlock(&scheduler.lock);
            job->finished(job);
            pthread_mutex_lock(&scheduler.lock);
        }
    }
    scheduler.threads--;
    pthread_cond_broadcast(&scheduler.thread_ended);
    pthread_mutex_unlock(&scheduler.lock);
    return NULL;
}

static bool find_place(const struct queue_state *queue) {
    if (queue->waiting < queue->most_waiting_for_each * most_running(queue)) {
        return true;
    }
    struct job *job = NULL;
    TAILQ_FOREACH (job, &queue->jobs, link) {
        if (!job->is_running && job->work->is_expendable && !work_failed(job->work)) {
            work_cancel(job->work);
            return true;
        }
    }
    return false;
}

bool scheduler_find_place(enum queue queue) {
    pthread_mutex_lock(&scheduler.lock);
    bool found = find_place(&queues[queue]);
    pthread_mutex_unlock(&scheduler.lock);
    return found;
}

bool scheduler_submit(struct job *job) {
    const struct queue_state *queue = &queues[job->queue];
    pthread_mutex_lock(&scheduler.lock);
    bool is_accepted = !scheduler.is_draining && (job->has_waited || find_place(queue));
    if (is_accepted) {
        append(job);
        start_threads(queue);
        is_accepted = job->is_running || queue->running >= most_running(queue);
        if (!is_accepted) {
            take_out(job);
        }
    }
    pthread_mutex_unlock(&scheduler.lock);
    return is_accepted;
}

void scheduler_free_memory(void) {
    pthread_mutex_lock(&scheduler.lock);
    cancel_expendable_jobs();
    pthread_mutex_unlock(&scheduler.lock);
}

/* The jobs that are not expendable, and that wait only because the queue runs all that it may. */
static size_t count_held_up(const struct queue_state *queue) {
    size_t count = 0;
    struct job *job = NULL;
    TAILQ_FOREACH (job, &queue->jobs, link) {
        count += is_ready(job) && !job->work->is_expendable && !work_failed(job->work);
    }
    return queue->running >= most_running(queue) ? count : 0;
}

/* Moves the jobs that have failed while they waited to `dropped`. */
static void patrol_queue(struct queue_state *queue, struct jobs *dropped) {
    size_t held_up = count_held_up(queue);
    for (struct job *job = TAILQ_FIRST(&queue->jobs), *next = NULL; job; job = next) {
        next = TAILQ_NEXT(job, link);
        bool gives_way = held_up && job->is_running && job->work->is_expendable;
        held_up -= gives_way;
        if (gives_way || scheduler.is_draining) {
            work_cancel(job->work);
        }
        if (!job->is_running && work_failed(job->work)) {
            take_out(job);
            TAILQ_INSERT_TAIL(dropped, job, link);
        } else if (job->worker && job->worker->niceness < niceness_of(job)) {
            job->worker->niceness = niceness_of(job);
            priority_lower(job->worker->id, job->worker->niceness);
        }
    }
    start_threads(queue);
}

void scheduler_patrol(void) {
    struct jobs dropped = TAILQ_HEAD_INITIALIZER(dropped);
    pthread_mutex_lock(&scheduler.lock);
    for (struct queue_state *queue = queues; queue < queues + QUEUE_COUNT; queue++) {
        patrol_queue(queue, &dropped);
    }
    pthread_mutex_unlock(&scheduler.lock);
    for (struct job *job = TAILQ_FIRST(&dropped), *next = NULL; job; job = next) {
        next = TAILQ_NEXT(job, link);
        job->finished(job);
    }
}

struct queue_figures scheduler_figures(enum queue queue) {
    pthread_mutex_lock(&scheduler.lock);
    struct queue_figures figures = {queues[queue].name, queues[queue].waiting,
                                    queues[queue].running};
    pthread_mutex_unlock(&scheduler.lock);
    return figures;
}

void scheduler_drain(void) {
    pthread_mutex_lock(&scheduler.lock);
    scheduler.is_draining = true;
    pthread_mutex_unlock(&scheduler.lock);
    scheduler_patrol();
    pthread_mutex_lock(&scheduler.lock);
    while (scheduler.threads > 0) {
        pthread_cond_wait(&scheduler.thread_ended, &scheduler.lock);
    }
    scheduler.is_draining = false;
    pthread_mutex_unlock(&scheduler.lock);
}

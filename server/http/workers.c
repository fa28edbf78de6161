#include "server/http/workers.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

TAILQ_HEAD(jobs, job);

struct workers {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct jobs waiting, running;
    struct workers_figures figures;
    size_t queue_length;
    int niceness;
    bool stopped;
    size_t thread_count;
    pthread_t threads[];
};

/* NULL once the workers have stopped and no job waits. */
static struct job *take_job(struct workers *workers) {
    pthread_mutex_lock(&workers->lock);
    while (TAILQ_EMPTY(&workers->waiting) && !workers->stopped) {
        pthread_cond_wait(&workers->changed, &workers->lock);
    }
    struct job *job = TAILQ_FIRST(&workers->waiting);
    if (job) {
        TAILQ_REMOVE(&workers->waiting, job, link);
        TAILQ_INSERT_TAIL(&workers->running, job, link);
        workers->figures.waiting--;
        workers->figures.running++;
    }
    pthread_mutex_unlock(&workers->lock);
    return job;
}

static void *work_until_stopped(void *context) {
    struct workers *workers = context;
    /* On Linux this is the thread's own priority, and the threads that it starts inherit it. */
    id_t thread = (id_t)gettid();
    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + workers->niceness);
    for (struct job *job = NULL; (job = take_job(workers));) {
        job->run(job);
        pthread_mutex_lock(&workers->lock);
        TAILQ_REMOVE(&workers->running, job, link);
        workers->figures.running--;
        pthread_mutex_unlock(&workers->lock);
        job->finished(job);
    }
    return NULL;
}

struct workers *workers_start(size_t threads, size_t queue_length, int niceness) {
    struct workers *workers = calloc(1, sizeof *workers + threads * sizeof *workers->threads);
    if (!workers) {
        return NULL;
    }
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->changed, NULL);
    TAILQ_INIT(&workers->waiting);
    TAILQ_INIT(&workers->running);
    workers->queue_length = queue_length;
    workers->niceness = niceness;
    for (; workers->thread_count < threads; workers->thread_count++) {
        pthread_t *thread = &workers->threads[workers->thread_count];
        if (pthread_create(thread, NULL, work_until_stopped, workers) != 0) {
            workers_free(workers);
            return NULL;
        }
    }
    return workers;
}

bool workers_submit(struct workers *workers, struct job *job) {
    pthread_mutex_lock(&workers->lock);
    bool accepted = !workers->stopped && workers->figures.waiting < workers->queue_length;
    if (accepted) {
        job->accepted(job);
        TAILQ_INSERT_TAIL(&workers->waiting, job, link);
        workers->figures.waiting++;
        pthread_cond_signal(&workers->changed);
    }
    pthread_mutex_unlock(&workers->lock);
    return accepted;
}

static struct job *take_cancelled_job(struct workers *workers) {
    pthread_mutex_lock(&workers->lock);
    struct job *job = TAILQ_FIRST(&workers->waiting);
    while (job && !work_failed(job->work)) {
        job = TAILQ_NEXT(job, link);
    }
    if (job) {
        TAILQ_REMOVE(&workers->waiting, job, link);
        workers->figures.waiting--;
    }
    pthread_mutex_unlock(&workers->lock);
    return job;
}

void workers_sweep(struct workers *workers) {
    for (struct job *job = NULL; (job = take_cancelled_job(workers));) {
        job->run(job);
        job->finished(job);
    }
}

struct workers_figures workers_figures(struct workers *workers) {
    pthread_mutex_lock(&workers->lock);
    struct workers_figures figures = workers->figures;
    pthread_mutex_unlock(&workers->lock);
    return figures;
}

static void cancel_all(const struct jobs *jobs) {
    for (struct job *job = TAILQ_FIRST(jobs); job; job = TAILQ_NEXT(job, link)) {
        work_fail(job->work, WORK_CANCELLED);
    }
}

void workers_stop(struct workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->stopped = true;
    cancel_all(&workers->waiting);
    cancel_all(&workers->running);
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    while (workers->thread_count) {
        pthread_join(workers->threads[--workers->thread_count], NULL);
    }
}

void workers_free(struct workers *workers) {
    if (workers) {
        workers_stop(workers);
        pthread_cond_destroy(&workers->changed);
        pthread_mutex_destroy(&workers->lock);
        free(workers);
    }
}

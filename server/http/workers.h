/* A fixed number of threads behind a bounded queue. Safe from any thread. */
#pragma once

#include "solver/work.h"

#include <sys/queue.h>

struct job {
    struct work *work; /* failing it is how a job is cancelled */
    /* Called as the job is accepted, before it can run. */
    void (*accepted)(struct job *job);
    /* Called once, on any thread; if the work has failed it must return quickly. */
    void (*run)(struct job *job);
    /* Called after `run`, when the workers no longer hold the job. */
    void (*finished)(struct job *job);
    TAILQ_ENTRY(job) link;
};

struct workers_figures {
    size_t waiting, running;
};

/* The threads yield to the rest of the daemon by `niceness`. NULL if they cannot start. */
struct workers *workers_start(size_t threads, size_t queue_length, int niceness);

/* False if the queue is full, or the workers have stopped. */
bool workers_submit(struct workers *workers, struct job *job);

/* Finishes the waiting jobs that were cancelled, which frees their places. */
void workers_sweep(struct workers *workers);

struct workers_figures workers_figures(struct workers *workers);

/* Cancels every job, and returns when all have finished. */
void workers_stop(struct workers *workers);

void workers_free(struct workers *workers);

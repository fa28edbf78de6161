/* Shares numbered tasks among the calling thread and some that are started to help it. */
#pragma once

#include "solver/work.h"

enum { PARALLEL_MAX_THREADS = 32 };

struct parallel_job {
    /* Does one task. Threads are numbered from 0. False keeps any more from being taken. */
    bool (*run)(void *context, int thread, int task);
    void *context;
    int task_count;
    int batch;        /* tasks that a thread takes at a time, always the lowest that are left */
    int most_threads; /* that are worth starting, up to PARALLEL_MAX_THREADS */
};

/* Uses no more threads than the work may. Where one cannot be started, the others do its share.
 * False if a task returned false or the work failed, and some tasks may then be left undone. */
bool parallel_run(struct parallel_job job, const struct work *work);

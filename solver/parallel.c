#include "solver/parallel.h"

#include <pthread.h>

struct team {
    struct parallel_job job;
    const struct work *work;
    atomic_int threads, tasks_taken;
    atomic_bool stopped;
};

static void *take_tasks(void *argument) {
    struct team *team = argument;
    const struct parallel_job job = team->job;
    int thread = team->threads++;
    for (int first; !team->stopped && !work_failed(team->work) &&
                    (first = atomic_fetch_add(&team->tasks_taken, job.batch)) < job.task_count;) {
        for (int task = first; task < first + job.batch && task < job.task_count; task++) {
            if (!job.run(job.context, thread, task)) {
                team->stopped = true;
                return NULL;
            }
        }
    }
    return NULL;
}

bool parallel_run(struct parallel_job job, const struct work *work) {
    struct team team = {job, .work = work};
    pthread_t helpers[PARALLEL_MAX_THREADS];
    int started = 0;
    while (started + 1 < job.most_threads && started + 1 < work->threads &&
           pthread_create(&helpers[started], NULL, take_tasks, &team) == 0) {
        started++;
    }
    take_tasks(&team);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
    return !team.stopped && !work_failed(work);
}

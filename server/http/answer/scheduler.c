#include "server/http/answer/scheduler.h"

#include "server/api/priority.h"
#include "server/http/clock.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    TRIAL_MEMORY_SHARE = 16, /* a trial may hold the pool's limit divided by this */
    /* A body ranks as if it had come later by a microsecond for every so many bytes. So a small one
     * passes a large one, but not for ever. */
    BODY_BYTES_A_MICROSECOND = 4,
};

static const struct policy {
    const char *name;
    size_t cpus_per_thread; /* a full search runs on many threads by itself */
    size_t longest_queue;
    enum niceness niceness;
    enum lane trial_lane;
    uint64_t trial_time; /* 0 for no trials */
} policies[LANE_COUNT] = {
    [LANE_LIGHT] = {"light", 1, SIZE_MAX, .niceness = NICENESS_LIGHT},
    [LANE_QUICK] = {"quick", 1, 256, NICENESS_QUICK, LANE_LIGHT, 50 * MILLISECOND},
    [LANE_FULL] = {"full", 4, 16, NICENESS_LONG, LANE_QUICK, 300 * MILLISECOND},
    [LANE_BODY] = {"body", 1, 256, .niceness = NICENESS_LONG},
};

TAILQ_HEAD(jobs, job);

struct lane_state {
    struct scheduler *scheduler;
    pthread_cond_t has_work;
    struct jobs jobs; /* waiting or running, by rank */
    size_t threads, job_count;
    size_t running; /* of its own jobs, on its own threads */
    size_t trials;  /* of other lanes' jobs, on its threads */
};

struct scheduler {
    pthread_mutex_t lock;
    struct lane_state lanes[LANE_COUNT];
    bool stopped;
    size_t thread_count;
    pthread_t threads[];
};

/* The first job that the lane's own threads are not about to take, and that may have a trial. */
static struct job *job_for_trial(const struct lane_state *lane) {
    size_t idle_threads = lane->threads - lane->running - lane->trials;
    size_t waiting = 0;
    struct job *job = TAILQ_FIRST(&lane->jobs);
    while (job && (job->running || ++waiting <= idle_threads || !job->may_be_tried)) {
        job = TAILQ_NEXT(job, link);
    }
    return job;
}

static struct job *start_trial(struct scheduler *scheduler, enum lane host) {
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const struct policy *policy = &policies[lane];
        bool is_hosted = policy->trial_time && policy->trial_lane == host;
        struct job *job = is_hosted ? job_for_trial(&scheduler->lanes[lane]) : NULL;
        if (job) {
            job->may_be_tried = false;
            job->trial_end = clock_now() + policy->trial_time;
            job->work->trial_bytes = job->work->pool->limit / TRIAL_MEMORY_SHARE;
            scheduler->lanes[host].trials++;
            return job;
        }
    }
    return NULL;
}

static struct job *start_own_job(struct lane_state *lane) {
    struct job *job = TAILQ_FIRST(&lane->jobs);
    while (job && job->running) {
        job = TAILQ_NEXT(job, link);
    }
    lane->running += job != NULL;
    return job;
}

/* Wakes a thread for the lane's waiting jobs, and one for a trial if they outnumber its own. */
static void offer_jobs(struct scheduler *scheduler, enum lane lane) {
    struct lane_state *state = &scheduler->lanes[lane];
    if (state->job_count > state->running) {
        pthread_cond_signal(&state->has_work);
    }
    if (policies[lane].trial_time && job_for_trial(state)) {
        pthread_cond_signal(&scheduler->lanes[policies[lane].trial_lane].has_work);
    }
}

/* NULL once the scheduler has stopped. */
static struct job *take_job(struct scheduler *scheduler, enum lane lane) {
    struct job *job = NULL;
    pthread_mutex_lock(&scheduler->lock);
    while (!scheduler->stopped && !(job = start_own_job(&scheduler->lanes[lane])) &&
           !(job = start_trial(scheduler, lane))) {
        pthread_cond_wait(&scheduler->lanes[lane].has_work, &scheduler->lock);
    }
    if (job) {
        job->running = true;
        offer_jobs(scheduler, job->lane);
    }
    pthread_mutex_unlock(&scheduler->lock);
    return job;
}

static void remove_job(struct scheduler *scheduler, struct job *job) {
    TAILQ_REMOVE(&scheduler->lanes[job->lane].jobs, job, link);
    scheduler->lanes[job->lane].job_count--;
}

/* True if the trial was stopped. After this it cannot be. */
static bool end_trial(struct scheduler *scheduler, struct job *job) {
    pthread_mutex_lock(&scheduler->lock);
    job->trial_end = 0;
    job->work->trial_bytes = 0;
    pthread_mutex_unlock(&scheduler->lock);
    return work_recover(job->work, WORK_PREEMPTED);
}

static void run_job(struct scheduler *scheduler, enum lane lane, struct job *job) {
    bool is_trial = job->lane != lane;
    job->run(job);
    bool must_repeat = is_trial && end_trial(scheduler, job);
    if (must_repeat) {
        job->undo(job);
    }
    pthread_mutex_lock(&scheduler->lock);
    scheduler->lanes[lane].trials -= is_trial;
    scheduler->lanes[lane].running -= !is_trial;
    job->running = false;
    if (must_repeat) {
        offer_jobs(scheduler, job->lane);
    } else {
        remove_job(scheduler, job);
    }
    pthread_mutex_unlock(&scheduler->lock);
    if (!must_repeat) {
        job->finished(job);
    }
}

static void *work_until_stopped(void *context) {
    struct lane_state *state = context;
    struct scheduler *scheduler = state->scheduler;
    enum lane lane = (enum lane)(state - scheduler->lanes);
    priority_lower(policies[lane].niceness);
    for (struct job *job = NULL; (job = take_job(scheduler, lane));) {
        run_job(scheduler, lane, job);
    }
    return NULL;
}

struct scheduler *scheduler_start(size_t threads) {
    struct scheduler *scheduler =
        calloc(1, sizeof *scheduler + LANE_COUNT * threads * sizeof *scheduler->threads);
    if (!scheduler) {
        return NULL;
    }
    pthread_mutex_init(&scheduler->lock, NULL);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        struct lane_state *state = &scheduler->lanes[lane];
        state->scheduler = scheduler;
        state->threads = (threads - 1) / policies[lane].cpus_per_thread + 1;
        pthread_cond_init(&state->has_work, NULL);
        TAILQ_INIT(&state->jobs);
    }
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        for (size_t i = 0; i < scheduler->lanes[lane].threads; i++, scheduler->thread_count++) {
            if (pthread_create(&scheduler->threads[scheduler->thread_count], NULL,
                               work_until_stopped, &scheduler->lanes[lane]) != 0) {
                scheduler_free(scheduler);
                return NULL;
            }
        }
    }
    return scheduler;
}

static void insert_by_rank(struct jobs *jobs, struct job *job) {
    struct job *before = TAILQ_LAST(jobs, jobs);
    while (before && before->rank > job->rank) {
        before = TAILQ_PREV(before, jobs, link);
    }
    if (before) {
        TAILQ_INSERT_AFTER(jobs, before, job, link);
    } else {
        TAILQ_INSERT_HEAD(jobs, job, link);
    }
}

bool scheduler_submit(struct scheduler *scheduler, struct job *job) {
    struct lane_state *lane = &scheduler->lanes[job->lane];
    job->rank = clock_now() + job->body_bytes / BODY_BYTES_A_MICROSECOND;
    pthread_mutex_lock(&scheduler->lock);
    bool accepted =
        !scheduler->stopped && lane->job_count - lane->running < policies[job->lane].longest_queue;
    if (accepted) {
        insert_by_rank(&lane->jobs, job);
        lane->job_count++;
        offer_jobs(scheduler, job->lane);
    }
    pthread_mutex_unlock(&scheduler->lock);
    return accepted;
}

/* Moves the job to `dropped` if it is not running and its work has failed. */
static void inspect_job(struct scheduler *scheduler, struct job *job, uint64_t now,
                        struct jobs *dropped) {
    if (scheduler->stopped) {
        work_cancel(job->work);
    } else if (job->trial_end && now >= job->trial_end) {
        work_fail(job->work, WORK_PREEMPTED);
    }
    if (!job->running && work_failed(job->work)) {
        remove_job(scheduler, job);
        TAILQ_INSERT_TAIL(dropped, job, link);
    }
}

void scheduler_patrol(struct scheduler *scheduler, uint64_t now) {
    struct jobs dropped = TAILQ_HEAD_INITIALIZER(dropped);
    struct job *next = NULL;
    pthread_mutex_lock(&scheduler->lock);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        for (struct job *job = TAILQ_FIRST(&scheduler->lanes[lane].jobs); job; job = next) {
            next = TAILQ_NEXT(job, link);
            inspect_job(scheduler, job, now, &dropped);
        }
    }
    pthread_mutex_unlock(&scheduler->lock);
    for (struct job *job = TAILQ_FIRST(&dropped); job; job = next) {
        next = TAILQ_NEXT(job, link);
        job->finished(job);
    }
}

struct lane_figures scheduler_figures(struct scheduler *scheduler, enum lane lane) {
    const struct lane_state *state = &scheduler->lanes[lane];
    pthread_mutex_lock(&scheduler->lock);
    struct lane_figures figures = {policies[lane].name, state->job_count - state->running,
                                   state->running};
    pthread_mutex_unlock(&scheduler->lock);
    return figures;
}

void scheduler_stop(struct scheduler *scheduler) {
    pthread_mutex_lock(&scheduler->lock);
    scheduler->stopped = true;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        pthread_cond_broadcast(&scheduler->lanes[lane].has_work);
    }
    pthread_mutex_unlock(&scheduler->lock);
    scheduler_patrol(scheduler, 0);
    while (scheduler->thread_count) {
        pthread_join(scheduler->threads[--scheduler->thread_count], NULL);
    }
    scheduler_patrol(scheduler, 0); /* for a trial that was being undone */
}

void scheduler_free(struct scheduler *scheduler) {
    if (scheduler) {
        scheduler_stop(scheduler);
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            pthread_cond_destroy(&scheduler->lanes[lane].has_work);
        }
        pthread_mutex_destroy(&scheduler->lock);
        free(scheduler);
    }
}

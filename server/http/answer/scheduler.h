/* Runs jobs on worker threads, so that short work passes long work.
 *
 * Each lane has its own threads, queue and priority, so no job waits for one of a costlier lane.
 * But a search's length is not known in advance: a hint of 5 ms has the same budget as one of
 * 500 ms. So a job whose lane is busy gets one trial run in the next cheaper lane, with limited
 * time and memory. If that is not enough, it is stopped and undone, and runs afresh in its own
 * lane, where it has kept its place. Safe from any thread. */
#pragma once

#include "solver/work.h"

#include <sys/queue.h>

enum lane {
    LANE_LIGHT, /* formulas that take milliseconds; and the trials of quick jobs */
    LANE_QUICK, /* searches that take a fraction of a second; and the trials of full jobs */
    LANE_FULL,  /* searches that may take minutes */
    LANE_BODY,  /* large bodies, the smallest first */
    LANE_COUNT,
};

struct job {
    enum lane lane;
    struct work *work; /* cancelling it cancels the job */
    size_t body_bytes;
    bool may_be_tried;
    /* Must return soon after the work fails. */
    void (*run)(struct job *job);
    /* Takes back a trial run that was stopped. */
    void (*undo)(struct job *job);
    /* Called once, on any thread, when the scheduler no longer holds the job. If the work was
     * cancelled, the job may not have run. */
    void (*finished)(struct job *job);

    /* The rest is the scheduler's. */
    bool running;
    uint64_t rank;      /* a lane runs the lowest first */
    uint64_t trial_end; /* 0 outside a trial */
    TAILQ_ENTRY(job) link;
};

struct lane_figures {
    const char *name;
    size_t waiting, running;
};

/* NULL if the threads cannot start. */
struct scheduler *scheduler_start(size_t threads);

/* False if the lane's queue is full, or the scheduler has stopped. */
bool scheduler_submit(struct scheduler *scheduler, struct job *job);

/* Stops the trials whose time is up, and finishes the cancelled jobs that wait. Call it many times
 * a second. */
void scheduler_patrol(struct scheduler *scheduler, uint64_t now);

/* A job on trial counts as waiting in its own lane. */
struct lane_figures scheduler_figures(struct scheduler *scheduler, enum lane lane);

/* Cancels every job, and returns when all have finished. */
void scheduler_stop(struct scheduler *scheduler);

void scheduler_free(struct scheduler *scheduler);

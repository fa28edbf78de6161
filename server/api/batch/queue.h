/* The rows of one batch, and the threads that grade them.
 *
 * All batches share one set of threads, which run at a low priority and apart from the workers that
 * answer other requests. One batch may use a thread for each core, and the set has one thread more.
 * The batch that has had the least time goes first, so a quick batch passes a slow one. The threads
 * start when there are rows and end soon after the last, so an idle daemon has none.
 *
 * Rows that are graded side by side can deny each other memory. From the first time that happens,
 * the batch goes one row at a time, and the rows that were denied are tried again.
 *
 * A queue owns its rows and its memory, and outlives its call until the threads have let go of it.
 * So closing one never waits. */
#pragma once

#include "server/api/batch/row.h"

struct row_queue;

/* Copies the settings. NULL after failing the call's work. */
struct row_queue *row_queue_new(struct call *call, const struct row_settings *settings);

/* To which the rows are charged. If it fails, the batch is void. */
struct work *row_queue_work(struct row_queue *queue);

/* Takes over a row, which was allocated from that work. */
void row_queue_add(struct row_queue *queue, struct batch_row *row);

/* These two say whether the call may go on. If not, call_wake is called when it may. */
bool row_queue_has_room(struct row_queue *queue);
bool row_queue_is_graded(struct row_queue *queue);

/* Whether the graded rows have passed --max-response, which ends the grading. */
bool row_queue_has_overflowed(struct row_queue *queue);

/* The first row, once all are graded. */
const struct batch_row *row_queue_rows(const struct row_queue *queue);

/* Stops the grading, and frees the rows. */
void row_queue_close(struct row_queue *queue);

/* Waits until no thread uses the service any more. Every queue must have been closed. */
void row_queues_drain(void);

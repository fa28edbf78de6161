#include "server/http/monitor/log_writer.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum {
    BATCH_BYTES = 512 << 10,
    USUAL_BYTES = 64 << 10, /* stay resident; a multiple of every page size */
    GATHER_MILLISECONDS = 1,
    STOP_SECONDS = 1,
};

struct batch {
    _Alignas(USUAL_BYTES) char bytes[BATCH_BYTES];
    size_t length;
};

/* Lines are added to one batch while the other is written. */
static struct batch batches[2];

static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
    bool running;
    struct batch *filling;
    _Atomic uint64_t dropped_lines;
} writer = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, .filling = batches};

static void count_as_dropped(struct text lines) {
    for (size_t i = 0; i < lines.length; i++) {
        writer.dropped_lines += lines.bytes[i] == '\n';
    }
}

/* A write of whole lines, up to PIPE_BUF, never mixes with another process's. */
static void write_lines(struct text lines) {
    while (lines.length) {
        size_t most = lines.length < PIPE_BUF ? lines.length : PIPE_BUF;
        const char *last_end = memrchr(lines.bytes, '\n', most);
        ssize_t count = write(STDERR_FILENO, lines.bytes, (size_t)(last_end - lines.bytes) + 1);
        if (count > 0) {
            lines = text_after(lines, (size_t)count);
        } else if (errno == EAGAIN || errno == EINTR) {
            poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, -1);
        } else {
            count_as_dropped(lines);
            return;
        }
    }
}

/* Empty once the writer is stopped and nothing waits. */
static struct batch *take_batch(void) {
    pthread_mutex_lock(&writer.lock);
    while (!writer.filling->length && writer.running) {
        pthread_cond_wait(&writer.changed, &writer.lock);
    }
    struct batch *batch = writer.filling;
    writer.filling = &batches[batch == batches];
    pthread_mutex_unlock(&writer.lock);
    return batch;
}

static void *write_until_stopped(void *unused) {
    for (struct batch *batch = NULL; (batch = take_batch())->length; batch->length = 0) {
        write_lines((struct text){batch->bytes, batch->length});
        if (batch->length > USUAL_BYTES) {
            madvise(batch->bytes + USUAL_BYTES, BATCH_BYTES - USUAL_BYTES, MADV_DONTNEED);
        }
        poll(NULL, 0, GATHER_MILLISECONDS); /* so that a busy daemon need not wake it for each */
    }
    return unused;
}

bool log_writer_start(void) {
    pthread_mutex_lock(&writer.lock);
    bool started = pthread_create(&writer.thread, NULL, write_until_stopped, NULL) == 0;
    writer.running = started;
    pthread_mutex_unlock(&writer.lock);
    return started;
}

void log_writer_add(struct text line) {
    pthread_mutex_lock(&writer.lock);
    struct batch *batch = writer.filling;
    if (line.length <= BATCH_BYTES - batch->length) {
        memcpy(batch->bytes + batch->length, line.bytes, line.length);
        batch->length += line.length;
        pthread_cond_signal(&writer.changed);
    } else {
        writer.dropped_lines++;
    }
    pthread_mutex_unlock(&writer.lock);
}

uint64_t log_writer_dropped_lines(void) {
    return writer.dropped_lines;
}

void log_writer_stop(void) {
    pthread_mutex_lock(&writer.lock);
    bool was_running = writer.running;
    writer.running = false;
    pthread_cond_signal(&writer.changed);
    pthread_mutex_unlock(&writer.lock);
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += STOP_SECONDS;
    if (was_running && pthread_timedjoin_np(writer.thread, NULL, &deadline) != 0) {
        pthread_detach(writer.thread);
    }
}

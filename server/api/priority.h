/* Lets short work take the CPU from long work. */
#pragma once

#include <sys/types.h>

/* How far each kind of thread runs below the event threads, as a nice value. */
enum niceness {
    NICENESS_LIGHT = 4,
    NICENESS_QUICK = 7,
    NICENESS_LONG = 14, /* full searches, large bodies, batches and table builds */
    NICENESS_EXPENDABLE = 19,
};

/* Threads that it starts afterwards inherit the priority, and none can get a higher one back. */
void priority_lower(pid_t thread, enum niceness niceness);

/* Lets short work take the CPU from long work. */
#pragma once

/* How far each kind of thread runs below the event threads, as a nice value. */
enum niceness {
    NICENESS_LIGHT = 4,
    NICENESS_QUICK = 7,
    NICENESS_LONG = 10, /* full searches, large bodies, batches and table builds */
};

/* For the calling thread, and for the threads that it starts. */
void priority_lower(enum niceness niceness);

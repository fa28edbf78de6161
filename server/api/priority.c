#include "server/api/priority.h"

#include <sched.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

/* After each time slice, a thread of low priority waits many times as long. If it holds a lock
 * then, such as the kernel's lock on the memory map, the event threads wait with it. Short slices
 * keep those waits short. Linux ignores the request before 6.12. */
enum { SLICE_NANOSECONDS = 200 * 1000 };

/* sched_setattr(2)'s argument, which glibc declares only from 2.41. */
struct scheduling {
    uint32_t size, policy;
    uint64_t flags;
    int32_t nice;
    uint32_t priority;
    uint64_t runtime, deadline, period;
};

void priority_lower(pid_t thread, enum niceness niceness) {
    int of_process = getpriority(PRIO_PROCESS, (id_t)getpid());
    setpriority(PRIO_PROCESS, (id_t)thread, of_process + (int)niceness);
    struct scheduling sliced = {sizeof sliced, (uint32_t)sched_getscheduler(thread),
                                .nice = getpriority(PRIO_PROCESS, (id_t)thread),
                                .runtime = SLICE_NANOSECONDS};
    syscall(SYS_sched_setattr, thread, &sliced, 0);
}

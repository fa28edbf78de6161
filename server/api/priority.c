#include "server/api/priority.h"

#include <sys/resource.h>
#include <unistd.h>

void priority_lower(pid_t thread, enum niceness niceness) {
    int of_process = getpriority(PRIO_PROCESS, (id_t)getpid());
    setpriority(PRIO_PROCESS, (id_t)thread, of_process + (int)niceness);
}

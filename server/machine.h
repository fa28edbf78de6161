/* What this process may use, which in a container is less than the machine has. */
#pragma once

#include <stdint.h>

struct machine {
    int cpus;
    uint64_t memory; /* UINT64_MAX where it is not known */
};

/* Reads the CPU affinity, the size of the RAM, and the limits of the process's cgroups (v1 or v2)
 * and their parents. `root` is "", or a folder that stands in for the file system. */
struct machine machine_measure(const char *root);

#include "server/http/heap.h"

#include <malloc.h>

enum {
    /* Jobs may far outnumber the cores, but seldom run at once and so can share. */
    ARENAS_PER_THREAD = 4,
    /* An arena keeps up to this much free at its end, and malloc_trim does not return it. Left to
     * itself, glibc would raise the amount as large blocks are freed. */
    KEPT_BYTES = 256 << 10,
    /* Setting that also stops glibc from raising this, whose default is below our usual buffers. */
    MAP_FROM_BYTES = 512 << 10,
};

void heap_configure(int threads) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, ARENAS_PER_THREAD * threads);
    mallopt(M_TRIM_THRESHOLD, KEPT_BYTES);
    mallopt(M_MMAP_THRESHOLD, MAP_FROM_BYTES);
    mallopt(M_MXFAST, 0); /* a small free block left unmerged keeps an arena's end from shrinking */
#else
    (void)threads;
#endif
}

void heap_return_freed_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

/* Keeps glibc's heap from holding on to freed memory, which would count twice once other requests
 * take their share of --max-memory. With another C library these do nothing. */
#pragma once

/* Call it before any thread starts. */
void heap_configure(int threads);

void heap_return_freed_memory(void);

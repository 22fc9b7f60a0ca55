/* Large blocks of memory, and what happens when there is no more. */
#ifndef FODS_BASE_MEMORY_H
#define FODS_BASE_MEMORY_H

#include <stddef.h>

/* Like g_malloc0_n() and g_realloc(). Large blocks get huge pages where the system has them, as a
 * fifth of the time for a large file would otherwise go on page faults. */
void *memory_zeroed(size_t count, size_t size);
void *memory_grow(void *block, size_t size);

/* From now on, running out of memory ends the program with a message and status 1. */
void memory_watch(void);
/* For a handler of SIGABRT, with its errno: ends the program so, if that was the cause. */
void memory_end_if_exhausted(int cause);
/* Holds the process to this many bytes, where the system can, unless it has more already. */
void memory_limit(size_t bytes);
/* Comes before any work on matrices by BLAS or LAPACK. */
void memory_prepare_blas(void);

#endif

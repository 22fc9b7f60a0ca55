/* Blocks that may be large. They get huge pages where the system has them, as a fifth of the time
 * for a large file would otherwise go on page faults. g_free() frees them. */
#ifndef FODS_BASE_MEMORY_H
#define FODS_BASE_MEMORY_H

#include <stddef.h>

/* Like g_malloc0_n() and g_realloc(). */
void *memory_zeroed(size_t count, size_t size);
void *memory_grow(void *block, size_t size);

#endif

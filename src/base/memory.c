#include "base/memory.h"

#include <glib.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LARGE_BLOCK = 4 << 20 };

static void *with_huge_pages(char *block, size_t size)
{
#ifdef MADV_HUGEPAGE
    if (size >= LARGE_BLOCK) {
        size_t offset = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
        madvise(block - offset, size + offset, MADV_HUGEPAGE);
    }
#endif
    return block;
}

void *memory_zeroed(size_t count, size_t size)
{
    return with_huge_pages(g_malloc0_n(count, size), count * size);
}

void *memory_grow(void *block, size_t size)
{
    return with_huge_pages(g_realloc(block, size), size);
}

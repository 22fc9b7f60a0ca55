#include "base/memory.h"

#include <cblas.h>
#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LARGE_BLOCK = 4 << 20, BLAS_WORKSPACE = 130 << 20 };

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

void memory_end_if_exhausted(int cause)
{
    static const char message[] = "out of memory; take a smaller input or smaller parameters, or "
                                  "raise any limit set with ulimit\n";
    if (cause == ENOMEM) {
        G_GNUC_UNUSED ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
        _exit(EXIT_FAILURE);
    }
}

static void on_abort(G_GNUC_UNUSED int number)
{
    memory_end_if_exhausted(errno);
}

/* GMP and GLib's smallest blocks abort when they fail, and the rest of GLib is made to. */
static void on_glib_error(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    if (strstr(message, "allocat")) {
        errno = ENOMEM;
        abort();
    }
    g_log_default_handler(domain, level, message, data);
}

void memory_watch(void)
{
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, NULL);
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = on_abort}, NULL);
}

void memory_limit(size_t bytes)
{
    struct rlimit before;
    if (getrlimit(RLIMIT_DATA, &before) != 0 || before.rlim_cur <= bytes) {
        return;
    }
    setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, before.rlim_max});
    void *more = mmap(NULL, 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (more == MAP_FAILED) {
        setrlimit(RLIMIT_DATA, &before);
    } else {
        munmap(more, 1);
    }
}

/* OpenBLAS asks for its workspace when it first needs it, and if refused asks again for ever. So we
 * ask for as much, give it back, and have OpenBLAS take it at once. It then keeps it. */
void memory_prepare_blas(void)
{
    static bool is_prepared;
    if (!is_prepared) {
        g_free(g_malloc(BLAS_WORKSPACE));
        cblas_dtrsv(CblasColMajor, CblasUpper, CblasNoTrans, CblasUnit, 1, &(double){1}, 1,
                    &(double){1}, 1);
        is_prepared = true;
    }
}

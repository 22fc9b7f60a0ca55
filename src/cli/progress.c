/* A thread of its own draws the line, so that neither readers nor algorithms need to report. */
#include "cli/progress.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, REFRESH_MICROSECONDS = 150000 };

struct Progress {
    Source *source;
    _Atomic uint64_t steps;
    GAsyncQueue *stop;
    GThread *thread;
};

static void wipe_line(void)
{
    static const char wipe[] = "\r\033[K";
    G_GNUC_UNUSED ssize_t written = write(STDERR_FILENO, wipe, sizeof wipe - 1);
}

static void wipe_and_die(int number)
{
    wipe_line();
    raise(number);
}

/* Once the input has been read, the end is not known, and a block moves to and fro. */
static void draw(const Progress *progress, int tick)
{
    double share = progress->source ? source_progress(progress->source) : -1;
    bool is_known = share >= 0 && share < 1;
    int middle = ABS(tick % (2 * BAR_WIDTH) - BAR_WIDTH);
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++) {
        bar[i] = (is_known ? i < share * BAR_WIDTH : ABS(BAR_WIDTH - middle - i) < 2) ? '#' : '.';
    }
    g_autofree char *percent =
        is_known ? g_strdup_printf("%.0f%% read, ", 100 * share) : g_strdup("");
    fprintf(stderr, "\r[%s] %s%" G_GUINT64_FORMAT " steps; Ctrl-C stops\033[K", bar, percent,
            (uint64_t)progress->steps);
}

static void *keep_drawing(void *data)
{
    Progress *progress = data;
    int tick = 0;
    for (; !g_async_queue_timeout_pop(progress->stop,
                                      tick == 0 ? G_USEC_PER_SEC : REFRESH_MICROSECONDS);
         tick++) {
        draw(progress, tick);
    }
    if (tick > 0) {
        wipe_line();
    }
    return NULL;
}

Progress *progress_start(Source *source)
{
    if (!isatty(STDERR_FILENO)) {
        return NULL;
    }
    Progress *progress = g_new0(Progress, 1);
    progress->source = source ? source_ref(source) : NULL;
    progress->stop = g_async_queue_new();
    progress->thread = g_thread_new("progress", keep_drawing, progress);
    sigaction(SIGINT,
              &(struct sigaction){.sa_handler = wipe_and_die, .sa_flags = (int)SA_RESETHAND}, NULL);
    return progress;
}

void progress_set_steps(Progress *progress, uint64_t steps)
{
    if (progress) {
        progress->steps = steps;
    }
}

void progress_stop(Progress *progress)
{
    if (progress) {
        g_async_queue_push(progress->stop, progress);
        g_thread_join(progress->thread);
        g_async_queue_unref(progress->stop);
        g_clear_pointer(&progress->source, source_unref);
        g_free(progress);
    }
}

/* Measures the real program on a pseudo-terminal: the first screen, keys, frames, rest and memory.
 * With arguments, it measures the keys of that one command instead, such as: lab svm big.csv */
#include "lesson/course.h"
#include "support/pty.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 140, HEIGHT = 40, STARTS = 40, MOST_TURNS = 400, WATCH_MILLISECONDS = 3000 };

enum { MEMORY_TARGET = 16 * 1024 }; /* in kilobytes */

typedef struct {
    GArray *times; /* in milliseconds */
    double worst;
    char *worst_place;
} Timings;

static Timings timings_new(void)
{
    return (Timings){.times = g_array_new(FALSE, FALSE, sizeof(double))};
}

static void record(Timings *timings, int64_t since, const char *place)
{
    double time = (double)(g_get_monotonic_time() - since) / 1000;
    g_array_append_val(timings->times, time);
    if (time > timings->worst) {
        timings->worst = time;
        g_free(timings->worst_place);
        timings->worst_place = g_strdup(place);
    }
}

static int compare_times(const void *first, const void *second)
{
    return (*(const double *)first > *(const double *)second) -
           (*(const double *)first < *(const double *)second);
}

static void report(const char *name, Timings *timings)
{
    GArray *times = timings->times;
    g_array_sort(times, compare_times);
    printf("%-22s median %5.1f ms, 99th percentile %5.1f ms, worst %5.1f ms (%s); %u samples\n",
           name, g_array_index(times, double, times->len / 2),
           g_array_index(times, double, times->len * 99 / 100), timings->worst,
           timings->worst_place, times->len);
    g_array_unref(times);
    g_free(timings->worst_place);
}

/* A frame ends in the footer, and every footer ends in one of these words. */
static bool shows_footer(const Pty *pty)
{
    char row[4 * WIDTH + 1] = {0};
    vterm_screen_get_text(vterm_obtain_screen(pty->terminal), row, sizeof row - 1,
                          (VTermRect){HEIGHT - 2, HEIGHT, WIDTH - 12, WIDTH});
    return strstr(row, "leave") || strstr(row, "quit") || strstr(row, "around");
}

static void wait_for_frame(Pty *pty, size_t from)
{
    while (!strstr(pty->output->str + from, "\033[2J") || !shows_footer(pty)) {
        if (!pty_read(pty, 30000)) {
            g_error("the program drew no frame");
        }
    }
}

static Pty *open_program(const char *home, const char *arguments, Timings *timings)
{
    g_autofree char *command = g_strconcat("exec $FODS ", arguments, NULL);
    int64_t before = g_get_monotonic_time();
    Pty *pty = pty_start(home, WIDTH, HEIGHT, command);
    wait_for_frame(pty, 0);
    if (timings) {
        record(timings, before, *arguments ? arguments : "the map");
    }
    return pty;
}

/* Ctrl-L after the key asks for a whole new frame, which tells the answer from an animation that
 * is still running. So these times are upper bounds. */
static void time_key(Pty *pty, const char *key, Timings *timings, const char *place)
{
    g_autofree char *keys = g_strconcat(key, "\014", NULL);
    while (pty_read(pty, 0)) {
    }
    size_t from = pty->output->len;
    int64_t before = g_get_monotonic_time();
    pty_type(pty, keys);
    wait_for_frame(pty, from);
    record(timings, before, place);
}

static long status_of(const Pty *pty, const char *file, const char *field)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", (int)pty->child, file);
    g_autofree char *text = NULL;
    const char *found = g_file_get_contents(path, &text, NULL, NULL) ? strstr(text, field) : NULL;
    return found ? strtol(found + strlen(field), NULL, 10) : -1;
}

static long walk_lesson(const char *home, const Lesson *lesson, Timings *starts, Timings *keys)
{
    g_autofree char *arguments = g_strconcat("learn ", lesson->id, NULL);
    g_autoptr(Pty) pty = open_program(home, arguments, starts);
    int x = 0;
    int y = 0;
    for (int turn = 0; turn < MOST_TURNS && !pty_find(pty, "Enter finish", &x, &y); turn++) {
        time_key(pty, turn % 2 ? RIGHT : PAGE_DOWN, keys, lesson->id);
    }
    return status_of(pty, "status", "VmHWM:");
}

static long walk_lab(const char *home, const char *arguments, Timings *starts, Timings *keys)
{
    static const char *const presses[] = {RIGHT, RIGHT, RIGHT, RIGHT, LEFT,
                                          END,   LEFT,  LEFT,  HOME,  RIGHT};
    g_autoptr(Pty) pty = open_program(home, arguments, starts);
    for (size_t i = 0; i < 3 * G_N_ELEMENTS(presses); i++) {
        time_key(pty, presses[i % G_N_ELEMENTS(presses)], keys, arguments);
    }
    return status_of(pty, "status", "VmHWM:");
}

static void drain(Pty *pty, int milliseconds)
{
    for (int64_t end = g_get_monotonic_time() + (int64_t)milliseconds * 1000;
         g_get_monotonic_time() < end;) {
        pty_read(pty, 10);
    }
}

/* The program sleeps once for each frame, so its wake-ups count the frames. */
static void watch(const char *home, const char *arguments, const char *keys)
{
    g_autoptr(Pty) pty = open_program(home, arguments, NULL);
    pty_type(pty, keys);
    drain(pty, 200);
    long nanoseconds = status_of(pty, "schedstat", "");
    long wakeups = status_of(pty, "status", "\nvoluntary_ctxt_switches:");
    drain(pty, WATCH_MILLISECONDS);
    printf("%-7s %-26s %4.0f wake-ups a second, %.1f%% of a core\n", *keys ? "playing" : "at rest",
           *arguments ? arguments : "the map",
           (double)(status_of(pty, "status", "\nvoluntary_ctxt_switches:") - wakeups) * 1000 /
               WATCH_MILLISECONDS,
           (double)(status_of(pty, "schedstat", "") - nanoseconds) / 1e4 / WATCH_MILLISECONDS);
}

static long walk_course(const char *home, Timings *starts, Timings *keys)
{
    g_autoptr(GPtrArray) chapters = course_load(NULL, NULL);
    long memory = 0;
    for (guint i = 0; i < chapters->len; i++) {
        const Chapter *chapter = chapters->pdata[i];
        for (guint j = 0; j < chapter->lessons->len + chapter->labs->len; j++) {
            bool is_lab = j >= chapter->lessons->len;
            g_autofree char *lab =
                is_lab ? g_strconcat(
                             "lab ",
                             ((const Algorithm *)chapter->labs->pdata[j - chapter->lessons->len])
                                 ->name,
                             NULL)
                       : NULL;
            long own = is_lab ? walk_lab(home, lab, starts, keys)
                              : walk_lesson(home, chapter->lessons->pdata[j], starts, keys);
            if (own > MEMORY_TARGET) {
                printf("%-22s %.1f MB\n",
                       is_lab ? lab : ((const Lesson *)chapter->lessons->pdata[j])->id,
                       (double)own / 1024);
            }
            memory = MAX(memory, own);
        }
    }
    return memory;
}

int main(int argc, char **argv)
{
    g_autofree char *home = g_canonicalize_filename("bench-data", NULL);
    g_autofree char *only = argc > 1 ? g_strjoinv(" ", argv + 1) : NULL;
    g_mkdir_with_parents(home, S_IRWXU);
    Timings starts = timings_new();
    Timings keys = timings_new();
    long memory = only ? walk_lab(home, only, &starts, &keys) : walk_course(home, &starts, &keys);
    report("first screen", &starts);
    report("keys", &keys);
    printf("%-22s %.1f MB\n", "peak memory", (double)memory / 1024);
    if (only) {
        return 0;
    }
    Timings maps = timings_new();
    for (int i = 0; i < STARTS; i++) {
        pty_free(open_program(home, "", &maps));
    }
    report("first screen, map", &maps);
    watch(home, "", "");
    watch(home, "learn perceptron", "");
    watch(home, "lab markov-chain", " ");
    watch(home, "lab count-min", " ");
    watch(home, "lab decision-tree", " ");
    watch(home, "lab perceptron @xor.csv", "+++ ");
    return 0;
}

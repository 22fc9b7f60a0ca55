/* fods, fods learn and fods lab: the commands that open a screen. */
#include "tui/screens.h"

#include "cli/cli.h"
#include "cli/progress.h"

bool command_map(const Options *options, GError **error)
{
    GPtrArray *chapters = cli_expect_words(options, 0, error) ? course_load(error) : NULL;
    return chapters && app_run(map_screen(chapters, (uint64_t)options->seed), error);
}

bool command_learn(const Options *options, GError **error)
{
    if (!options->words[0]) {
        return cli_usage(error, "name a lesson or its file; fods list shows the lessons");
    }
    g_autoptr(Lesson) lesson =
        cli_expect_words(options, 1, error) ? course_find_lesson(options->words[0], error) : NULL;
    Bookmark bookmark = {0};
    return lesson && app_run(lesson_screen(lesson, (uint64_t)options->seed, &bookmark), error);
}

bool command_lab(const Options *options, GError **error)
{
    g_autoptr(Setup) setup = cli_read_setup(options, true, error);
    if (!setup) {
        return false;
    }
    Screen screen;
    Progress *progress = progress_start(setup->source);
    bool is_ready = lab_screen(g_steal_pointer(&setup), &screen, error);
    progress_stop(progress);
    return is_ready && app_run(screen, error);
}

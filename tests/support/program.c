#include "support/program.h"

#include <sys/wait.h>

static char *own_folder(void)
{
    g_autofree char *path = test_write_file(".keep", "");
    return g_path_get_dirname(path);
}

Outcome program_run(const char *command)
{
    g_autofree char *folder = own_folder();
    g_autofree char *script = g_strdup_printf("fods() { '%s' \"$@\"; }; export LC_ALL=C.UTF-8 "
                                              "XDG_DATA_HOME=\"$PWD\" XDG_CONFIG_HOME=\"$PWD\"; %s",
                                              FODS_PROGRAM, command);
    Outcome outcome = {0};
    int status = 0;
    ck_assert(g_spawn_sync(folder, (char *[]){"/bin/sh", "-c", script, NULL}, NULL, G_SPAWN_DEFAULT,
                           NULL, NULL, &outcome.out, &outcome.errors, &status, NULL));
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return outcome;
}

void outcome_clear(Outcome *outcome)
{
    g_free(outcome->out);
    g_free(outcome->errors);
}

Pty *program_open(const char *command)
{
    g_autofree char *folder = own_folder();
    return pty_start(folder, 80, 24, command);
}

void program_expect(Pty *pty, const char *keys, const char *text, const char *file, int line)
{
    pty_type(pty, keys);
    pty_wait_for(pty, text);
    g_autofree char *screen = pty_screen(pty);
    test_assert_contains(screen, text, file, line);
}

void program_click_on(Pty *pty, const char *text)
{
    int x = 0;
    int y = 0;
    expect_screen(pty, "", text);
    /* The text may still be gliding to its place. */
    for (int frames = 0; frames < 100 && pty_read(pty, 300); frames++) {
    }
    pty_find(pty, text, &x, &y);
    pty_click(pty, x, y);
}

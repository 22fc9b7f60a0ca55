/* fods new: a lesson to start from. */
#include "base/assets.h"
#include "base/files.h"
#include "cli/cli.h"

bool command_new(const Options *options, GError **error)
{
    const char *name = options->words[0];
    if (!name || !cli_expect_words(options, 1, error)) {
        return !name && cli_usage(error, "name the file to write, such as my-lesson.md");
    }
    g_autofree char *path = g_strconcat(name, g_str_has_suffix(name, ".md") ? "" : ".md", NULL);
    g_autoptr(GBytes) starter = assets_read("assets/starter.md");
    if (!files_write_new(path, g_bytes_get_data(starter, NULL), error)) {
        return false;
    }
    g_autofree char *quoted = g_shell_quote(path);
    cli_printf("Written. Edit it, and play it with: fods learn %s", quoted);
    return true;
}

#include "lesson/narrator.h"

#include "lesson/stage.h"
#include "lesson/view.h"

Narrator *narrator_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev);
}

static char **lines_of(const Canvas *canvas, const Panel *panel)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (panel->title) {
        g_string_printf(text, "%s. ", panel->title);
    }
    panel->widget->describe(canvas, panel->arguments, text);
    return g_strsplit(g_strchomp(text->str), "\n", 0);
}

/* The first line is repeated before any change, as it says which picture is meant. */
static void add_changes(GString *text, char **lines, char **before)
{
    g_autoptr(GString) changes = g_string_new(NULL);
    for (char **line = lines + 1; *line; line++) {
        if (**line && !(before && g_strv_contains((const char *const *)before, *line))) {
            g_string_append_printf(changes, "  %s\n", *line);
        }
    }
    if (changes->len > 0 || !before || !g_str_equal(*before, *lines)) {
        g_string_append_printf(text, "%s: %s\n%s", before ? "Picture changed" : "Picture", *lines,
                               changes->str);
    }
}

static bool describe_run(Narrator *narrator, Player *player, GString *text, GError **error)
{
    g_autoptr(Picture) picture = picture_new(VIEW_WIDTH, VIEW_HEIGHT, REPERTOIRE_UNICODE);
    Canvas canvas = canvas_of(picture, "words");
    g_autoptr(GArray) panels = stage_panels(&canvas, player, error);
    if (!panels) {
        return false;
    }
    for (guint i = 0; i < panels->len; i++) {
        const Panel *panel = &g_array_index(panels, Panel, i);
        char **lines = lines_of(&canvas, panel);
        char *name = g_strconcat(player->scene->sees_fork ? "fork " : "", panel->name, NULL);
        add_changes(text, lines, g_hash_table_lookup(narrator, name));
        g_hash_table_insert(narrator, name, lines);
    }
    return true;
}

char *narrator_describe(Narrator *narrator, Player *player, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) forked = g_string_new(NULL);
    bool is_told = describe_run(narrator, player, text, error);
    player->scene->sees_fork = player->fork_change != NULL;
    is_told = is_told && (!player->fork_change || describe_run(narrator, player, forked, error));
    player->scene->sees_fork = false;
    if (forked->len > 0) {
        g_string_append_printf(text, "In the fork, with %s:\n%s", player->fork_change, forked->str);
    }
    return is_told ? g_strdup(g_strchomp(text->str)) : NULL;
}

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

char *narrator_describe(Narrator *narrator, Player *player, GError **error)
{
    g_autoptr(Picture) picture = picture_new(VIEW_WIDTH, VIEW_HEIGHT, false);
    Canvas canvas = canvas_of(picture, "words");
    g_autoptr(GArray) panels = stage_panels(&canvas, player, error);
    if (!panels) {
        return NULL;
    }
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < panels->len; i++) {
        const Panel *panel = &g_array_index(panels, Panel, i);
        char **lines = lines_of(&canvas, panel);
        add_changes(text, lines, g_hash_table_lookup(narrator, panel->name));
        g_hash_table_insert(narrator, g_strdup(panel->name), lines);
    }
    return g_strchomp(g_string_free(text, FALSE));
}

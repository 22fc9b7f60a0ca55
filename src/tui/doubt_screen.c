/* Offers the readings of a file that is in doubt. */
#include "data/doubt.h"
#include "draw/paragraph.h"
#include "lesson/view.h"
#include "tui/footer.h"
#include "tui/screens.h"

enum { WIDEST = 100, INDENT = 5, MOST_SHOWN_LINES = 8 };

typedef struct {
    const GError *doubt;
    GStrv lines; /* the start of the file */
    char **chosen;
    int selected, count;
    unsigned revision;
} DoubtScreen;

static int draw_reading(const DoubtScreen *screen, const Canvas *room, int y, int index)
{
    Alternative reading = doubt_alternative(screen->doubt, (size_t)index);
    bool is_selected = index == screen->selected;
    Canvas line = canvas_part(room, 0, y, room->width, 1);
    canvas_fill(&line, (Rect){0, 0, line.width, 1}, is_selected ? INK_ACCENT : INK_PLAIN);
    const char *setting = canvas_printf(&line, "%d  %s", index + 1, reading.setting);
    canvas_text(&line, 1, 0, is_selected ? CHIP(INK_ACCENT) : BOLD(INK_PLAIN), setting);
    canvas_text(&line, MAX(canvas_measure(&line, setting) + 3, 22), 0,
                is_selected ? CHIP(INK_ACCENT) : INK(INK_PLAIN), reading.meaning);
    canvas_hotspot(&line, (Rect){0, 0, line.width, 1}, ACTION_CHOOSE, index);
    return y + 1;
}

static Motion draw(void *self, Picture *picture)
{
    const DoubtScreen *screen = self;
    Canvas page = view_draw_title(picture, NULL, "How should this file be read?");
    Canvas room = canvas_part(&page, 0, 0, MIN(page.width, WIDEST), page.height);
    g_autofree char *cause = doubt_cause(screen->doubt);
    int y = paragraph_draw_text(&room, 0, INK(INK_PLAIN), canvas_printf(&room, "%s.", cause)) + 1;
    for (int i = 0; i < screen->count; i++) {
        y = draw_reading(screen, &room, y, i);
    }
    canvas_text(&room, 0, ++y, INK(INK_MUTED), screen->lines[0] ? "The file starts:" : "");
    for (int i = 0; i < MOST_SHOWN_LINES && screen->lines[i] && y + 1 + i < room.height; i++) {
        canvas_text_right(&room, INDENT - 2, y + 1 + i, INK(INK_FAINT),
                          canvas_printf(&room, "%d", i + 1));
        canvas_text(&room, INDENT, y + 1 + i, INK(INK_MUTED),
                    canvas_fit(&room, screen->lines[i], room.width - INDENT));
    }
    return (Motion){0};
}

static void draw_overlay(G_GNUC_UNUSED void *self, Overlay *overlay)
{
    Canvas row = footer_row(overlay->picture, 0);
    const Hint hints[] = {{"Enter", "read it so", ACTION_CONTINUE},
                          {"↑ ↓", "select", ACTION_DOWN},
                          {"q", "leave", ACTION_LEAVE},
                          {0}};
    footer_draw_hints(&row, hints);
}

static void act(void *self, App *app, int action, int index)
{
    DoubtScreen *screen = self;
    bool is_picked = action == ACTION_CHOOSE && index < screen->count;
    screen->selected =
        is_picked ? index : CLAMP(screen->selected + keys_list_move(action), 0, screen->count - 1);
    screen->revision++;
    if (is_picked || action == ACTION_CONTINUE) {
        *screen->chosen =
            g_strdup(doubt_alternative(screen->doubt, (size_t)screen->selected).setting);
    }
    if (*screen->chosen || action == ACTION_LEAVE) {
        app_leave(app);
    }
}

static unsigned revision(const void *self)
{
    return ((const DoubtScreen *)self)->revision;
}

static void screen_free(void *self)
{
    g_strfreev(((DoubtScreen *)self)->lines);
    g_free(self);
}

static GStrv first_lines(Source *file)
{
    enum { SHOWN_BYTES = 8192 };
    Window window = {0};
    bool is_read = file && source_window(file, 0, &window, NULL);
    g_autofree char *text =
        g_utf8_make_valid(is_read ? window.begin : "", MIN(window.end - window.begin, SHOWN_BYTES));
    return *g_strchomp(g_strdelimit(text, "\t", ' ')) ? g_regex_split_simple("\\R", text, 0, 0)
                                                      : g_new0(char *, 1);
}

Screen doubt_screen(const GError *doubt, Source *file, char **chosen)
{
    DoubtScreen *screen = g_new(DoubtScreen, 1);
    *screen = (DoubtScreen){doubt, first_lines(file), chosen, .count = (int)doubt_count(doubt)};
    return (Screen){screen, KEYS_IN_DOUBT, revision, draw, draw_overlay, act, .free = screen_free};
}

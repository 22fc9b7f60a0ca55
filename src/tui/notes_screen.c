/* The lecturer's own terminal: the notes, the answer, the next page and a clock. */
#include "lesson/cue.h"
#include "lesson/view.h"
#include "tui/footer.h"
#include "tui/screens.h"

enum { LOOK_MICROSECONDS = 100000, WIDEST = 90 };

typedef struct {
    Cue cue;
    int64_t seconds, due;
    unsigned revision;
} Notes;

static int64_t update(void *self, int64_t now)
{
    Notes *notes = self;
    if (now >= notes->due) {
        Cue cue = cue_read();
        int64_t seconds = (g_get_real_time() - cue.start) / G_USEC_PER_SEC;
        notes->revision += seconds != notes->seconds || !cue_equal(&cue, &notes->cue);
        cue_clear(&notes->cue);
        *notes = (Notes){cue, seconds, now + LOOK_MICROSECONDS, notes->revision};
    }
    return notes->due;
}

static void add_part(Prose *prose, const char *mark, Ink ink, const char *text)
{
    if (text && *text) {
        prose_add_marked(prose, mark, CHIP(ink), text);
    }
}

static Motion draw(void *self, Picture *picture)
{
    const Notes *notes = self;
    char *const *parts = notes->cue.parts;
    Canvas room =
        view_draw_title(picture, "Notes", parts[CUE_HEADING] ? parts[CUE_HEADING] : "Waiting");
    Canvas column = canvas_part(&room, 0, 0, MIN(room.width, WIDEST), room.height);
    g_auto(Prose) prose = prose_new(&column);
    add_part(&prose, " Notes  ", INK_ACCENT, parts[CUE_NOTES]);
    add_part(&prose, " Answer ", INK_GOOD, parts[CUE_ANSWER]);
    add_part(&prose, "  Next  ", INK_FAINT, parts[CUE_NEXT]);
    prose_add_text(&prose, INK(INK_PLAIN),
                   parts[CUE_TEXT] ? parts[CUE_TEXT]
                                   : "Start \"fods present LESSON\" in another terminal.");
    prose_draw(&prose, &column, prose_height(&prose, column.width, true) <= column.height);
    if (parts[CUE_HEADING]) {
        Canvas row = footer_row(picture, 0);
        g_autoptr(GDateTime) now = g_date_time_new_now_local();
        canvas_text(&row, 0, 0, BOLD(INK_ACCENT),
                    canvas_printf(&row, "%d:%02d so far, at %02d:%02d", (int)(notes->seconds / 60),
                                  (int)(notes->seconds % 60), g_date_time_get_hour(now),
                                  g_date_time_get_minute(now)));
    }
    return (Motion){0};
}

static void draw_overlay(G_GNUC_UNUSED void *self, Overlay *overlay)
{
    Canvas row = footer_row(overlay->picture, 0);
    canvas_text_right(&row, row.width, 0, INK(INK_MUTED), "q leave");
}

static void act(G_GNUC_UNUSED void *self, App *app, int action, G_GNUC_UNUSED int index)
{
    if (action == ACTION_LEAVE) {
        app_leave(app);
    }
}

static unsigned revision(const void *self)
{
    return ((const Notes *)self)->revision;
}

static void notes_free(void *self)
{
    cue_clear(&((Notes *)self)->cue);
    g_free(self);
}

Screen notes_screen(void)
{
    return (Screen){g_new0(Notes, 1), KEYS_IN_HELP, revision,   draw,
                    draw_overlay,     act,          notes_free, .update = update};
}

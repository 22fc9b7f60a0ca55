#include "draw/widget.h"

#include <string.h>

enum { PIXEL_ROWS = 5, PIXEL_COLUMNS = 3, DIGIT_ROWS = 3 };

static const WidgetArgument arguments[] = {
    {"value", VALUE_NONE, "a number, or a short text of digits", .is_required = true},
    {"label", VALUE_TEXT, .help = "what it counts"},
    {"style", VALUE_NONE, .help = "its colour"},
    {0},
};

/* An octal digit for each row of three pixels. */
static const gunichar characters[] = U"0123456789.−-+/%e";
static const unsigned pixels[] = {075557, 026227, 071747, 071717, 055711, 074717,
                                  074757, 071111, 075757, 075717, 000002, 000700,
                                  000700, 002720, 011244, 051245, 003743};

static unsigned pixels_of(gunichar character)
{
    for (size_t i = 0; i < G_N_ELEMENTS(pixels); i++) {
        if (characters[i] == character) {
            return pixels[i];
        }
    }
    return 0;
}

static bool is_set(unsigned glyph, int row, int column)
{
    return row < PIXEL_ROWS && (glyph >> ((PIXEL_ROWS - row) * PIXEL_COLUMNS - 1 - column) & 1);
}

/* One of the three rows of the big text, or NULL if it has a character that the font lacks. */
static const char *big_row(const Canvas *canvas, const char *text, int row)
{
    static const char *const halves[] = {" ", "▀", "▄", "█"};
    g_autoptr(GString) line = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        unsigned glyph = pixels_of(g_utf8_get_char(text));
        if (!glyph) {
            return NULL;
        }
        for (int column = *text == '.'; column < PIXEL_COLUMNS - (*text == '.'); column++) {
            g_string_append(
                line,
                halves[is_set(glyph, 2 * row, column) + 2 * is_set(glyph, 2 * row + 1, column)]);
        }
        g_string_append(line, *g_utf8_next_char(text) ? " " : "");
    }
    return canvas_printf(canvas, "%s", line->str);
}

static Extent measure(const Canvas *canvas, const Value *given)
{
    const char *text = canvas_format(canvas, value_get(given, "value"));
    const char *big = big_row(canvas, text, 0);
    int label = canvas_measure(canvas, canvas_format(canvas, value_get(given, "label")));
    int least = MAX(label, canvas_measure(canvas, text));
    return (Extent){least, 1 + (label > 0), MAX(least, big ? canvas_measure(canvas, big) : 0),
                    DIGIT_ROWS + (label > 0)};
}

static void draw(const Canvas *canvas, const Value *given)
{
    const char *text = canvas_format(canvas, value_get(given, "value"));
    const char *label = canvas_format(canvas, value_get(given, "label"));
    const char *big = big_row(canvas, text, 0);
    Ink ink = widget_ink(value_get(given, "style"), INK_ACCENT);
    int top = *label != '\0';
    canvas_text(canvas, 0, 0, INK(INK_MUTED), label);
    if (!big || canvas->picture->is_ascii || canvas->height < top + DIGIT_ROWS ||
        canvas_measure(canvas, big) > canvas->width) {
        canvas_text(canvas, 0, top, BOLD(ink), text);
        return;
    }
    for (int row = 0; row < DIGIT_ROWS; row++) {
        canvas_text(canvas, 0, top + row, INK(ink), big_row(canvas, text, row));
    }
}

const Widget figure_widget = {"figure",     "one number, in big digits",
                              arguments,    .measure = measure,
                              .draw = draw, .prefers_side = true};

/* Numbers in binary. */
#include "draw/widget.h"
#include "draw/words.h"

enum { MOST_BITS = 62, FEW_ROWS = 6 };

static const WidgetArgument arguments[] = {
    {"values", VALUE_LIST, "whole numbers, one for each row; none leaves a row empty",
     .is_required = true},
    {"bits", VALUE_NUMBER, "how many binary digits to write", .is_required = true},
    {"names", VALUE_LIST, .help = "what to write before each row"},
    {"notes", VALUE_LIST, .help = "what to write after each row"},
    {"lit", VALUE_LIST, .help = "for each row, how many of its last digits to light up"},
    {"lead", VALUE_NUMBER, .help = "how many first digits to set apart"},
    {"focus", VALUE_NONE, .help = "the number of a row to point at"},
    {0},
};

static int bit_count(const Value *given)
{
    return (int)CLAMP(value_as_whole(value_get(given, "bits"), 1), 1, MOST_BITS);
}

static int words_width(const Canvas *canvas, const Value *given)
{
    return widget_widest(canvas, value_get(given, "names")) +
           widget_widest(canvas, value_get(given, "notes")) + 4;
}

static Extent measure(const Canvas *canvas, const Value *given)
{
    int rows = (int)CLAMP(value_length(value_get(given, "values")), 1, WIDGET_ANY);
    int words = words_width(canvas, given);
    return (Extent){words + bit_count(given), rows, words + 3 * bit_count(given),
                    rows <= FEW_ROWS ? 2 * rows - 1 : rows};
}

static void draw_digits(const Canvas *row, const Value *given, size_t index, int cell)
{
    int bits = bit_count(given);
    int64_t number = value_as_whole(value_at(value_get(given, "values"), index), -1);
    int64_t lit = value_as_whole(value_at(value_get(given, "lit"), index), 0);
    for (int place = bits - 1; number >= 0 && place >= 0; place--) {
        int digit = (int)(number >> place & 1);
        bool leads = bits - place <= value_as_whole(value_get(given, "lead"), 0);
        Style style = place < lit ? CHIP(INK_ACCENT)
                      : leads     ? CHIP(theme_class_ink(1))
                      : digit     ? BOLD(INK_PLAIN)
                                  : INK(INK_MUTED);
        canvas_text(row, (bits - 1 - place) * cell, 0, style,
                    canvas_printf(row, "%*s%-*d", cell / 3, "", cell - cell / 3, digit));
    }
}

static void draw(const Canvas *canvas, const Value *given)
{
    size_t rows = value_length(value_get(given, "values"));
    int words = words_width(canvas, given);
    int cell = CLAMP((canvas->width - words) / bit_count(given), 1, 3);
    int left = MAX(canvas->width - words - cell * bit_count(given), 0) / 2;
    int digits = left + widget_widest(canvas, value_get(given, "names")) + 3;
    int spacing = 2 * (int)rows - 1 <= canvas->height ? 2 : 1;
    for (size_t i = 0; i < MIN(rows, (size_t)canvas->height); i++) {
        int y = (int)i * spacing;
        Canvas row = canvas_part(canvas, digits, y, canvas->width - digits, 1);
        canvas_text(canvas, left, y, INK(INK_ACCENT),
                    widget_is_chosen(value_get(given, "focus"), i, NULL) ? "▶" : "");
        canvas_text_right(canvas, digits - 1, y, INK(INK_PLAIN),
                          canvas_format(canvas, value_at(value_get(given, "names"), i)));
        draw_digits(&row, given, i, cell);
        canvas_text(&row, cell * bit_count(given) + 1, 0, INK(INK_MUTED),
                    canvas_format(canvas, value_at(value_get(given, "notes"), i)));
    }
}

static void describe(const Canvas *canvas, const Value *given, GString *text)
{
    const Value *values = value_get(given, "values");
    int64_t bits = CLAMP(value_as_whole(value_get(given, "bits"), 1), 1, 63);
    words_say(text, "Numbers in binary.");
    for (size_t i = 0; i < MIN(value_length(values), WORDS_MOST_ITEMS); i++) {
        int64_t number = value_as_whole(value_at(values, i), -1);
        const char *note = canvas_format(canvas, value_at(value_get(given, "notes"), i));
        g_string_append_printf(text, "%s: %s",
                               words_name(canvas, value_get(given, "names"), values, i),
                               number < 0 ? "empty" : "");
        for (int64_t bit = bits - 1; bit >= 0 && number >= 0; bit--) {
            g_string_append_c(text, number >> bit & 1 ? '1' : '0');
        }
        words_say(text, "%s%s.", *note ? ", " : "", note);
    }
    words_say_rest(text, value_length(values), "Rows");
}

const Widget bits_widget = {"bits",       "numbers in binary", arguments, .measure = measure,
                            .draw = draw, .describe = describe};

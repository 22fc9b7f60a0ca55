/* Lines of text, maths and live values. */
#include "draw/paragraph.h"
#include "draw/widget.h"
#include "draw/words.h"

static const WidgetArgument arguments[] = {
    {"text", VALUE_NONE, "a text, or a list of lines; none leaves a line empty",
     .is_required = true},
    {"style", VALUE_NONE, .help = "its colour, or a list with one for each line"},
    {"focus", VALUE_NONE, .help = "the number of a line to light up"},
    {0},
};

static size_t line_count(const Value *text)
{
    return value_kind(text) == VALUE_LIST ? value_length(text) : 1;
}

static const Value *item_or_whole(const Value *value, size_t index)
{
    return value_kind(value) == VALUE_LIST ? value_at(value, index) : value;
}

static Extent measure(const Canvas *canvas, const Value *given)
{
    const Value *text = value_get(given, "text");
    Extent extent = {0};
    for (size_t i = 0; i < line_count(text); i++) {
        const char *line = canvas_format(canvas, item_or_whole(text, i));
        int height = paragraph_text_height(canvas, line, canvas->width);
        extent.width = MAX(extent.width, canvas_measure(canvas, line));
        extent.least_height = extent.height += MAX(height, 1);
    }
    return extent;
}

static void draw(const Canvas *canvas, const Value *given)
{
    const Value *text = value_get(given, "text");
    int y = 0;
    for (size_t i = 0; i < line_count(text); i++) {
        Style style = INK(widget_ink(item_or_whole(value_get(given, "style"), i), INK_PLAIN));
        style = widget_is_chosen(value_get(given, "focus"), i, NULL) ? BOLD(INK_ACCENT) : style;
        int height =
            paragraph_draw_text(canvas, y, style, canvas_format(canvas, item_or_whole(text, i)));
        y += MAX(height, 1);
    }
}

static void describe(const Canvas *canvas, const Value *given, GString *text)
{
    const Value *lines = value_get(given, "text");
    words_say(text, "A note.");
    for (size_t i = 0; i < MAX(value_length(lines), 1); i++) {
        words_say(text, "%s",
                  canvas_format(canvas, value_length(lines) > 0 ? value_at(lines, i) : lines));
    }
}

const Widget note_widget = {"note",
                            "lines of text, maths and live values",
                            arguments,
                            .measure = measure,
                            .draw = draw,
                            .describe = describe,
                            .prefers_side = true};

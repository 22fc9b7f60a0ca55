/* A stream whose items move past the reading head. */
#include "draw/widget.h"
#include "draw/words.h"

enum { HEAD_WIDTH = 7, LONGEST_ITEM = 18 };

static const WidgetArgument arguments[] = {
    {"items", VALUE_LIST, "the items still to come", .preset = "tape"},
    {"current", VALUE_NONE, "the item just read", .preset = "item"},
    {"position", VALUE_NUMBER, "how many have been read; other widgets name it in `from`",
     .preset = "position"},
    {0},
};

static Extent measure(const Canvas *canvas, G_GNUC_UNUSED const Value *given)
{
    return (Extent){30, 1, WIDGET_ANY, canvas->height >= 18 ? 3 : 1};
}

static const char *chip_text(const Canvas *canvas, const Value *item)
{
    return canvas_printf(canvas, " %s ",
                         canvas_fit(canvas, canvas_format(canvas, item), LONGEST_ITEM));
}

static void draw(const Canvas *canvas, const Value *given)
{
    const Value *items = value_get(given, "items");
    int64_t position = CLAMP(value_as_whole(value_get(given, "position"), 0), 0, INT64_MAX / 2);
    int y = canvas->height >= 3;
    const char *current = value_is_true(value_get(given, "current")) ||
                                  value_kind(value_get(given, "current")) == VALUE_NUMBER
                              ? chip_text(canvas, value_get(given, "current"))
                              : "";
    int x = MAX(canvas_measure(canvas, current), HEAD_WIDTH);
    canvas_text_right(canvas, x, y, CHIP(INK_ACCENT), current)->key =
        *current ? picture_key("stream", position) : 0;
    canvas_text(canvas, x + 1, y, INK(INK_MUTED), "◀")->layer = LAYER_BACK;
    x += 3;
    for (int side = -1; y > 0 && side <= 1; side += 2) {
        canvas_rule(canvas, x, y + side, canvas->width - 1, y + side, y + side, INK(INK_FAINT));
    }
    for (size_t i = 0; i < value_length(items); i++) {
        const char *text = chip_text(canvas, value_at(items, i));
        if (x + canvas_measure(canvas, text) + 2 > canvas->width) {
            canvas_text(canvas, MIN(x, canvas->width - 3), y, INK(INK_MUTED), "…");
            return;
        }
        Mark *mark = canvas_text(canvas, x, y, (Style){.paper = INK_FAINT}, text);
        mark->key = picture_key("stream", position + 1 + (int64_t)i);
        mark->is_late = true;
        x += canvas_measure(canvas, text) + 1;
    }
    if (value_length(items) == 0) {
        canvas_text(canvas, x, y, INK(INK_MUTED), "end of the stream");
    }
}

static void describe(const Canvas *canvas, const Value *given, GString *text)
{
    words_say(text, "A stream.");
    words_say_given(text, canvas, "Just read", value_get(given, "current"));
    words_say_given(text, canvas, "To come", value_get(given, "items"));
}

const Widget tape_widget = {"tape",       "a stream whose items move past the reading head",
                            arguments,    .measure = measure,
                            .draw = draw, .describe = describe};

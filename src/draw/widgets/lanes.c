/* Columns of boxes, with items that travel from one to another. */
#include "draw/widget.h"
#include "draw/widgets/lanes_layout.h"
#include "draw/words.h"

#include <string.h>

static const WidgetArgument arguments[] = {
    {"columns", VALUE_LIST,
     "each is {title, boxes, width, view, more}; a box is {label, items, focus, dead, hidden, "
     "more}; an item is a text, or {text, key, from, style, faded, hidden}. An item glides to "
     "wherever its key is next, or sets out from the item whose key is its `from`. What is hidden "
     "keeps its room, `more` counts what was left out, and `view` is a box to keep in sight",
     .is_required = true},
    {"only", VALUE_LIST, .help = "the numbers of the columns to show; otherwise all"},
    {0},
};

static bool flag(const Value *map, const char *key)
{
    return value_is_true(value_get(map, key));
}

static Extent measure(const Canvas *canvas, const Value *given)
{
    Lanes lanes = lanes_of(canvas, given);
    int most = 1;
    for (int i = 0; i < lanes.count; i++) {
        most = MAX(most, lanes.columns[i].count);
    }
    return (Extent){8 * lanes.count, 1 + MIN(most, 3), WIDGET_ANY, 1 + most * (TALLEST_BOX - 2)};
}

/* Chips in neighbouring rows would merge, so there the items are coloured text. */
static Style item_style(const Column *column, const Value *item, bool is_lit)
{
    Ink ink = widget_ink(value_get(item, "style"), INK_PLAIN);
    if (flag(item, "faded")) {
        return INK(INK_MUTED);
    }
    if (ink == INK_PLAIN) {
        return is_lit ? BOLD(INK_ACCENT) : INK(ink);
    }
    return column->pitch > 1 || is_lit ? CHIP(ink) : BOLD(ink);
}

static void draw_trail(const Lanes *lanes, const Column *column, const Value *item, int y)
{
    int from = GPOINTER_TO_INT(
        g_hash_table_lookup(lanes->rows, GINT_TO_POINTER(lanes_whole(item, "from"))));
    if (from > 0 && value_get(item, "from") && column > lanes->columns) {
        const Column *before = column - 1;
        canvas_line(lanes->canvas, (Point){before->x + before->width + 2.2, from - 0.6},
                    (Point){column->x - column->label_width - 0.3, y + 0.4},
                    INK(widget_ink(value_get(item, "style"), INK_MUTED)));
    }
}

static void draw_item(const Lanes *lanes, const Column *column, const Value *item, int x, int y,
                      bool is_lit)
{
    const Canvas *canvas = lanes->canvas;
    const char *text = canvas_printf(canvas, "%*s%s%*s", lanes->padding, "",
                                     lanes_text(lanes, item, "text"), lanes->padding, "");
    Mark *mark = canvas_text(canvas, x, y, item_style(column, item, is_lit), text);
    mark->layer = is_lit ? LAYER_FRONT : LAYER_TEXT;
    if (value_get(item, "from")) {
        mark->origin = canvas_key(canvas, "item", lanes_whole(item, "from"));
    }
    if (value_get(item, "key")) {
        mark->key = canvas_key(canvas, "item", lanes_whole(item, "key"));
        g_hash_table_insert(lanes->rows, GINT_TO_POINTER(lanes_whole(item, "key")),
                            GINT_TO_POINTER(y + 1));
    }
}

/* Items that do not fit are counted at the end of the last line. */
static void draw_items(const Lanes *lanes, const Column *column, const Value *box, Rect inside)
{
    const Value *items = value_get(box, "items");
    int count = (int)value_length(items);
    int more = lanes_whole(box, "more");
    bool overflows = more > 0 || lanes_lines_needed(lanes, column, box) > inside.height;
    int reserve = overflows ? (int)strlen(canvas_printf(lanes->canvas, " +%d", count + more)) : 0;
    int x = 0;
    int line = 0;
    int i = 0;
    for (; i < count; i++) {
        const Value *item = value_at(items, (size_t)i);
        int width = lanes_item_width(lanes, item);
        if (x + width > inside.width && line + 1 < inside.height) {
            line++;
            x = 0;
        }
        int room = inside.width + (x == 0) - (line + 1 == inside.height ? reserve : 0);
        if (x + width > room) {
            break;
        }
        if (!flag(item, "hidden")) {
            draw_item(lanes, column, item, inside.x + x, inside.y + line, flag(box, "focus"));
        }
        if (!flag(item, "hidden") && flag(box, "focus")) {
            draw_trail(lanes, column, item, inside.y + (inside.height - 1) / 2);
        }
        x += width + 1;
    }
    if (count - i + more > 0 && !flag(value_at(items, 0), "hidden")) {
        const char *rest = canvas_printf(lanes->canvas, "+%d", count - i + more);
        x = MIN(x, inside.width + 1 - (int)strlen(rest));
        canvas_text(lanes->canvas, inside.x + MAX(x, 0), inside.y + line, INK(INK_MUTED), rest);
    }
}

static void draw_box(const Lanes *lanes, const Column *column, int place)
{
    const Canvas *canvas = lanes->canvas;
    const Value *box = value_at(column->boxes, (size_t)column->first + (size_t)place);
    int room = column->pitch - 2 * column->has_frames;
    int lines = lanes_whole(column->given, "width") > 0
                    ? room
                    : MIN(lanes_lines_needed(lanes, column, box), room);
    Rect inside = {column->x + 1, column->top + place * column->pitch + (column->pitch - lines) / 2,
                   column->width, lines};
    bool is_dead = flag(box, "dead");
    Ink ink = is_dead ? INK_BAD : flag(box, "focus") ? INK_ACCENT : INK_FAINT;
    if (column->has_frames) {
        canvas_frame(canvas, (Rect){column->x, inside.y - 1, inside.width + 2, lines + 2},
                     INK(ink));
    }
    for (int line = 0; line < lines && !column->has_frames; line++) {
        canvas_text(canvas, column->x, inside.y + line, INK(ink), "▏");
    }
    int middle = inside.y + (lines - 1) / 2;
    if (column->label_width > 0 && !flag(box, "hidden")) {
        canvas_text_right(canvas, column->x - 1, middle, BOLD(ink == INK_FAINT ? INK_PLAIN : ink),
                          lanes_text(lanes, box, "label"));
    }
    if (is_dead) {
        canvas_text_centred(canvas, inside.x + inside.width / 2.0, middle, BOLD(INK_BAD), "× × ×");
    }
    draw_items(lanes, column, box, inside);
}

static void draw_column(const Lanes *lanes, const Column *column)
{
    bool has_focus = false;
    for (int place = 0; place < column->shown; place++) {
        draw_box(lanes, column, place);
        has_focus |= flag(value_at(column->boxes, (size_t)column->first + (size_t)place), "focus");
    }
    canvas_text(lanes->canvas, column->x, 0, has_focus ? BOLD(INK_ACCENT) : INK(INK_MUTED),
                lanes_text(lanes, column->given, "title"));
    int unseen = column->count - column->shown + lanes_whole(column->given, "more");
    if (unseen > 0 && column->top + column->shown < lanes->canvas->height) {
        canvas_text(lanes->canvas, column->x, column->top + column->shown, INK(INK_MUTED),
                    canvas_printf(lanes->canvas, "+%d", unseen));
    }
}

static void draw(const Canvas *canvas, const Value *given)
{
    g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);
    Lanes lanes = lanes_of(canvas, given);
    lanes.rows = rows;
    lanes_place(&lanes);
    for (int i = 0; i < lanes.count; i++) {
        draw_column(&lanes, &lanes.columns[i]);
    }
}

static void describe_box(const Canvas *canvas, const char *title, const Value *box, GString *text)
{
    const Value *items = value_get(box, "items");
    const char *label = canvas_format(canvas, value_get(box, "label"));
    g_autoptr(Value) seen = value_list();
    for (size_t i = 0; i < value_length(items); i++) {
        const Value *item = value_at(items, i);
        if (!value_is_true(value_get(item, "hidden"))) {
            value_append(seen, value_ref(value_get(item, "text") ? value_get(item, "text") : item));
        }
    }
    if (!value_is_true(value_get(box, "hidden"))) {
        words_say(text, "%s%s%s%s: %s.", title, *title && *label ? ", " : "", label,
                  value_is_true(value_get(box, "dead")) ? ", failed" : "",
                  value_length(seen) > 0 ? words_list(canvas, seen) : "empty");
    }
}

static void describe(const Canvas *canvas, const Value *given, GString *text)
{
    const Value *columns = value_get(given, "columns");
    words_say(text, "Columns of boxes.");
    for (size_t i = 0; i < value_length(columns); i++) {
        const Value *boxes = value_get(value_at(columns, i), "boxes");
        const char *title = canvas_format(canvas, value_get(value_at(columns, i), "title"));
        bool is_shown =
            !value_get(given, "only") || widget_is_chosen(value_get(given, "only"), i, NULL);
        for (size_t j = 0; is_shown && j < MIN(value_length(boxes), WORDS_MOST_ITEMS); j++) {
            describe_box(canvas, title, value_at(boxes, j), text);
        }
    }
}

const Widget lanes_widget = {"lanes",      "items that travel between columns of boxes",
                             arguments,    .measure = measure,
                             .draw = draw, .describe = describe};

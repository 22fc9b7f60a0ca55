/* Rows of words and numbers. */
#include "draw/paragraph.h"
#include "draw/widget.h"
#include "draw/words.h"

enum { GAP = 2, MARGIN = 2, WIDEST_COLUMN = 40, MOST_COLUMNS = 60, FEW_ROWS = 4 };

static const WidgetArgument arguments[] = {
    {"rows", VALUE_LIST, "the rows, each a list of cells; a map's keys come first",
     .is_required = true},
    {"header", VALUE_LIST, .help = "the columns' names"},
    {"focus", VALUE_NONE,
     .help =
         "the number or key of a row to light up, or a list of them; a long table scrolls to it"},
    {"only", VALUE_LIST, .help = "the numbers of the rows in play; the others fade"},
    {"column", VALUE_NONE, .help = "the number or name of a column to light up"},
    {"classes", VALUE_LIST, .help = "the values of the last column, to colour as classes 1, 2, …"},
    {"scroll", VALUE_TRUTH, .help = "yes if it is fine for rows and columns to be out of view"},
    {0},
};

typedef struct {
    const Value *given, *rows, *header;
    size_t first, count, columns; /* the rows in view */
    int widths[MOST_COLUMNS];
    bool has_keys;
} View;

static const Value *cell_of(const View *view, size_t row, size_t column)
{
    const Value *cells = value_at(view->rows, row);
    column -= view->has_keys;
    return value_kind(cells) == VALUE_LIST || column > 0 ? value_at(cells, column) : cells;
}

static size_t class_of(const View *view, size_t row, size_t column)
{
    const Value *classes = value_get(view->given, "classes");
    size_t index =
        column + 1 == view->columns ? value_find(classes, cell_of(view, row, column)) : SIZE_MAX;
    return index < value_length(classes) ? index + 1 : 0;
}

static const char *text_of(const Canvas *canvas, const View *view, size_t row, size_t column)
{
    const char *text = view->has_keys && column == 0
                           ? value_key(view->rows, row)
                           : canvas_format(canvas, cell_of(view, row, column));
    size_t class = class_of(view, row, column);
    return class ? canvas_printf(canvas, "%s %s", theme_class_glyph((int64_t) class), text) : text;
}

static bool is_chosen(const View *view, size_t row)
{
    g_autoptr(Value) key = value_text(value_key(view->rows, row));
    return widget_is_chosen(value_get(view->given, "focus"), row, key);
}

static View view_of(const Canvas *canvas, const Value *given)
{
    View view = {given, value_get(given, "rows"), value_get(given, "header"),
                 .has_keys = value_kind(value_get(given, "rows")) == VALUE_MAP};
    size_t total = value_length(view.rows);
    size_t room = (size_t)MAX(canvas->height - (view.header != NULL), 1);
    view.count = total <= room ? total : MAX(room, 2) - 1;
    for (size_t row = total; total > room && row-- > 0;) {
        view.first = is_chosen(&view, row) ? MIN(row - MIN(row, view.count / 2), total - view.count)
                                           : view.first;
    }
    view.columns = value_length(view.header);
    for (size_t row = view.first; row < view.first + view.count; row++) {
        view.columns =
            MAX(view.columns, MAX(value_length(value_at(view.rows, row)), 1) + view.has_keys);
    }
    view.columns = MIN(view.columns, MOST_COLUMNS);
    for (size_t column = 0; column < view.columns; column++) {
        int width = canvas_measure(canvas, canvas_format(canvas, value_at(view.header, column)));
        for (size_t row = view.first; row < view.first + view.count; row++) {
            int own = canvas_measure(canvas, text_of(canvas, &view, row, column));
            width = MAX(width, own);
        }
        view.widths[column] = MIN(width, WIDEST_COLUMN);
    }
    return view;
}

static int margin_of(const View *view)
{
    return value_get(view->given, "focus") ? MARGIN : 0;
}

static int width_of(const View *view)
{
    int width = margin_of(view) - GAP;
    for (size_t column = 0; column < view->columns; column++) {
        width += view->widths[column] + GAP;
    }
    return MAX(width, 0);
}

static bool may_scroll(const Value *given)
{
    return value_is_true(value_get(given, "scroll"));
}

static Extent measure(const Canvas *canvas, const Value *given)
{
    View view = view_of(canvas, given);
    int rows = (int)MIN(value_length(view.rows), WIDGET_ANY);
    int top = view.header != NULL;
    return (Extent){may_scroll(given) ? 0 : width_of(&view),
                    top + (may_scroll(given) ? MIN(rows, FEW_ROWS) : rows), width_of(&view),
                    top + rows};
}

static Style style_of(const View *view, size_t row, size_t column)
{
    const Value *only = value_get(view->given, "only");
    if (value_kind(only) == VALUE_LIST && !widget_is_chosen(only, row, NULL)) {
        return INK(INK_FAINT);
    }
    size_t class = class_of(view, row, column);
    bool is_lit =
        widget_is_chosen(value_get(view->given, "column"), column, value_at(view->header, column));
    Ink ink = class ? theme_class_ink((int64_t) class) : is_lit ? INK_ACCENT : INK_PLAIN;
    return is_chosen(view, row) ? BOLD(ink) : INK(ink);
}

static void draw_column(const Canvas *canvas, const View *view, size_t column, int x)
{
    Canvas strip =
        canvas_part(canvas, x, 0, MIN(view->widths[column], canvas->width - x), canvas->height);
    bool is_numeric = !(view->has_keys && column == 0) &&
                      value_kind(cell_of(view, view->first, column)) == VALUE_NUMBER &&
                      !class_of(view, view->first, column);
    bool is_lit =
        widget_is_chosen(value_get(view->given, "column"), column, value_at(view->header, column));
    int top = view->header != NULL;
    for (int y = 0; y < top + (int)view->count; y++) {
        size_t row = view->first + (size_t)(y - top);
        const char *text = y < top ? canvas_format(canvas, value_at(view->header, column))
                                   : text_of(canvas, view, row, column);
        Style style = y < top ? BOLD(is_lit ? INK_ACCENT : INK_MUTED) : style_of(view, row, column);
        if (!is_numeric && canvas_measure(canvas, text) <= strip.width) {
            paragraph_draw_text(&strip, y, style, text);
            continue;
        }
        canvas_text(&strip, is_numeric ? MAX(strip.width - canvas_measure(canvas, text), 0) : 0, y,
                    style, text);
    }
}

static void draw(const Canvas *whole, const Value *given)
{
    View view = view_of(whole, given);
    int indent = MAX(whole->width - width_of(&view), 0) / 2;
    Canvas canvas = canvas_part(whole, indent, 0, whole->width - indent, whole->height);
    int x = margin_of(&view);
    for (size_t column = 0; column < view.columns; x += view.widths[column++] + GAP) {
        if (column > 0 && x + view.widths[column] > canvas.width) {
            canvas_text_right(&canvas, canvas.width, 0, INK(INK_MUTED), "›");
            break;
        }
        draw_column(&canvas, &view, column, x);
    }
    int top = view.header != NULL;
    for (size_t i = 0; i < view.count; i++) {
        if (is_chosen(&view, view.first + i)) {
            canvas_text(&canvas, 0, top + (int)i, INK(INK_ACCENT), "▶");
        }
    }
    if (view.count < value_length(view.rows)) {
        canvas_text_centred(
            whole, whole->width / 2.0, top + (int)view.count, INK(INK_MUTED),
            canvas_printf(&canvas, "⋮ %zu more", value_length(view.rows) - view.count));
    }
}

static void describe(const Canvas *canvas, const Value *given, GString *text)
{
    words_say(text, "A table.");
    words_say_rows(text, canvas, value_get(given, "rows"), NULL, value_get(given, "header"));
    words_say_given(text, canvas, "The rows in play", value_get(given, "only"));
    words_say_given(text, canvas, "The row in focus", value_get(given, "focus"));
}

const Widget table_widget = {"table",      "rows of words and numbers",
                             arguments,    .measure = measure,
                             .draw = draw, .describe = describe};

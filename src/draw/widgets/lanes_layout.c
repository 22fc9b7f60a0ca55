#include "draw/widgets/lanes_layout.h"

#include "draw/widget.h"

enum { LEAST_GAP = 2, WANTED_GAP = 5, WIDEST_GAP = 9, LONGEST_TEXT = 24, SHORTEST_TEXT = 6 };

int lanes_whole(const Value *map, const char *key)
{
    return (int)CLAMP(value_as_whole(value_get(map, key), 0), 0, INT_MAX / 2);
}

const char *lanes_text(const Lanes *lanes, const Value *map, const char *key)
{
    const Value *text = value_kind(map) == VALUE_MAP ? value_get(map, key) : map;
    return canvas_fit(lanes->canvas, canvas_format(lanes->canvas, text), lanes->longest);
}

int lanes_item_width(const Lanes *lanes, const Value *item)
{
    return canvas_measure(lanes->canvas, lanes_text(lanes, item, "text")) + 2 * lanes->padding;
}

/* Sets each column to the width at which no box wraps, and returns the width of all. */
static int measure_columns(Lanes *lanes)
{
    int total = -LEAST_GAP;
    for (Column *column = lanes->columns; column < lanes->columns + lanes->count; column++) {
        column->width = column->least = 1;
        column->label_width = 0;
        for (int i = 0; i < column->count; i++) {
            const Value *box = value_at(column->boxes, (size_t)i);
            const Value *items = value_get(box, "items");
            int label = canvas_measure(lanes->canvas, lanes_text(lanes, box, "label"));
            int width = -1;
            for (size_t j = 0; j < value_length(items); j++) {
                int own = lanes_item_width(lanes, value_at(items, j));
                width += own + 1;
                column->least = MAX(column->least, own);
            }
            column->width = MAX(column->width, width);
            column->label_width = MAX(column->label_width, label + (label > 0));
        }
        int title = canvas_measure(lanes->canvas, lanes_text(lanes, column->given, "title"));
        int fixed = MIN(lanes_whole(column->given, "width"), WIDGET_ANY);
        column->least = MAX(column->least, title - 2);
        column->width = MAX(fixed > 0 ? fixed : column->width, column->least);
        total += column->label_width + column->width + 2 + LEAST_GAP;
    }
    return total;
}

static int least_width(const Lanes *lanes)
{
    int total = -LEAST_GAP;
    for (const Column *column = lanes->columns; column < lanes->columns + lanes->count; column++) {
        total += column->label_width + column->least + 2 + LEAST_GAP;
    }
    return total;
}

/* The widest that can be narrowed: at any cost, or only if its boxes have rows to wrap into. */
static Column *widest_column(Lanes *lanes, bool at_any_cost)
{
    Column *widest = NULL;
    for (Column *column = lanes->columns; column < lanes->columns + lanes->count; column++) {
        bool can_wrap = 4 * column->count < lanes->canvas->height && column->width > LONGEST_TEXT;
        if (column->width > column->least && (at_any_cost || can_wrap) &&
            (!widest || column->width > widest->width)) {
            widest = column;
        }
    }
    return widest;
}

/* Missing room comes off the widest columns, whose items then wrap. Spare room widens the gaps. */
static void place_columns(Lanes *lanes)
{
    int room = lanes->canvas->width;
    lanes->padding = 1;
    int total = measure_columns(lanes);
    if (total > room) {
        lanes->padding = 0;
        total = measure_columns(lanes);
    }
    while (least_width(lanes) > room && lanes->longest > SHORTEST_TEXT) {
        lanes->longest--;
        total = measure_columns(lanes);
    }
    int wanted = room - (WANTED_GAP - LEAST_GAP) * (lanes->count - 1);
    for (Column *widest; total > wanted && (widest = widest_column(lanes, total > room)); total--) {
        widest->width--;
    }
    int extra = CLAMP((room - total) / MAX(lanes->count - 1, 1), 0, WIDEST_GAP - LEAST_GAP);
    int x = MAX((room - total - extra * (lanes->count - 1)) / 2, 0);
    for (Column *column = lanes->columns; column < lanes->columns + lanes->count; column++) {
        column->x = x + column->label_width;
        x = column->x + column->width + 2 + LEAST_GAP + extra;
    }
}

int lanes_lines_needed(const Lanes *lanes, const Column *column, const Value *box)
{
    const Value *items = value_get(box, "items");
    int lines = 1;
    for (int i = 0, x = 0; i < (int)value_length(items); i++) {
        int width = lanes_item_width(lanes, value_at(items, (size_t)i));
        lines += x + width > column->width;
        x = (x + width > column->width ? 0 : x) + width + 1;
    }
    return lines;
}

/* A column with too many boxes shows the page that holds the one to be kept in view. */
static void place_boxes(Lanes *lanes)
{
    int room = MAX(lanes->canvas->height - 1, 1);
    for (Column *column = lanes->columns; column < lanes->columns + lanes->count; column++) {
        bool is_cut = column->count > room || lanes_whole(column->given, "more") > 0;
        int page = MAX(room - is_cut, 1);
        int view = CLAMP(lanes_whole(column->given, "view") - 1, 0, MAX(column->count - 1, 0));
        column->first = view - view % page;
        column->shown = MIN(column->count - column->first, page);
        column->pitch = is_cut ? 1 : MIN(room / MAX(column->shown, 1), TALLEST_BOX);
        column->top = 1 + (is_cut ? 0 : (room - column->pitch * column->shown) / 2);
        column->has_frames = column->pitch >= 3;
        for (int i = 0; i < column->shown && lanes_whole(column->given, "width") == 0; i++) {
            const Value *box = value_at(column->boxes, (size_t)column->first + (size_t)i);
            column->has_frames &= lanes_lines_needed(lanes, column, box) + 2 <= column->pitch;
        }
    }
}

Lanes lanes_of(const Canvas *canvas, const Value *given)
{
    Lanes lanes = {.canvas = canvas, .longest = LONGEST_TEXT};
    const Value *all = value_get(given, "columns");
    const Value *only = value_get(given, "only");
    for (size_t i = 0; i < value_length(all) && lanes.count < MOST_COLUMNS; i++) {
        const Value *boxes = value_get(value_at(all, i), "boxes");
        if (value_kind(only) == VALUE_NONE || widget_is_chosen(only, i, NULL)) {
            lanes.columns[lanes.count++] = (Column){
                value_at(all, i), boxes, .count = (int)MIN(value_length(boxes), WIDGET_ANY)};
        }
    }
    return lanes;
}

void lanes_place(Lanes *lanes)
{
    place_columns(lanes);
    place_boxes(lanes);
}

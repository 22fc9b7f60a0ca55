#include "sim/streams/sketch.h"

#include "base/error.h"
#include "base/expression.h"

enum { MOST_COUNTERS = 50000000, MOST_SHOWN_COUNTERS = 4000, MOST_NAMED_ITEMS = 26 };

const Member sketch_members[] = {
    {PART(Sketch, tally, tally_members)},
    {SHARED_WITH(Sketch, hashes, hashes_free)},
    {OWNED(Sketch, counters)},
    {0},
};

static size_t size_from(const Setup *setup, const char *formula)
{
    Scope scope = scope_of_map(setup->parameters, NULL);
    g_autoptr(Value) size = expression_compute(formula, &scope, NULL);
    return (size_t)value_as_whole(size, INT32_MAX);
}

bool sketch_start(Sketch *sketch, Setup *setup, GError **error)
{
    const Value *dictated = setup_value(setup, "hashes");
    if (dictated && !setup_is_given(setup, "width") && !setup_is_given(setup, "epsilon")) {
        return error_false(error,
                           "with hashes=, also give width=, the number of counters in a row");
    }
    sketch->width = size_from(setup, "width or ceil(2 / epsilon)");
    sketch->depth = size_from(setup, "length(hashes) or depth or ceil(log(1 / delta))");
    if (sketch->depth > SKETCH_MOST_ROWS || sketch->width > MOST_COUNTERS / sketch->depth) {
        return error_false(error, "a sketch can have at most %d rows and %d counters in all",
                           SKETCH_MOST_ROWS, MOST_COUNTERS);
    }
    sketch->hashes = hashes_new(setup, sketch->depth, sketch->width, error);
    sketch->counters = g_array_new(FALSE, TRUE, sizeof(int64_t));
    g_array_set_size(sketch->counters, (guint)(sketch->width * sketch->depth));
    tally_start(&sketch->tally);
    return sketch->hashes && reader_start(&sketch->reader, setup, error);
}

static int64_t *counter_at(const Sketch *sketch, size_t row, size_t column)
{
    return &g_array_index(sketch->counters, int64_t, row * sketch->width + column);
}

bool sketch_focus(Sketch *sketch, const Item *item, GError **error)
{
    return sketch->has_focus = hashes_apply(sketch->hashes, item, sketch->columns, error);
}

void sketch_add(Sketch *sketch, const Item *item)
{
    tally_add(&sketch->tally, item);
    bool is_negative = sketch->tally.negatives > 0;
    for (size_t row = 0; row < sketch->depth; row++) {
        is_negative |= (*counter_at(sketch, row, sketch->columns[row]) += item->read.count) < 0;
    }
    sketch->was_negative |= is_negative;
}

Value *sketch_estimate(const Sketch *sketch, const char *name)
{
    Item item = item_from_text(name);
    uint64_t columns[SKETCH_MOST_ROWS];
    if (!hashes_apply(sketch->hashes, &item, columns, NULL)) {
        return value_none();
    }
    int64_t least = INT64_MAX;
    for (size_t row = 0; row < sketch->depth; row++) {
        least = MIN(least, *counter_at(sketch, row, columns[row]));
    }
    return value_whole(least);
}

/* With a `stride` above 1, each entry is the greatest of that many neighbouring counters. */
static Value *list_counters(const Sketch *sketch, size_t stride)
{
    Value *table = value_list();
    for (size_t row = 0; row < sketch->depth; row++) {
        Value *counters = value_list();
        for (size_t first = 0; first < sketch->width; first += stride) {
            int64_t greatest = INT64_MIN;
            for (size_t column = first; column < MIN(first + stride, sketch->width); column++) {
                greatest = MAX(greatest, *counter_at(sketch, row, column));
            }
            value_append(counters, value_whole(greatest));
        }
        value_append(table, counters);
    }
    return table;
}

static size_t shown_stride(const Sketch *sketch)
{
    return sketch->counters->len / MOST_SHOWN_COUNTERS + 1;
}

static Value *get_table(const void *state)
{
    return list_counters(state, 1);
}

static Value *get_grid(const void *state)
{
    return list_counters(state, shown_stride(state));
}

static Value *get_cells(const void *state)
{
    const Sketch *sketch = state;
    Value *cells = value_list();
    for (size_t row = 0; sketch->has_focus && row < sketch->depth; row++) {
        value_append(cells,
                     value_pair(value_size(row + 1),
                                value_size(sketch->columns[row] / shown_stride(sketch) + 1)));
    }
    return cells;
}

static Value *get_columns(const void *state)
{
    const Sketch *sketch = state;
    Value *columns = value_list();
    for (size_t row = 0; sketch->has_focus && row < sketch->depth; row++) {
        value_append(columns, value_size(sketch->columns[row]));
    }
    return columns;
}

static Value *get_counters(const void *state)
{
    const Sketch *sketch = state;
    Value *counters = value_list();
    for (size_t row = 0; sketch->has_focus && row < sketch->depth; row++) {
        value_append(counters, value_whole(*counter_at(sketch, row, sketch->columns[row])));
    }
    return counters;
}

static Value *get_tenants(const void *state)
{
    const Sketch *sketch = state;
    if (sketch->tally.counts->len > MOST_NAMED_ITEMS || sketch->width > MOST_NAMED_ITEMS) {
        return value_none();
    }
    Value *rows = value_list();
    Value *cells[SKETCH_MOST_ROWS][MOST_NAMED_ITEMS];
    for (size_t row = 0; row < sketch->depth; row++) {
        Value *list = value_list();
        for (size_t column = 0; column < sketch->width; column++) {
            value_append(list, cells[row][column] = value_list());
        }
        value_append(rows, list);
    }
    g_autoptr(Value) names = tally_names(&sketch->tally, MOST_NAMED_ITEMS);
    for (size_t i = 0; i < value_length(names); i++) {
        Item item = item_from_text(value_as_text(value_at(names, i)));
        uint64_t columns[SKETCH_MOST_ROWS];
        for (size_t row = 0;
             row < sketch->depth && (row > 0 || hashes_apply(sketch->hashes, &item, columns, NULL));
             row++) {
            value_append(cells[row][columns[row]], value_ref(value_at(names, i)));
        }
    }
    return rows;
}

const Variable sketch_variables[] = {
    {"table", "the counters, a row for each hash", .get = get_table, .is_result = true},
    {"grid", "the same, narrowed if it is very wide", .get = get_grid},
    {"k", "the counters in a row", FIELD(Sketch, width)},
    {"rows", "the number of rows, ℓ", FIELD(Sketch, depth)},
    {"cells", "the [row, column] in the grid of each counter in focus", .get = get_cells},
    {"hash_values", "the hashes of the item in focus, from 0", .get = get_columns},
    {"counters", "its counters", .get = get_counters},
    {"tenants", "the items in each counter, while they are few", .get = get_tenants},
    {"went_negative", "whether a count has been below zero", FIELD(Sketch, was_negative)},
    {GROUP(Sketch, reader, reader_variables)},
    {0},
};

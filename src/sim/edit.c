#include "sim/edit.h"

#include "base/error.h"
#include "base/format.h"
#include "base/literal.h"
#include "data/edges.h"
#include "data/stream.h"
#include "sim/input.h"
#include "sim/parameter.h"

enum { MOST_ROWS = 2000, LARGEST_SOURCE = 200000 };

/* An input as values. Only the rows are edited; the others are NULL if there are none. */
typedef struct {
    Value *header, *rows, *closing_rows;
} Contents;

static void contents_clear(Contents *contents)
{
    g_clear_pointer(&contents->header, value_unref);
    g_clear_pointer(&contents->rows, value_unref);
    g_clear_pointer(&contents->closing_rows, value_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Contents, contents_clear)

static bool read_table(const Setup *setup, Source *source, Contents *contents)
{
    g_autoptr(Table) table = table_read(source, input_header_choice(setup), CASE_KEPT, NULL);
    if (!table || !table->exact) {
        return false;
    }
    for (size_t row = 0; row < table->rows; row++) {
        Value *cells = value_list();
        for (size_t column = 0; column < table->width; column++) {
            g_autoptr(Value) cell = table_value(table, row, column);
            value_append(cells, value_kind(cell) == VALUE_NONE ? value_text("") : value_ref(cell));
        }
        value_append(contents->rows, cells);
    }
    contents->header = table->columns[table->width - 1].is_named ? value_list() : NULL;
    for (size_t column = 0; contents->header && column < table->width; column++) {
        value_append(
            contents->header,
            value_text(table->columns[column].is_named ? table->columns[column].name : ""));
    }
    return true;
}

static bool read_stream(const Setup *setup, Source *source, Contents *contents)
{
    Stream stream;
    StreamCursor cursor;
    g_autoptr(GError) error = NULL;
    bool is_open = stream_open(&stream, source, setup_truth(setup, "counts"), &cursor, &error);
    for (StreamItem item; is_open && stream_next(&stream, &cursor, &item, &error);) {
        Value *name = value_take_text(g_strndup(item.text, item.length));
        value_append(contents->rows,
                     stream.has_counts ? value_pair(name, value_whole(item.count)) : name);
    }
    return !error;
}

/* Rows for the nodes that the edges alone would leave out, or would put in another order. */
static Value *name_nodes(const EdgeList *list)
{
    g_autofree bool *has_edge = g_new0(bool, list->nodes);
    bool is_ordered = true;
    for (size_t i = 0, seen = 0; i < 2 * list->count; i++) {
        size_t node = i % 2 ? list->edges[i / 2].to : list->edges[i / 2].from;
        is_ordered &= has_edge[node] || node == seen++;
        has_edge[node] = true;
    }
    bool names_all = list->words->len > 0 && !(is_ordered && has_edge[list->nodes - 1]);
    Value *rows = value_list();
    for (size_t node = 0; node < list->nodes; node++) {
        if (names_all || !has_edge[node]) {
            value_append(rows, value_pair(edges_name(list, node), value_text("-")));
        }
    }
    return rows;
}

/* However the graph was written, it is edited an edge a row. */
static bool read_edges(const Setup *setup, Source *source, Contents *contents)
{
    g_autoptr(EdgeList) list = edges_read(source, input_header_choice(setup), NULL);
    if (!list || list->nodes > (size_t)2 * MOST_ROWS) {
        return false;
    }
    bool has_weights = list->weights.length > 0;
    contents->closing_rows = name_nodes(list);
    for (size_t i = 0; i < list->count; i++) {
        Value *row =
            value_pair(edges_name(list, list->edges[i].from), edges_name(list, list->edges[i].to));
        if (has_weights) {
            value_append(row, value_number(edges_weight(list, i)));
        }
        value_append(contents->rows, row);
    }
    if (has_weights || setup_truth(setup, "header")) { /* three such rows could be a matrix */
        contents->header =
            literal_read(has_weights ? "[from, to, weight]" : "[from, to]", LITERAL_VERBATIM, NULL);
    }
    return true;
}

static bool read_contents(const Setup *setup, Source *source, Contents *contents)
{
    Window window;
    contents->rows = value_list();
    if (!source || !source_window(source, source_start(source), &window, NULL) || !window.is_last ||
        window.end - window.begin > LARGEST_SOURCE) {
        return false;
    }
    InputKind input = setup->algorithm->input;
    bool is_read = (input == INPUT_EDGES    ? read_edges
                    : input == INPUT_STREAM ? read_stream
                                            : read_table)(setup, source, contents);
    return is_read && value_length(contents->rows) <= MOST_ROWS;
}

static char *contents_text(const Contents *contents, const Value *rows)
{
    g_autoptr(Value) all = value_list();
    if (contents->header) {
        value_append(all, value_ref(contents->header));
    }
    for (size_t i = 0; i < value_length(rows); i++) {
        value_append(all, value_ref(value_at(rows, i)));
    }
    for (size_t i = 0; i < value_length(contents->closing_rows); i++) {
        value_append(all, value_ref(value_at(contents->closing_rows, i)));
    }
    return format_value(all, STYLE_LITERAL);
}

Value *edit_rows(const Setup *setup)
{
    g_auto(Contents) contents = {0};
    return value_ref(read_contents(setup, setup->source, &contents) ? contents.rows : NULL);
}

char *edit_inline_data(const Setup *setup)
{
    g_auto(Contents) contents = {0};
    return read_contents(setup, setup->source, &contents) ? contents_text(&contents, contents.rows)
                                                          : NULL;
}

/* A copy of the list in which the item at `path`, such as "[3][1]", is `item`, or gone if NULL. */
static Value *replaced(const Value *list, const char *path, const Value *item, GError **error)
{
    char *end = NULL;
    size_t index = *path == '[' ? g_ascii_strtoull(path + 1, &end, 10) - 1 : SIZE_MAX;
    if (value_kind(list) != VALUE_LIST || index > value_length(list) || !end || *end != ']') {
        return error_null(error, "there is no item %s: this list counts from 1 to %zu", path,
                          value_length(list));
    }
    g_autoptr(Value) inner = end[1] ? replaced(value_at(list, index), end + 1, item, error) : NULL;
    if (end[1] && !inner) {
        return NULL;
    }
    Value *copy = value_list();
    for (size_t i = 0; i < MAX(value_length(list), index + 1); i++) {
        const Value *own = i != index ? value_at(list, i) : inner ? inner : item;
        if (own) {
            value_append(copy, value_ref(own));
        }
    }
    return copy;
}

static char *edited_text(const Setup *fork, const Setup *current, const char *name,
                         const char *path, const Value *item, GError **error)
{
    if (strcmp(name, "data") != 0) {
        const Value *given = g_hash_table_lookup(fork->given, name);
        g_autoptr(Value) changed =
            replaced(given ? given : setup_value(current, name), path, item, error);
        return changed ? format_value(changed, STYLE_LITERAL) : NULL;
    }
    g_auto(Contents) contents = {0};
    if (!read_contents(current, fork->source, &contents)) {
        return error_null(
            error, "only an input of up to %d rows can be edited here; change its file instead",
            MOST_ROWS);
    }
    g_autoptr(Value) changed = replaced(contents.rows, path, item, error);
    return changed ? contents_text(&contents, changed) : NULL;
}

bool edit_apply(Setup *fork, const Setup *current, const char *target, const char *text,
                Reach reach, GError **error)
{
    const char *path = strchr(target, '[');
    if (!path) {
        return setup_assign(fork, target, text, reach, error);
    }
    g_autofree char *name = g_strndup(target, (size_t)(path - target));
    const Parameter *parameter = parameter_find(fork->algorithm, name, error);
    if (!parameter) {
        return false;
    }
    bool is_verbatim = parameter->kind == PARAMETER_WORDS || parameter->kind == PARAMETER_TEXT;
    g_autoptr(Value) item =
        *text ? literal_read(text, is_verbatim ? LITERAL_VERBATIM : LITERAL_COMPUTED, error) : NULL;
    g_autofree char *whole =
        item || !*text ? edited_text(fork, current, name, path, item, error) : NULL;
    return whole && setup_assign(fork, name, whole, reach, error);
}

#include "sim/edit.h"

#include "base/error.h"
#include "base/format.h"
#include "base/literal.h"
#include "data/table.h"
#include "sim/parameter.h"

static Value *table_rows(const Table *table)
{
    Value *rows = value_list();
    for (size_t row = 0; row < table->rows; row++) {
        Value *cells = value_list();
        for (size_t column = 0; column < table->width; column++) {
            value_append(cells, table_value(table, row, column));
        }
        value_append(rows, cells);
    }
    return rows;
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

static char *edited_table(const Setup *setup, Source *source, const char *path, const Value *item,
                          GError **error)
{
    HeaderChoice header = setup_truth(setup, "header") ? HEADER_PRESENT : HEADER_ABSENT;
    g_autoptr(Table) table =
        table_read(source, setup_value(setup, "header") ? header : HEADER_DETECT, error);
    if (table && !table->exact) {
        return error_null(error, "the table is too large to edit here; change its file instead");
    }
    g_autoptr(Value) rows = table ? table_rows(table) : NULL;
    g_autoptr(Value) changed = rows ? replaced(rows, path, item, error) : NULL;
    if (!changed) {
        return NULL;
    }
    g_autoptr(Value) all = value_list();
    if (table->columns[table->width - 1].is_named) {
        Value *names = value_list();
        for (size_t column = 0; column < table->width; column++) {
            value_append(
                names,
                value_text(table->columns[column].is_named ? table->columns[column].name : ""));
        }
        value_append(all, names);
    }
    for (size_t i = 0; i < value_length(changed); i++) {
        value_append(all, value_ref(value_at(changed, i)));
    }
    return format_value(all, STYLE_LITERAL);
}

static char *edited_text(const Setup *fork, const Setup *current, const char *name,
                         const char *path, const Value *item, GError **error)
{
    InputKind input = fork->algorithm->input;
    if (strcmp(name, "data") != 0) {
        const Value *given = g_hash_table_lookup(fork->given, name);
        g_autoptr(Value) changed =
            replaced(given ? given : setup_value(current, name), path, item, error);
        return changed ? format_value(changed, STYLE_LITERAL) : NULL;
    }
    if (!fork->source || (input != INPUT_TABLE && input != INPUT_LABELLED)) {
        return error_null(
            error, "only a table can be edited by row; give the whole input, as in data=[a, b, a]");
    }
    return edited_table(current, fork->source, path, item, error);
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

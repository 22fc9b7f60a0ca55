#include "sim/mapreduce/relations.h"

#include "base/error.h"
#include "base/format.h"
#include "base/text.h"
#include "data/table.h"

void relations_clear(Relations *relations)
{
    for (size_t i = 0; i < relations->count; i++) {
        value_unref(relations->each[i].name);
    }
    value_unref(relations->schema);
    g_clear_pointer(&relations->tuples, g_array_unref);
}

size_t relations_index(const Relations *relations, const Value *name)
{
    size_t index = 0;
    while (index < relations->count && datum_compare(relations->each[index].name, name) != 0) {
        index++;
    }
    return index;
}

bool relations_find(const Relations *relations, const char *name, size_t *attribute, GError **error)
{
    g_autofree char *folded = text_fold(name);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    size_t count = value_length(relations->schema);
    *attribute = count;
    for (size_t i = 0; i < count && *attribute == count; i++) {
        const char *known = value_as_text(value_at(relations->schema, i));
        g_autofree char *known_folded = text_fold(known);
        *attribute = strcmp(folded, known_folded) == 0 ? i : count;
        g_ptr_array_add(names, (void *)known);
    }
    if (*attribute == count) {
        error_unknown(error, "attribute", name, names);
        error_recode(error, ERROR_INPUT);
    }
    return *attribute < count;
}

size_t relation_column(const Relation *relation, size_t attribute)
{
    size_t column = 0;
    while (column < relation->width && relation->attributes[column] != attribute) {
        column++;
    }
    return column;
}

/* A relation of one attribute may be a plain list. */
static size_t row_width(const Value *row)
{
    return value_kind(row) == VALUE_LIST ? value_length(row) : 1;
}

static Value *read_cell(const Value *row, size_t column)
{
    const Value *cell = value_kind(row) == VALUE_LIST ? value_at(row, column) : row;
    const char *text = value_as_text(cell);
    g_auto(Number) number = {0};
    return text && !strchr(text, ',') && numeral_read(text, strlen(text), &number)
               ? value_number(number)
               : value_ref(cell);
}

static bool read_attributes(Relations *relations, Relation *relation, const Value *header,
                            GError **error)
{
    for (size_t column = 0; column < MAX(row_width(header), 1); column++) {
        g_autoptr(Value) name = read_cell(header, column);
        size_t attribute = 0;
        if (!value_as_text(name)) {
            return error_false(error, "the first row must name the attributes, as in [A,B]");
        }
        if (!relations_find(relations, value_as_text(name), &attribute, NULL)) {
            value_append(relations->schema, value_ref(name));
        }
        if (attribute >= RELATIONS_MOST_ATTRIBUTES) {
            return error_false(error, "there are more than the limit of %d attributes",
                               RELATIONS_MOST_ATTRIBUTES);
        }
        if (relation_column(relation, attribute) < relation->width) {
            return error_false(error, "the attribute %s is named twice", value_as_text(name));
        }
        relation->attributes[relation->width++] = attribute;
    }
    return true;
}

static bool read_tuples(Relations *relations, Relation *relation, const Value *rows, GError **error)
{
    for (size_t i = 1; i < value_length(rows); i++, relation->size++) {
        const Value *row = value_at(rows, i);
        if (row_width(row) != relation->width) {
            return error_false(error, "tuple %zu has %zu values for %zu attributes", i,
                               row_width(row), relation->width);
        }
        Value *tuple = value_list();
        pairs_add(relations->tuples, value_ref(relation->name), tuple);
        for (size_t column = 0; column < relation->width; column++) {
            value_append(tuple, read_cell(row, column));
            ValueKind kind = value_kind(value_at(tuple, column));
            if (kind != VALUE_NUMBER && kind != VALUE_TEXT) {
                return error_false(
                    error, "tuple %zu needs a number or a word for %s", i,
                    value_as_text(value_at(relations->schema, relation->attributes[column])));
            }
        }
    }
    return true;
}

static bool add_relation(Relations *relations, const char *name, const Value *rows, GError **error)
{
    g_autoptr(Value) tag = value_text(name);
    if (relations_index(relations, tag) < relations->count) {
        return error_false(error, "the relation %s is given twice", name);
    }
    if (relations->count == RELATIONS_MOST) {
        return error_false(error, "there are more than the limit of %d relations", RELATIONS_MOST);
    }
    Relation *relation = &relations->each[relations->count++];
    relation->name = value_ref(tag);
    if (!read_attributes(relations, relation, value_at(rows, 0), error) ||
        !read_tuples(relations, relation, rows, error)) {
        g_prefix_error(error, "relation %s: ", name);
        return false;
    }
    return true;
}

static bool add_file(Relations *relations, Setup *setup, Source *file, GError **error)
{
    g_autoptr(Table) table = table_read(file, HEADER_PRESENT, error);
    if (!table) {
        return false;
    }
    for (guint i = 0; i < table->notes->len; i++) {
        setup_note(setup, "%s: %s", table->source, (const char *)table->notes->pdata[i]);
    }
    g_autoptr(Value) rows = value_list();
    for (size_t row = 0; row <= table->rows; row++) {
        Value *cells = value_list();
        value_append(rows, cells);
        for (size_t column = 0; column < table->width; column++) {
            const char *name = table->columns[column].name;
            value_append(cells, row == 0 ? value_text(name) : table_value(table, row - 1, column));
            if (value_kind(value_at(cells, column)) == VALUE_NONE) {
                return table_error(table, row - 1, error, "there is no value for %s", name);
            }
        }
    }
    return add_relation(relations, "R", rows, error);
}

bool relations_read(Relations *relations, Setup *setup, Source *file, const Value *named,
                    GError **error)
{
    relations->schema = value_list();
    relations->tuples = pairs_new();
    const Value *given = setup_value(setup, "relations");
    named = given ? value_at(given, 0) : named;
    if (given && (value_length(given) != 1 || value_kind(named) != VALUE_MAP)) {
        return error_false(error, "relations must be named, as in {R:[[A,B],[1,2]], S:[[B],[2]]}");
    }
    bool is_fine = !file || add_file(relations, setup, file, error);
    for (size_t i = 0; i < value_length(named) && is_fine; i++) {
        is_fine = add_relation(relations, value_key(named, i), value_at(named, i), error);
    }
    for (char name[] = "R"; *name <= 'T' && is_fine; ++*name) {
        const Value *rows = setup_value(setup, name);
        is_fine = !rows || add_relation(relations, name, rows, error);
    }
    return is_fine && (relations->count > 0 || error_false(error, "there is no relation"));
}

char *relations_label(Pair input)
{
    GString *text = g_string_new(value_as_text(input.key));
    datum_append(text, input.value);
    return g_string_free(text, FALSE);
}

char *relations_row_label(Pair output)
{
    return datum_text(output.value);
}

#include "sim/learning/features.h"

#include "base/error.h"
#include "base/format.h"
#include "base/text.h"
#include "sim/input.h"

enum { MOST_NUMBERS_AS_CATEGORIES = 8, MOST_COUNTERS = 20000000 };

typedef struct {
    double real;
    uint32_t code;
} Ranked;

void features_free(Features *features)
{
    for (size_t i = 0; i < features->count; i++) {
        g_free(features->features[i].name);
        categories_clear(&features->features[i].values);
    }
    categories_clear(&features->labels);
    g_free(features->label_name);
    g_free(features->features);
    g_free(features);
}

static int compare_ranked(const void *first, const void *second)
{
    double left = ((const Ranked *)first)->real;
    double right = ((const Ranked *)second)->real;
    return (left > right) - (left < right);
}

static void sort_values(Categories *values, size_t rows)
{
    size_t count = value_length(values->names);
    g_autofree Ranked *ranked = g_new(Ranked, count);
    g_autofree uint32_t *ranks = g_new(uint32_t, count);
    for (uint32_t code = 0; code < count; code++) {
        ranked[code] = (Ranked){value_as_real(value_at(values->names, code), 0), code};
    }
    qsort(ranked, count, sizeof *ranked, compare_ranked);
    g_autoptr(Value) unsorted = values->names;
    values->names = value_list();
    for (uint32_t rank = 0; rank < count; rank++) {
        ranks[ranked[rank].code] = rank;
        value_append(values->names, value_ref(value_at(unsorted, ranked[rank].code)));
    }
    for (size_t row = 0; row < rows; row++) {
        values->codes[row] = ranks[values->codes[row]];
    }
}

static bool decide_numeric(const Table *table, size_t index, const Value *numeric, Feature *feature,
                           GError **error)
{
    const Column *column = &table->columns[index];
    const char *only = value_length(numeric) == 1 ? value_as_text(value_at(numeric, 0)) : NULL;
    if (only && (strcmp(only, "yes") == 0 || strcmp(only, "no") == 0)) {
        feature->is_numeric = *only == 'y' && column->numbers > 0;
        return true;
    }
    feature->is_numeric =
        !numeric && feature_value_count(feature) - column->words->len > MOST_NUMBERS_AS_CATEGORIES;
    for (size_t i = 0; i < value_length(numeric); i++) {
        size_t named = 0;
        g_autofree char *name = format_value(value_at(numeric, i), STYLE_REPORT);
        if (!columns_find(table, name, &named, error)) {
            return false;
        }
        feature->is_numeric |= named == index;
    }
    return true;
}

static bool read_feature(const Table *table, size_t column, const Value *numeric, Feature *feature,
                         GError **error)
{
    feature->name = g_strdup(table->columns[column].name);
    if (!categories_read(table, column, &feature->values, error) ||
        !decide_numeric(table, column, numeric, feature, error)) {
        return false;
    }
    if (!feature->is_numeric) {
        return true;
    }
    for (size_t row = 0; row < table->rows; row++) {
        if (isnan(table_cell(table, row, column))) {
            return table_error(table, row, error,
                               "\"%s\" in column %s is not a number; correct it, or treat the "
                               "column as categories with numeric=no",
                               (const char *)table->columns[column].words->pdata[0], feature->name);
        }
    }
    sort_values(&feature->values, table->rows);
    return true;
}

Features *features_read(Setup *setup, GError **error)
{
    g_auto(TableInput) input = {0};
    if (!input_read_table(setup, &input, error)) {
        return NULL;
    }
    g_autoptr(Features) all = g_new(Features, 1);
    *all = (Features){
        .rows = input.table->rows,
        .count = input.columns->len,
        .features = g_new0(Feature, input.columns->len),
        .label_name = g_strdup(input.table->columns[input.label].is_named
                                   ? input.table->columns[input.label].name
                                   : "label"),
    };
    if (!categories_read(input.table, input.label, &all->labels, error)) {
        return NULL;
    }
    for (size_t i = 0; i < all->count; i++) {
        Feature *feature = &all->features[i];
        if (!read_feature(input.table, g_array_index(input.columns, size_t, i),
                          setup_value(setup, "numeric"), feature, error)) {
            return NULL;
        }
        if (!feature->is_numeric &&
            feature_value_count(feature) * value_length(all->labels.names) > MOST_COUNTERS) {
            return error_null(error,
                              "%s: column %s and the label have more than %d combinations of "
                              "values; leave it out with ignore=%s",
                              input.table->source, feature->name, MOST_COUNTERS, feature->name);
        }
    }
    return g_steal_pointer(&all);
}

Value *features_names(const Features *features)
{
    Value *names = value_list();
    for (size_t i = 0; i < features->count; i++) {
        value_append(names, value_text(features->features[i].name));
    }
    return names;
}

Value *features_row(const Features *features, size_t row)
{
    Value *cells = value_list();
    for (size_t i = 0; i <= features->count; i++) {
        const Categories *column =
            i < features->count ? &features->features[i].values : &features->labels;
        value_append(cells, value_ref(value_at(column->names, column->codes[row])));
    }
    return cells;
}

static Value *read_word(const Feature *feature, const char *word, GError **error)
{
    g_auto(Number) number = {0};
    g_autoptr(Value) numeric =
        numeral_read(word, strlen(word), &number) ? value_number(number) : NULL;
    if (feature->is_numeric) {
        return numeric ? g_steal_pointer(&numeric)
                       : error_null(error, "%s must be a number, not \"%s\"", feature->name, word);
    }
    g_autofree char *wanted = text_fold(word);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < feature_value_count(feature); i++) {
        const Value *value = value_at(feature->values.names, i);
        g_ptr_array_add(names, format_value(value, STYLE_REPORT));
        g_autofree char *folded = text_fold(names->pdata[i]);
        if (strcmp(folded, wanted) == 0 || value_equal(value, numeric)) {
            return value_ref(value);
        }
    }
    error_unknown(error, feature->name, word, names);
    error_recode(error, ERROR_INPUT);
    return NULL;
}

Value *features_read_example(const Features *features, const Value *words, GError **error)
{
    if (value_length(words) != features->count) {
        return error_null(error, "an example needs %zu values, one for each feature, not %zu",
                          features->count, value_length(words));
    }
    g_autoptr(Value) example = value_list();
    for (size_t i = 0; i < features->count; i++) {
        g_autofree char *word = format_value(value_at(words, i), STYLE_REPORT);
        Value *value = read_word(&features->features[i], word, error);
        if (!value) {
            return NULL;
        }
        value_append(example, value);
    }
    return g_steal_pointer(&example);
}

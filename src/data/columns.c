#include "data/columns.h"

#include "base/error.h"
#include "base/numeral.h"
#include "base/random.h"
#include "base/text.h"
#include "data/row_numbers.h"

bool columns_find(const Table *table, const char *name, size_t *column, GError **error)
{
    for (*column = 0; *column < table->width; ++*column) {
        if (strcmp(table->columns[*column].name, name) == 0) {
            return true;
        }
    }
    g_autofree char *wanted = text_fold(name);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (*column = 0; *column < table->width; ++*column) {
        g_autofree char *folded = text_fold(table->columns[*column].name);
        if (strcmp(folded, wanted) == 0) {
            return true;
        }
        g_ptr_array_add(names, table->columns[*column].name);
    }
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(name, 10, 1, table->width, &number, NULL)) {
        *column = number - 1;
        return true;
    }
    error_unknown(error, "column", name, names);
    error_recode(error, ERROR_INPUT);
    g_prefix_error(error, "%s: ", table->source);
    return false;
}

static void remove_column(GArray *columns, size_t column)
{
    for (guint i = 0; i < columns->len; i++) {
        if (g_array_index(columns, size_t, i) == column) {
            g_array_remove_index(columns, i);
        }
    }
}

static bool is_blank(const Table *table, size_t column)
{
    return !table->columns[column].is_named && table->columns[column].gaps == table->rows;
}

size_t columns_count_blank(const Table *table)
{
    size_t count = 0;
    for (size_t column = 0; column < table->width; column++) {
        count += is_blank(table, column);
    }
    return count;
}

GArray *columns_in_use(Table *table, const Value *ignore, GError **error)
{
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t column = 0; column < table->width; column++) {
        if (!is_blank(table, column)) {
            g_array_append_val(columns, column);
        }
    }
    for (size_t i = 0; i < value_length(ignore); i++) {
        size_t column = 0;
        const char *name = value_as_text(value_at(ignore, i));
        if (!columns_find(table, name ? name : "", &column, error)) {
            return NULL;
        }
        uint64_t position = g_ascii_strtoull(name ? name : "", NULL, 10);
        if (position > 0 && position <= table->width && position != column + 1 &&
            numeral_is_number(name)) {
            g_ptr_array_add(
                table->notes,
                g_strdup_printf("ignore=%s left out the column of that name, which is column %zu",
                                name, column + 1));
        }
        remove_column(columns, column);
    }
    if (columns->len > 0 && g_array_index(columns, size_t, 0) == 0 &&
        row_numbers_are_evident(table)) {
        remove_column(columns, 0);
    }
    return columns->len > 0 ? g_steal_pointer(&columns)
                            : error_null(error, "%s: no columns are left", table->source);
}

bool columns_take_label(Table *table, GArray *columns, const char *name, size_t *label,
                        GError **error)
{
    *label = g_array_index(columns, size_t, columns->len - 1);
    if (name && !columns_find(table, name, label, error)) {
        return false;
    }
    remove_column(columns, *label);
    table->has_guessed_label = !name;
    return columns->len > 0 ||
           table_error(table, 0, error, "a row needs at least one feature and then its label");
}

Value *columns_names(const Table *table, const GArray *columns)
{
    Value *names = value_list();
    for (guint i = 0; i < columns->len; i++) {
        value_append(names, value_text(table->columns[g_array_index(columns, size_t, i)].name));
    }
    return names;
}

static bool report_cell(const Table *table, size_t row, size_t index, GError **error)
{
    const Column *column = &table->columns[index];
    uint32_t word = cell_word(table_cell(table, row, index));
    g_autofree char *name =
        column->is_named ? g_strdup(column->name) : g_strdup_printf("%zu", index + 1);
    if (word == CELL_GAP) {
        return table_error(table, row, error, "column %s is empty; fill it in or delete the row",
                           name);
    }
    g_autofree char *excerpt =
        text_excerpt(column->words->pdata[word], strlen(column->words->pdata[word]));
    if (g_regex_match_simple("^[-−]?\\d{1,3}([.,'\\h]\\d{3})+([.,]\\d+)?$",
                             column->words->pdata[word], 0, 0)) {
        return table_error(
            table, row, error,
            "\"%s\" in column %s has a mark between its thousands; save the numbers without one",
            excerpt, name);
    }
    if (column->numbers == 0 && table->earlier_rows == 0) {
        return table_error(
            table, row, error,
            "column %s holds words such as \"%s\", not numbers; leave it out with ignore=%s%s%s",
            name, excerpt, name,
            table->has_guessed_label ? ", or make it the label with label=" : "",
            table->has_guessed_label ? name : "");
    }
    return table_error(table, row, error,
                       "\"%s\" in column %s is not a number; correct it or delete the row", excerpt,
                       name);
}

static bool check_numbers(const Table *table, const GArray *columns, GError **error)
{
    bool is_clean = true;
    for (guint i = 0; i < columns->len; i++) {
        is_clean &= table->columns[g_array_index(columns, size_t, i)].numbers == table->rows;
    }
    for (size_t row = 0; !is_clean && row < table->rows; row++) {
        for (guint i = 0; i < columns->len; i++) {
            if (isnan(table_cell(table, row, g_array_index(columns, size_t, i)))) {
                return report_cell(table, row, g_array_index(columns, size_t, i), error);
            }
        }
    }
    return true;
}

static void close_gaps(double *cells, const Table *table, const size_t *kept, size_t count)
{
    for (size_t row = 0; row < table->rows; row++) {
        for (size_t i = 0; i < count; i++) {
            cells[row * count + i] = cells[row * table->width + kept[i]];
        }
    }
}

bool columns_take_matrix(Table *table, const GArray *columns, Matrix *matrix, GError **error)
{
    if (!check_numbers(table, columns, error)) {
        return false;
    }
    if (table->exact) {
        *matrix = matrix_new(table->rows, columns->len, true);
        for (size_t i = 0; i < matrix->entries.length; i++) {
            size_t from =
                i / columns->len * table->width + g_array_index(columns, size_t, i % columns->len);
            vector_set(matrix->entries, i, g_array_index(table->exact, Number, from));
        }
        return true;
    }
    double *cells = cells_take(&table->cells);
    if (columns->len < table->width) {
        close_gaps(cells, table, (const size_t *)(const void *)columns->data, columns->len);
    }
    *matrix =
        (Matrix){table->rows, columns->len, {.length = table->rows * columns->len, .real = cells}};
    return true;
}

/* The hash table's keys are the bits of a cell, mixed because GLib looks only at the low ones. */
static uint32_t find_code(GHashTable *known, const Table *table, size_t row, size_t column,
                          Value *names)
{
    uint64_t bits = 0;
    memcpy(&bits, &(double){table_cell(table, row, column)}, sizeof bits);
    void *key = GSIZE_TO_POINTER(random_mix(bits));
    void *code = g_hash_table_lookup(known, key);
    if (!code) {
        value_append(names, table_value(table, row, column));
        code = GSIZE_TO_POINTER(value_length(names));
        g_hash_table_insert(known, key, code);
    }
    return GPOINTER_TO_UINT(code) - 1;
}

bool categories_read(const Table *table, size_t column, Categories *categories, GError **error)
{
    *categories = (Categories){value_list(), g_new(uint32_t, table->rows)};
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    bool is_all_words = table->columns[column].numbers == 0;
    uint32_t count = 0;
    for (size_t row = 0; row < table->rows; row++) {
        double cell = table_cell(table, row, column);
        if (isnan(cell) && cell_word(cell) == CELL_GAP) {
            return report_cell(table, row, column, error);
        }
        bool is_known = is_all_words && cell_word(cell) < count;
        categories->codes[row] =
            is_known ? cell_word(cell) : find_code(known, table, row, column, categories->names);
        count = MAX(count, categories->codes[row] + 1);
    }
    return true;
}

void categories_clear(Categories *categories)
{
    g_clear_pointer(&categories->names, value_unref);
    g_clear_pointer(&categories->codes, g_free);
}

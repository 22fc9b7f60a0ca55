#include "data/row_numbers.h"

enum { MOST_COMPARED = 10000, CLEARLY_COUNTED = 20 };

bool row_numbers_count_up(const Table *table)
{
    double first = table_cell(table, 0, 0);
    for (size_t row = 0; row < table->rows; row++) {
        if (table_cell(table, row, 0) != first + (double)row) {
            return false;
        }
    }
    return first == 0 || first == 1;
}

static bool never_repeats(const Table *table)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_double_hash, g_double_equal);
    size_t count = MIN(table->rows, MOST_COMPARED);
    g_autofree double *cells = g_new(double, count);
    for (size_t row = 0; row < count; row++) {
        cells[row] = table_cell(table, row, 0);
        g_hash_table_add(seen, &cells[row]);
    }
    return g_hash_table_size(seen) == count;
}

/* It is headed "No." or "x\y" and counts 1, 2, 3, …, or is headed "id" and never repeats. */
static bool numbers_the_rows(const Table *table)
{
    static const char counter[] = "(?i)^(#|(no|nr|index|row|rownames|example|instance|sample|"
                                  "subject|point|case|state|from)\\.?"
                                  "|unnamed: 0|.*\\\\.*)$";
    static const char identifier[] = "^((?i:[rt]?id|.*[ _]id)|.*\\p{Ll}I[dD])$";
    const Column *first = &table->columns[0];
    return table->width > 2 && table->rows > 1 && first->is_named &&
           first->numbers == table->rows &&
           ((g_regex_match_simple(counter, first->name, 0, 0) && row_numbers_count_up(table)) ||
            (g_regex_match_simple(identifier, first->name, 0, 0) && first->decimals == 0 &&
             never_repeats(table)));
}

/* pandas and R write row numbers under an empty header cell. */
static bool holds_row_numbers(const Table *table)
{
    if (table->width < 2 || table->columns[0].is_named || !table->columns[1].is_named) {
        return false;
    }
    for (size_t row = 0; row < table->rows; row++) {
        if (table_cell(table, row, 0) != floor(table_cell(table, row, 0))) {
            return false;
        }
    }
    return true;
}

bool row_numbers_are_evident(Table *table)
{
    if (holds_row_numbers(table)) {
        g_ptr_array_add(table->notes,
                        g_strdup("the first column has no name, so it was taken as row numbers"));
        return true;
    }
    if (numbers_the_rows(table)) {
        g_ptr_array_add(
            table->notes,
            g_strdup_printf("column %s was taken as row numbers; to use it, give it another name",
                            table->columns[0].name));
        return true;
    }
    return false;
}

bool row_numbers_are_likely(const Table *table, bool is_labelled)
{
    bool is_long = table->rows >= CLEARLY_COUNTED && (is_labelled || table->rows > table->width);
    bool is_odd_feature =
        is_labelled && table->rows > 3 && g_ascii_tolower(*table->columns[0].name) != 'x';
    return (is_long || is_odd_feature) && row_numbers_count_up(table);
}

#include "data/row_roles.h"

#include "base/numeral.h"

#include <string.h>

enum { FEWEST_BELOW = 3, FIRST_YEAR = 1900, MOST_TYPED_DECIMALS = 4 };

bool row_lacks_corner(const Sample *sample, size_t index, size_t width)
{
    const Row *row = &sample->rows[index];
    if (row->count + 1 != width || row->filled != row->count || row->numbers > 0 || width < 3 ||
        index + 1 == sample->count) {
        return false;
    }
    const Row *next = row + 1;
    return next->count == width && next->numbers > 0 &&
           (strcmp(next->cells[0], "1") == 0 || strcmp(next->cells[0], row->cells[0]) == 0) &&
           (index + 2 == sample->count || strcmp(next[1].cells[0], "2") == 0 ||
            strcmp(next[1].cells[0], row->cells[1]) == 0);
}

static bool resembles_gap(const char *cell)
{
    static const char *const gaps[] = {"n/a", "#n/a", "na", "nan", "null", "none", "?", "-", NULL};
    g_autofree char *word = g_ascii_strdown(cell, -1);
    return g_strv_contains(gaps, word);
}

static bool is_column_word(const char *cell)
{
    static const char *const words[] = {"label",    "class",   "target", "name",   "id",
                                        "user",     "item",    "state",  "output", "play",
                                        "decision", "outcome", "day",    "round",  NULL};
    g_autofree char *word = g_ascii_strdown(cell, -1);
    return g_strv_contains(words, word) || strchr(cell, '\\');
}

/* A row of words is still data if one of them recurs below, or stands for a missing number. */
static bool resembles_data(const Sample *sample, size_t index)
{
    for (size_t column = 0; column < sample->rows[index].count; column++) {
        if (resembles_gap(sample->rows[index].cells[column])) {
            return true;
        }
    }
    return sample_count_recurring(sample, index) > 0;
}

bool row_is_title(const Sample *sample, size_t index, const Row *typical, char delimiter)
{
    const Row *row = &sample->rows[index];
    if (index + 1 == sample->count || row->numbers == row->filled ||
        row_lacks_corner(sample, index, typical->count)) {
        return false;
    }
    bool has_corner_gap = !*row->cells[0] && row->count == typical->count;
    if (row->filled == 1 && typical->filled > 1 && !has_corner_gap) {
        return true;
    }
    /* A title's words, or commas, can split it into any number of cells. */
    size_t numeric = 0;
    if (sample_names_numbers(sample, index + 1, typical->count, &numeric) &&
        row[1].filled + 1 >= typical->filled && row[1].numbers == 0 &&
        !(row->filled == typical->count &&
          (sample->count - index <= FEWEST_BELOW || resembles_data(sample, index + 1)))) {
        return true;
    }
    bool is_sparse =
        delimiter == ' ' ? row->count != typical->count : 2 * row->filled <= typical->filled;
    return is_sparse && !has_corner_gap && sample_count_recurring(sample, index) == 0;
}

static void note_doubt(GPtrArray *notes, const Row *row, bool is_header)
{
    g_ptr_array_add(notes, g_strdup_printf("line %zu was taken as %s; if it is not, add header=%s",
                                           row->line, is_header ? "the header" : "data",
                                           is_header ? "no" : "yes"));
}

/* Columns that are headed 1, 2, 3 or 0, 1, 2, after a corner that cannot be data. */
static bool numbers_columns(const Sample *sample, size_t index)
{
    const Row *row = &sample->rows[index];
    size_t first = strcmp(sample_cell(row, 1), "1") == 0;
    for (size_t column = 1; column < MAX(row->count, 3); column++) {
        g_autofree char *number = g_strdup_printf("%zu", first + column - 1);
        if (strcmp(sample_cell(row, column), number) != 0) {
            return false;
        }
    }
    const char *corner = row->cells[0];
    const char *below = row[1].cells[0];
    if (!*corner) {
        return *below && (first == 0 || strcmp(below, "1") == 0 || !numeral_is_number(below));
    }
    return is_column_word(corner) || (!numeral_is_number(corner) && !resembles_gap(corner) &&
                                      (strcmp(below, "0") == 0 || strcmp(below, "1") == 0));
}

static bool is_whole_from(const char *cell, int64_t least, int64_t *number)
{
    return g_ascii_string_to_signed(cell, 10, least, INT32_MAX, number, NULL);
}

/* Rising whole numbers name columns if they are years, or stand beside a word above numbers. */
static bool has_rising_names(const Sample *sample, size_t index)
{
    const Row *row = &sample->rows[index];
    int64_t last = -1;
    bool has_word = false;
    bool are_years =
        row->numbers > 1 && !numeral_is_number(row->cells[0]) && !resembles_data(sample, index);
    for (size_t column = 0; column < row->count; column++) {
        const char *cell = row->cells[column];
        if (!numeral_is_number(cell)) {
            has_word |=
                *cell && !resembles_gap(cell) &&
                sample_count_numbers(sample, index + 1, column) == sample->count - index - 1;
        } else if (is_whole_from(cell, last + 1, &last)) {
            are_years &= last >= FIRST_YEAR && last < FIRST_YEAR + 200 &&
                         !is_whole_from(sample_cell(row + 1, column), FIRST_YEAR, &(int64_t){0});
        } else {
            return false;
        }
    }
    return row->numbers > 0 && sample->count - index > FEWEST_BELOW && (has_word || are_years);
}

/* pandas heads columns that have no names 0, 1, 2, … Above whole numbers, that may be data. */
static bool counts_from_zero(const Sample *sample, size_t index, GPtrArray *notes)
{
    const Row *row = &sample->rows[index];
    bool has_decimals = true;
    bool is_printed = false; /* by a program, which would have written data as 0.0 and 1.0 */
    for (size_t column = 0; column < row->count; column++) {
        int64_t number = 0;
        if (!is_whole_from(row->cells[column], 0, &number) || (size_t)number != column) {
            return false;
        }
        for (size_t below = index + 1; below < MIN(sample->count, index + 1 + FEWEST_BELOW);
             below++) {
            const char *point = strchr(sample_cell(&sample->rows[below], column), '.');
            has_decimals &= point != NULL;
            is_printed |=
                point && (strcmp(point, ".0") == 0 || strlen(point) > MOST_TYPED_DECIMALS);
        }
    }
    /* The first row of a square table, such as a chain's, is data. */
    bool is_plain = has_decimals && (is_printed || sample->count >= LEAST_SAMPLE_ROWS) &&
                    sample->count - index > FEWEST_BELOW && row->count > 1 &&
                    sample->count - index != row->count;
    if (!is_plain && (row->count < 3 || sample->count < LEAST_SAMPLE_ROWS)) {
        return false;
    }
    note_doubt(notes, row, has_decimals);
    return has_decimals;
}

static bool has_column_word(const Row *row)
{
    for (size_t column = 0; column < row->count; column++) {
        if (is_column_word(row->cells[column])) {
            return true;
        }
    }
    return false;
}

/* It ends in a word such as "label", or has capitals that the row below it lacks. */
static bool is_plainly_named(const Row *row)
{
    bool has_capitals = true;
    for (size_t column = 0; column < row->count; column++) {
        has_capitals &=
            g_ascii_isupper(*row->cells[column]) && g_ascii_islower(*sample_cell(row + 1, column));
    }
    return has_capitals ||
           g_regex_match_simple("(?i)^(label|class|target)$", row->cells[row->count - 1], 0, 0);
}

/* The different words in the last column, below the row. */
static size_t count_labels(const Sample *sample, size_t index)
{
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = index + 1; i < sample->count; i++) {
        g_hash_table_add(
            labels,
            g_ascii_strdown(sample_cell(&sample->rows[i], sample->rows[index].count - 1), -1));
    }
    return g_hash_table_size(labels);
}

/* Whether the rows below are enough, and repeat enough, for a row of new words to stand out. */
static bool stands_out(const Sample *sample, size_t index)
{
    size_t repeating = 0;
    for (size_t i = index + 1; i < sample->count; i++) {
        size_t cells = sample_count_recurring(sample, i);
        repeating = MAX(repeating, cells);
    }
    return sample->count - index > FEWEST_BELOW &&
           repeating + (count_labels(sample, index) > 1) > 1;
}

/* Whether most words in the last column are repeats, so that a new one there means something. */
static bool has_few_labels(const Sample *sample, size_t index)
{
    size_t count = count_labels(sample, index);
    return count > 1 && 2 * count < sample->count - index;
}

static bool is_header_of_words(const Sample *sample, size_t index, GPtrArray *notes)
{
    const Row *row = &sample->rows[index];
    size_t recurring = sample_count_recurring(sample, index);
    bool is_named = is_plainly_named(row);
    bool is_certain = is_named || row->count == 1;
    /* If all below it share one label, a word such as "play" may be the other. */
    bool is_likely =
        has_column_word(row) && (sample->count - index == 2 || count_labels(sample, index) > 1);
    bool is_taken = recurring == 0 ? is_certain || is_likely || stands_out(sample, index)
                                   : 2 * recurring < row->filled;
    bool is_clear = recurring == 0 ? is_certain || (is_taken && has_few_labels(sample, index))
                                   : recurring == row->filled && !is_likely && !is_named;
    if (!is_clear) {
        note_doubt(notes, row, is_taken);
    }
    return is_taken;
}

bool row_is_header(const Sample *sample, size_t index, const Row *typical, GPtrArray *notes)
{
    const Row *row = &sample->rows[index];
    size_t numeric = 0;
    if (index + 1 == sample->count) {
        return row->numbers == 0 && row->filled > 1;
    }
    return sample_names_numbers(sample, index, typical->count, &numeric) ||
           row_lacks_corner(sample, index, typical->count) || numbers_columns(sample, index) ||
           has_rising_names(sample, index) || counts_from_zero(sample, index, notes) ||
           (numeric == 0 && is_header_of_words(sample, index, notes));
}

#include "data/heading.h"

#include "base/error.h"
#include "base/numeral.h"

#include <string.h>

enum { SAMPLE_ROWS = 200, SAMPLE_CELLS = 20000, LEAST_SAMPLE_ROWS = 12 };
enum { FEWEST_BELOW = 3, CLEARLY_ENOUGH = 6 };

typedef struct {
    size_t line, count, filled, numbers;
    char **cells;
} Row;

typedef struct {
    Row rows[SAMPLE_ROWS];
    size_t count, cells;
} Sample;

static void sample_clear(Sample *sample)
{
    for (size_t i = 0; i < sample->count; i++) {
        g_strfreev(sample->rows[i].cells);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sample, sample_clear)

static const char *cell_of(const Row *row, size_t column)
{
    return column < row->count ? row->cells[column] : "";
}

static bool keep_row(void *data, const Cell *cells, size_t count, size_t line,
                     G_GNUC_UNUSED GError **error)
{
    Sample *sample = data;
    Row *row = &sample->rows[sample->count++];
    *row = (Row){.line = line, .count = count, .cells = g_new0(char *, count + 1)};
    for (size_t i = 0; i < count; i++) {
        row->cells[i] = g_strdup(cells[i].text);
        row->filled += cells[i].length > 0;
        row->numbers += numeral_is_number(cells[i].text);
    }
    sample->cells += count;
    return sample->count < SAMPLE_ROWS &&
           (sample->cells < SAMPLE_CELLS || sample->count < LEAST_SAMPLE_ROWS);
}

/* The commonest number of cells; of several, the greatest. */
static const Row *typical_row(const Sample *sample)
{
    const Row *best = &sample->rows[0];
    size_t best_votes = 0;
    for (size_t i = 0; i < sample->count; i++) {
        size_t votes = 0;
        for (size_t j = 0; j < sample->count; j++) {
            votes += sample->rows[j].count == sample->rows[i].count;
        }
        if (votes > best_votes || (votes == best_votes && sample->rows[i].count >= best->count)) {
            best = &sample->rows[i];
            best_votes = votes;
        }
    }
    return best;
}

static bool column_has_numbers(const Sample *sample, size_t from, size_t column)
{
    size_t numbers = 0;
    for (size_t i = from; i < sample->count; i++) {
        numbers += numeral_is_number(cell_of(&sample->rows[i], column));
    }
    return numbers > 0 && 2 * numbers >= sample->count - from;
}

/* Whether the row has words above most columns of numbers; `numeric` is how many there are. */
static bool names_numbers(const Sample *sample, size_t index, size_t width, size_t *numeric)
{
    size_t named = 0;
    *numeric = 0;
    for (size_t column = 0; column < width; column++) {
        const char *cell = cell_of(&sample->rows[index], column);
        if (*cell && column_has_numbers(sample, index + 1, column)) {
            ++*numeric;
            named += !numeral_is_number(cell);
        }
    }
    return 2 * named > *numeric;
}

/* How many cells of a row turn up again further down their column. */
static size_t count_recurring(const Sample *sample, size_t index)
{
    size_t recurring = 0;
    for (size_t column = 0; column < sample->rows[index].count; column++) {
        const char *cell = sample->rows[index].cells[column];
        size_t below = index + 1;
        while (below < sample->count &&
               g_ascii_strcasecmp(cell, cell_of(&sample->rows[below], column)) != 0) {
            below++;
        }
        recurring += *cell && below < sample->count;
    }
    return recurring;
}

/* R leaves out the header cell above the row names. */
static bool lacks_corner(const Sample *sample, size_t index, size_t width)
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
    static const char *const words[] = {"label", "class", "target", "name",   "id",
                                        "user",  "item",  "state",  "output", NULL};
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
    return count_recurring(sample, index) > 0;
}

static bool is_title(const Sample *sample, size_t index, const Row *typical, char delimiter)
{
    const Row *row = &sample->rows[index];
    if (index + 1 == sample->count || row->numbers == row->filled ||
        lacks_corner(sample, index, typical->count)) {
        return false;
    }
    bool has_corner_gap = !*row->cells[0] && row->count == typical->count;
    if (row->filled == 1 && typical->filled > 1 && !has_corner_gap) {
        return true;
    }
    /* A title's words, or commas, can split it into any number of cells. */
    size_t numeric = 0;
    if (names_numbers(sample, index + 1, typical->count, &numeric) &&
        row[1].filled + 1 >= typical->filled && row[1].numbers == 0 &&
        !(row->filled == typical->count &&
          (sample->count - index <= FEWEST_BELOW || resembles_data(sample, index + 1)))) {
        return true;
    }
    bool is_sparse =
        delimiter == ' ' ? row->count != typical->count : 2 * row->filled <= typical->filled;
    return is_sparse && !has_corner_gap && count_recurring(sample, index) == 0;
}

/* Columns that are headed 1, 2, 3 or 0, 1, 2, after a corner that cannot be data. */
static bool numbers_columns(const Sample *sample, size_t index)
{
    const Row *row = &sample->rows[index];
    size_t first = strcmp(cell_of(row, 1), "1") == 0;
    for (size_t column = 1; column < MAX(row->count, 3); column++) {
        g_autofree char *number = g_strdup_printf("%zu", first + column - 1);
        if (strcmp(cell_of(row, column), number) != 0) {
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

/* Among words alone, a header has column words, or capitals that the rows below it lack. */
static bool looks_named(const Row *row)
{
    bool has_capitals = true;
    for (size_t column = 0; column < row->count; column++) {
        if (is_column_word(row->cells[column])) {
            return true;
        }
        has_capitals &=
            g_ascii_isupper(*row->cells[column]) && g_ascii_islower(*cell_of(row + 1, column));
    }
    return has_capitals;
}

/* Whether the rows below are enough, and repeat enough, for a row of new words to stand out. */
static bool stands_out(const Sample *sample, size_t index)
{
    size_t repeating = 0;
    for (size_t i = index + 1; i < sample->count; i++) {
        size_t cells = count_recurring(sample, i);
        repeating = MAX(repeating, cells);
    }
    const Row *last = &sample->rows[sample->count - 1];
    bool has_two_labels = false;
    for (const Row *row = &sample->rows[index + 1]; row < last; row++) {
        has_two_labels |=
            g_ascii_strcasecmp(cell_of(row, last->count - 1), cell_of(last, last->count - 1)) != 0;
    }
    return sample->count - index > FEWEST_BELOW && repeating + has_two_labels > 1;
}

static bool is_header_of_words(const Sample *sample, size_t index, Heading *heading)
{
    const Row *row = &sample->rows[index];
    size_t recurring = count_recurring(sample, index);
    bool is_named = looks_named(row);
    bool is_taken = recurring == 0 ? is_named || row->count == 1 || stands_out(sample, index)
                                   : 2 * recurring < row->filled;
    bool is_clear = recurring == 0 ? is_named || row->count == 1 ||
                                         (is_taken && sample->count - index > CLEARLY_ENOUGH)
                                   : recurring == row->filled && !is_named;
    if (!is_clear) {
        g_ptr_array_add(heading->notes,
                        g_strdup_printf("line %zu was taken as %s; if it is not, add header=%s",
                                        row->line, is_taken ? "the header" : "data",
                                        is_taken ? "no" : "yes"));
    }
    return is_taken;
}

static bool is_header(const Sample *sample, size_t index, const Row *typical, Heading *heading)
{
    const Row *row = &sample->rows[index];
    size_t numeric = 0;
    if (index + 1 == sample->count) {
        return row->numbers == 0 && row->filled > 1;
    }
    return names_numbers(sample, index, typical->count, &numeric) ||
           lacks_corner(sample, index, typical->count) || numbers_columns(sample, index) ||
           (numeric == 0 && is_header_of_words(sample, index, heading));
}

static void take_names(const Sample *sample, size_t index, Heading *heading)
{
    size_t shift = lacks_corner(sample, index, heading->width);
    heading->width = MAX(heading->width, sample->rows[index].count);
    heading->names = g_ptr_array_new_with_free_func(g_free);
    for (size_t column = 0; column < heading->width; column++) {
        g_ptr_array_add(
            heading->names,
            g_strdup(column < shift ? "" : cell_of(&sample->rows[index], column - shift)));
    }
}

bool heading_find(Source *source, HeaderChoice choice, Heading *heading, GError **error)
{
    Window window;
    if (!source_head(source, &window, error)) {
        return false;
    }
    *heading = (Heading){.delimiter = rows_find_delimiter(window),
                         .notes = g_ptr_array_new_with_free_func(g_free)};
    g_auto(Sample) sample = {0};
    if (!rows_read(source, heading->delimiter, true, keep_row, &sample, error)) {
        return false;
    }
    if (sample.count == 0) {
        return error_false(error,
                           window.is_last ? "%s:1: the file has no rows"
                                          : "%s:1: the file starts with nothing but empty lines",
                           source_name(source));
    }
    const Row *typical = typical_row(&sample);
    heading->width = typical->count;
    size_t index = 0;
    for (; is_title(&sample, index, typical, heading->delimiter); index++) {
        if (sample.rows[index].filled > 1) {
            g_ptr_array_add(heading->notes, g_strdup_printf("line %zu was taken as a title",
                                                            sample.rows[index].line));
        }
    }
    heading->first_line = sample.rows[index].line;
    if (choice == HEADER_PRESENT ||
        (choice == HEADER_DETECT && is_header(&sample, index, typical, heading))) {
        take_names(&sample, index, heading);
        heading->first_line++;
    }
    return true;
}

void heading_clear(Heading *heading)
{
    g_clear_pointer(&heading->names, g_ptr_array_unref);
    g_clear_pointer(&heading->notes, g_ptr_array_unref);
}

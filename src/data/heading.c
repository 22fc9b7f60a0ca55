#include "data/heading.h"

#include "base/error.h"
#include "base/numeral.h"

#include <string.h>

enum { SAMPLE_ROWS = 200, SAMPLE_CELLS = 20000, LEAST_SAMPLE_ROWS = 12, HEAD_BYTES = 8192 };
enum { FEWEST_BELOW = 3, CLEARLY_ENOUGH = 6, FIRST_YEAR = 1900 };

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

static size_t count_numbers(const Sample *sample, size_t from, size_t column)
{
    size_t numbers = 0;
    for (size_t i = from; i < sample->count; i++) {
        numbers += numeral_is_number(cell_of(&sample->rows[i], column));
    }
    return numbers;
}

static bool column_has_numbers(const Sample *sample, size_t from, size_t column)
{
    size_t numbers = count_numbers(sample, from, column);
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

static void note_doubt(Heading *heading, const Row *row, bool is_header)
{
    g_ptr_array_add(heading->notes,
                    g_strdup_printf("line %zu was taken as %s; if it is not, add header=%s",
                                    row->line, is_header ? "the header" : "data",
                                    is_header ? "no" : "yes"));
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
    bool are_years = row->numbers > 1 && row->numbers < row->count;
    for (size_t column = 0; column < row->count; column++) {
        const char *cell = row->cells[column];
        if (!numeral_is_number(cell)) {
            has_word |= *cell && !resembles_gap(cell) &&
                        count_numbers(sample, index + 1, column) == sample->count - index - 1;
        } else if (is_whole_from(cell, last + 1, &last)) {
            are_years &= last >= FIRST_YEAR && last < FIRST_YEAR + 200 &&
                         !is_whole_from(cell_of(row + 1, column), FIRST_YEAR, &(int64_t){0});
        } else {
            return false;
        }
    }
    return row->numbers > 0 && sample->count - index > FEWEST_BELOW && (has_word || are_years);
}

/* pandas heads columns that have no names 0, 1, 2, … Above whole numbers, that may be data. */
static bool counts_from_zero(const Sample *sample, size_t index, Heading *heading)
{
    const Row *row = &sample->rows[index];
    bool has_decimals = true;
    for (size_t column = 0; column < row->count; column++) {
        int64_t number = 0;
        if (!is_whole_from(row->cells[column], 0, &number) || (size_t)number != column) {
            return false;
        }
        has_decimals &= strchr(cell_of(row + 1, column), '.') != NULL;
    }
    if (row->count < 3 || sample->count < LEAST_SAMPLE_ROWS) {
        return false;
    }
    note_doubt(heading, row, has_decimals);
    return has_decimals;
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
        note_doubt(heading, row, is_taken);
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
           has_rising_names(sample, index) || counts_from_zero(sample, index, heading) ||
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

/* NumPy writes its header as a comment, on the line above the data. */
static bool take_comment(const char *head, HeaderChoice choice, Heading *heading)
{
    g_auto(GStrv) lines = g_strsplit(head, "\n", (int)MIN(heading->first_line, SAMPLE_ROWS));
    size_t above = heading->first_line - 2;
    if (above >= g_strv_length(lines) || !g_str_has_prefix(lines[above], "# ") ||
        (heading->delimiter == ' ' && choice != HEADER_PRESENT)) {
        return false;
    }
    g_auto(GStrv) names =
        g_strsplit(g_strstrip(lines[above] + 2), (char[]){heading->delimiter, 0}, 0);
    if (g_strv_length(names) != heading->width) {
        return false;
    }
    heading->names = g_ptr_array_new_with_free_func(g_free);
    for (char **name = names; *name; name++) {
        g_ptr_array_add(heading->names, g_strdup(g_strstrip(*name)));
    }
    return true;
}

/* One word above "1,75" and "1,8" heads a column of decimals, or is the title of two columns. */
static char choose_delimiter(Window window, const char *head, HeaderChoice choice, GPtrArray *notes)
{
    char delimiter = rows_find_delimiter(window);
    if (delimiter != ',' ||
        !g_regex_match_simple("\\A\\pL[^,\\v]*\\R(?:-?\\d+(?:,\\d+)?\\R)++[-\\d,]*\\s*\\z", head, 0,
                              0)) {
        return delimiter;
    }
    if (choice == HEADER_PRESENT || g_regex_match_simple("(?m),0\\d|^-?\\d+\\R", head, 0, 0)) {
        return ';';
    }
    g_ptr_array_add(notes, g_strdup("line 1 was taken as the title of two columns; if it heads one "
                                    "of decimals, add header=yes"));
    return delimiter;
}

static bool check_format(const Source *source, const char *head, GError **error)
{
    const char *advice =
        g_str_has_prefix(head, "%%MatrixMarket")
            ? "a Matrix Market file can be read only as a graph; save a matrix as rows of numbers"
        : *head == '@' || *head == '%'
            ? (g_regex_match_simple("(?im)^@relation\\b", head, 0, 0)
                   ? "this is an ARFF file; delete the lines down to @DATA"
                   : NULL)
            : NULL;
    return !advice || error_false(error, "%s:1: %s", source_name(source), advice);
}

bool heading_find(Source *source, HeaderChoice choice, Heading *heading, GError **error)
{
    Window window;
    if (!source_head(source, &window, error)) {
        return false;
    }
    g_autofree char *head =
        g_utf8_make_valid(window.begin, MIN(window.end - window.begin, HEAD_BYTES));
    *heading = (Heading){.notes = g_ptr_array_new_with_free_func(g_free)};
    heading->delimiter = choose_delimiter(window, head, choice, heading->notes);
    g_auto(Sample) sample = {0};
    if (!check_format(source, head, error) ||
        !rows_read(source, heading->delimiter, true, keep_row, &sample, error)) {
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
    bool is_data = sample.rows[index].numbers > 0 &&
                   !names_numbers(&sample, index, typical->count, &(size_t){0});
    if (is_data && choice != HEADER_ABSENT && take_comment(head, choice, heading)) {
        return true;
    }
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

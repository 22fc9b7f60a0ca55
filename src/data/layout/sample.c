#include "data/layout/sample.h"

#include "base/text.h"
#include "data/layout/lines.h"
#include "data/layout/signs.h"

#include <math.h>
#include <string.h>

enum { SAMPLE_CELLS = 20000, LEAST_ROWS = 12 };

typedef struct {
    Sample *sample;
    const Layout *layout;
} Sampler;

static void row_clear(void *data)
{
    SampleRow *row = data;
    g_strfreev(row->cells);
    g_free(row->is_number);
}

static GArray *rows_new(void)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(SampleRow));
    g_array_set_clear_func(rows, row_clear);
    return rows;
}

static bool keep_row(void *data, const Row *row, G_GNUC_UNUSED GError **error)
{
    const Sampler *sampler = data;
    Sample *sample = sampler->sample;
    LineKind kind = lines_classify(sampler->layout, row);
    bool is_marked = kind == LINE_MARKED;
    if (row->line < sampler->layout->first_line || kind == LINE_DECORATION ||
        (is_marked && sample->marked->len == SAMPLE_ROWS)) {
        return true;
    }
    size_t count = lines_count_cells(sampler->layout, row);
    SampleRow kept = {g_new0(char *, count + 1),
                      g_new(bool, count),
                      count,
                      count < row->count ? count : row->span,
                      row->line,
                      row->length,
                      .start = row->start};
    for (size_t i = 0; i < count; i++) {
        const char *text = row->cells[i].text;
        bool is_quoted = sampler->layout->separator == ROWS_WHOLE_LINES && *text == '"';
        kept.cells[i] = is_quoted ? text_unquote(text, row->cells[i].length) : g_strdup(text);
        kept.is_number[i] = decimals_may_be_number(kept.cells[i]);
        kept.numbers += kept.is_number[i];
        kept.filled += *kept.cells[i] != '\0';
    }
    g_array_append_val(is_marked ? sample->marked : sample->all, kept);
    sample->cells += count;
    sample->is_whole = sample->all->len < SAMPLE_ROWS &&
                       (sample->cells < SAMPLE_CELLS || sample->all->len < LEAST_ROWS);
    return sample->is_whole;
}

bool sample_read(Sample *sample, const Layout *layout, GError **error)
{
    *sample = (Sample){rows_new(), .is_whole = true, .marked = rows_new()};
    Window window;
    if (!rows_read(layout->source, layout->separator, true, keep_row, &(Sampler){sample, layout},
                   error) ||
        !source_head(layout->source, &window, error)) {
        return false;
    }
    sample->is_whole &= window.is_last;
    sample->rows = (SampleRow *)(void *)sample->all->data;
    sample->count = sample->all->len;
    return true;
}

void sample_clear(Sample *sample)
{
    g_clear_pointer(&sample->all, g_array_unref);
    g_clear_pointer(&sample->marked, g_array_unref);
}

Sample sample_below(const Sample *sample, size_t rows)
{
    Sample below = *sample;
    rows = MIN(rows, sample->count);
    below.rows = rows > 0 ? below.rows + rows : below.rows;
    below.count -= rows;
    return below;
}

const char *sample_cell(const SampleRow *row, size_t column)
{
    return column < row->count ? row->cells[column] : "";
}

bool sample_is_number(const SampleRow *row, size_t column)
{
    return column < row->count && row->is_number[column];
}

bool sample_row_has_word(const SampleRow *row, unsigned kinds)
{
    size_t column = 0;
    while (column < row->count && !sign_is_word(row->cells[column], kinds)) {
        column++;
    }
    return column < row->count;
}

double sample_value(const SampleRow *row, size_t column)
{
    const char *text = sample_cell(row, column);
    Numeral numeral;
    return numeral_scan(text, strlen(text), &numeral) ? numeral.real : NAN;
}

char *sample_excerpt(const SampleRow *row)
{
    g_autofree char *text = g_strjoinv(", ", row->cells);
    return text_excerpt(text, strlen(text));
}

size_t sample_width(const Sample *sample)
{
    size_t best = 0;
    size_t best_votes = 0;
    for (size_t i = 0; i < sample->count && 2 * best_votes <= sample->count; i++) {
        size_t span = sample->rows[i].span;
        size_t votes = 0;
        for (size_t j = 0; j < sample->count; j++) {
            votes += sample->rows[j].span == span;
        }
        if (votes > best_votes || (votes == best_votes && span > best)) {
            best = span;
            best_votes = votes;
        }
    }
    return best;
}

bool sample_has_numbers(const Sample *sample, size_t column)
{
    size_t numbers = 0;
    size_t words = 0;
    for (size_t i = 0; i < sample->count; i++) {
        bool is_number = sample_is_number(&sample->rows[i], column);
        numbers += is_number;
        words += !is_number && !sign_is_missing(sample_cell(&sample->rows[i], column));
    }
    return numbers > 0 && numbers >= words;
}

bool sample_has_whole_numbers(const Sample *sample, size_t column)
{
    for (size_t i = 0; i < sample->count; i++) {
        double value = sample_value(&sample->rows[i], column);
        if (value != floor(value)) {
            return false;
        }
    }
    return sample->count > 0;
}

bool sample_counts_rows(const Sample *sample, size_t column)
{
    double first = sample->count > 0 ? sample_value(sample->rows, column) : NAN;
    for (size_t i = 0; i < sample->count; i++) {
        if (sample_value(&sample->rows[i], column) != first + (double)i) {
            return false;
        }
    }
    return first == 0 || first == 1;
}

size_t sample_count_distinct(const Sample *sample, size_t column)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < sample->count; i++) {
        g_hash_table_add(seen, (void *)sample_cell(&sample->rows[i], column));
    }
    return g_hash_table_size(seen);
}

bool sample_holds(const Sample *sample, size_t column, const char *text)
{
    for (size_t i = 0; i < sample->count; i++) {
        const SampleRow *row = &sample->rows[i];
        size_t end = column == LAYOUT_NO_COLUMN ? row->count : column + 1;
        for (size_t j = column == LAYOUT_NO_COLUMN ? 0 : column; j < end; j++) {
            if (g_ascii_strcasecmp(sample_cell(row, j), text) == 0) {
                return true;
            }
        }
    }
    return false;
}

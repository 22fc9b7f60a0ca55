#include "data/sample.h"

#include "base/numeral.h"

enum { SAMPLE_CELLS = 20000 };

void sample_clear(Sample *sample)
{
    for (size_t i = 0; i < sample->count; i++) {
        g_strfreev(sample->rows[i].cells);
    }
}

const char *sample_cell(const Row *row, size_t column)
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

bool sample_read(Sample *sample, Source *source, char delimiter, GError **error)
{
    return rows_read(source, delimiter, true, keep_row, sample, error);
}

const Row *sample_typical_row(const Sample *sample)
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

size_t sample_count_numbers(const Sample *sample, size_t from, size_t column)
{
    size_t numbers = 0;
    for (size_t i = from; i < sample->count; i++) {
        numbers += numeral_is_number(sample_cell(&sample->rows[i], column));
    }
    return numbers;
}

static bool column_has_numbers(const Sample *sample, size_t from, size_t column)
{
    size_t numbers = sample_count_numbers(sample, from, column);
    return numbers > 0 && 2 * numbers >= sample->count - from;
}

bool sample_names_numbers(const Sample *sample, size_t index, size_t width, size_t *numeric)
{
    size_t named = 0;
    *numeric = 0;
    for (size_t column = 0; column < width; column++) {
        const char *cell = sample_cell(&sample->rows[index], column);
        if (*cell && column_has_numbers(sample, index + 1, column)) {
            ++*numeric;
            named += !numeral_is_number(cell);
        }
    }
    return 2 * named > *numeric;
}

size_t sample_count_recurring(const Sample *sample, size_t index)
{
    size_t recurring = 0;
    for (size_t column = 0; column < sample->rows[index].count; column++) {
        const char *cell = sample->rows[index].cells[column];
        size_t below = index + 1;
        while (below < sample->count &&
               g_ascii_strcasecmp(cell, sample_cell(&sample->rows[below], column)) != 0) {
            below++;
        }
        recurring += *cell && below < sample->count;
    }
    return recurring;
}

/* A file's first rows, from which its layout is worked out. */
#ifndef FODS_DATA_LAYOUT_SAMPLE_H
#define FODS_DATA_LAYOUT_SAMPLE_H

#include "data/layout/layout.h"

enum { SAMPLE_ROWS = 200 };

typedef struct {
    char **cells;
    bool *is_number;
    size_t count, span, line, length; /* as in a Row */
    size_t numbers, filled;
    char start;
} SampleRow;

typedef struct {
    GArray *all;     /* of SampleRow; it owns them */
    SampleRow *rows; /* the data, once the heading has been taken off the front */
    size_t count;
    size_t cells;
    bool is_whole;  /* the file has no more */
    GArray *marked; /* the rows that may be comments */
} Sample;

/* Lines before the layout's first are left out. */
bool sample_read(Sample *sample, const Layout *layout, GError **error);
void sample_clear(Sample *sample);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sample, sample_clear)
/* The same rows but the first few. It is a view, which is not to be cleared. */
Sample sample_below(const Sample *sample, size_t rows);

/* Empty past the end of the row. */
const char *sample_cell(const SampleRow *row, size_t column);
bool sample_is_number(const SampleRow *row, size_t column);
/* Whether any cell is a column word of these kinds. */
bool sample_row_has_word(const SampleRow *row, unsigned kinds);
/* The cell's value; NaN unless it is a number. */
double sample_value(const SampleRow *row, size_t column);
/* The start of a row, to quote in a message. */
char *sample_excerpt(const SampleRow *row);
/* The commonest span; of several, the greatest. */
size_t sample_width(const Sample *sample);

/* Whether at least half of the column's cells that are not missing are numbers. */
bool sample_has_numbers(const Sample *sample, size_t column);
bool sample_has_whole_numbers(const Sample *sample, size_t column);
/* Whether it holds 0, 1, 2, … or 1, 2, 3, … */
bool sample_counts_rows(const Sample *sample, size_t column);
size_t sample_count_distinct(const Sample *sample, size_t column);
/* Letter case does not count. LAYOUT_NO_COLUMN stands for any column. */
bool sample_holds(const Sample *sample, size_t column, const char *text);

#endif

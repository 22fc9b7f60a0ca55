/* A table's first rows, from which its layout is worked out. */
#ifndef FODS_DATA_SAMPLE_H
#define FODS_DATA_SAMPLE_H

#include "data/rows.h"

enum { SAMPLE_ROWS = 200, LEAST_SAMPLE_ROWS = 12 };

typedef struct {
    size_t line, count, filled, numbers;
    char **cells;
} Row;

typedef struct {
    Row rows[SAMPLE_ROWS];
    size_t count, cells;
} Sample;

bool sample_read(Sample *sample, Source *source, char delimiter, GError **error);
void sample_clear(Sample *sample);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sample, sample_clear)

/* Empty past the end of the row. */
const char *sample_cell(const Row *row, size_t column);
/* One with the commonest number of cells; of several, the greatest. */
const Row *sample_typical_row(const Sample *sample);
size_t sample_count_numbers(const Sample *sample, size_t from, size_t column);
/* Whether the row has words above most columns of numbers; `numeric` is how many there are. */
bool sample_names_numbers(const Sample *sample, size_t index, size_t width, size_t *numeric);
/* How many cells of a row turn up again further down their column. */
size_t sample_count_recurring(const Sample *sample, size_t index);

#endif

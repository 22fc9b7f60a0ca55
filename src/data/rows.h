/* Splits delimited text into rows of cells, for the readers that hold a whole file in memory. */
#ifndef FODS_DATA_ROWS_H
#define FODS_DATA_ROWS_H

#include "data/source.h"

/* The most different words or names that a reader keeps. */
enum { ROWS_MOST_WORDS = 20000000 };

typedef struct {
    const char *text; /* ends in a NUL, and has no surrounding spaces */
    size_t length;
} Cell;

/* Returns false to stop; `error` is set unless the reader has just seen enough. */
typedef bool RowReader(void *data, const Cell *cells, size_t count, size_t line, GError **error);

/* Tab, semicolon, comma, bar or, for runs of blanks, a space: whichever fits the first lines. */
char rows_find_delimiter(Window window);

/* Hands over each row, without trailing empty cells. Empty rows and "# " comments are left out.
 * With `sample`, only source_head() is read, so that a pipe can then be read from its start. */
bool rows_read(Source *source, char delimiter, bool sample, RowReader *reader, void *data,
               GError **error);

#endif

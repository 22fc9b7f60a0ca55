/* A table of numbers and words, read from a file as people save it; see docs/data-files.md. */
#ifndef FODS_DATA_TABLE_H
#define FODS_DATA_TABLE_H

#include "base/value.h"
#include "data/cells.h"
#include "data/heading.h"
#include "data/vocabulary.h"

typedef struct {
    char *name;       /* from the header, or else x1, x2, … */
    GPtrArray *words; /* each as first spelt, in order of appearance */
    size_t numbers, gaps;
    int decimals; /* 10^decimals makes every number in the column whole */
    bool is_named;
} Column;

typedef struct {
    char *source;
    size_t rows, width;
    size_t earlier_rows; /* in parts that have been handed over */
    LetterCase letters;
    char *padded; /* the first early number with a leading zero, as a code may have; or NULL */
    bool has_guessed_label; /* the last column was taken, as none was named */
    Column *columns;
    Cells cells;
    GArray *exact;     /* the same cells as Numbers; NULL for a large table */
    GArray *landmarks; /* where the rows are in the file; see table_error() */
    GPtrArray *notes;  /* guesses that the user should hear of */
} Table;

Table *table_read(Source *source, HeaderChoice header, LetterCase letters, GError **error);
/* Hands over a long table a part at a time, and returns its last. With no reader, there is one. */
typedef bool PartReader(void *data, Table *part, GError **error);
Table *table_read_in_parts(Source *source, HeaderChoice header, LetterCase letters,
                           PartReader *reader, void *data, GError **error);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

static inline double table_cell(const Table *table, size_t row, size_t column)
{
    return cells_at(&table->cells, row * table->width + column);
}

/* For a table whose values are compared as they stand, where leading zeros may have mattered. */
void table_note_codes(Table *table);
/* Each becomes "FILE: note" in `notes`, unless that is NULL. */
void table_move_notes(Table *table, GPtrArray *notes);
/* A number, a text, or none for a gap. */
Value *table_value(const Table *table, size_t row, size_t column);
/* Reports "FILE:LINE: cause" for a row, and returns false. */
bool table_error(const Table *table, size_t row, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

#endif

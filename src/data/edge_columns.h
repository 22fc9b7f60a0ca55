/* Works out from an edge list's first rows where the edges start, and which column holds what. */
#ifndef FODS_DATA_EDGE_COLUMNS_H
#define FODS_DATA_EDGE_COLUMNS_H

#include "data/heading.h"

typedef struct {
    char delimiter;
    size_t first_line;
    size_t from, to, weight; /* the weight's column may lie past the end of a row */
    size_t width;            /* the most cells that a row may have */
    bool is_named;           /* by a header of column words */
    bool is_certain;         /* the file says that it lists edges */
    bool is_symmetric;       /* each also runs the other way */
    size_t nodes;            /* those from 1 to this count even without an edge */
    size_t entries;          /* with `nodes`, how many rows the file promises */
} EdgeColumns;

/* Appends to `notes` whatever it passes over. */
bool edge_columns_find(Source *source, HeaderChoice choice, EdgeColumns *columns, GPtrArray *notes,
                       GError **error);

/* Whether it is a word such as "source" or "to". */
bool edge_is_column_word(const char *text);
/* How many of a row's cells come before a comment. */
size_t edge_cells_in_use(const Cell *cells, size_t count);
/* Finds the arrow in a text such as "a->b", and sets `after` just past it; NULL if it has none. */
const char *edge_find_arrow(const char *text, const char **after);
/* Whether a row starts like "a -> b" or "a - b". */
bool edge_has_spaced_arrow(const Cell *cells, size_t count);

#endif

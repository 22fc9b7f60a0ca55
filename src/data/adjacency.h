/* Graphs that are not written an edge a line: as a square matrix, or as lists such as "A: B C". */
#ifndef FODS_DATA_ADJACENCY_H
#define FODS_DATA_ADJACENCY_H

#include "data/rows.h"

typedef enum {
    ADJACENCY_NONE,
    ADJACENCY_DOUBTFUL, /* edges, though they might be a matrix */
    ADJACENCY_MATRIX,
    ADJACENCY_NAMED_MATRIX, /* under a row of names */
    ADJACENCY_LISTS,
} Adjacency;

/* A `to` of length 0 only names the node `from`, and a `weight` of length 0 is 1. */
typedef bool LinkReader(void *data, Cell from, Cell to, Cell weight, size_t line, GError **error);

/* Looks at the first rows from `first_line` on. Fails if they could be a matrix or edges alike. */
bool adjacency_find(Source *source, char delimiter, size_t first_line, Adjacency *kind,
                    GError **error);
/* The nodes of a bare matrix are named 1, 2, …. A row holds the links from its node. */
bool adjacency_read(Source *source, char delimiter, size_t first_line, Adjacency kind,
                    LinkReader *reader, void *data, GError **error);

#endif

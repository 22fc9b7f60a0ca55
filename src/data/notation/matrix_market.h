/* The Matrix Market exchange format (Boisvert, Pozo and Remington, NIST, 1996). */
#ifndef FODS_DATA_NOTATION_MATRIX_MARKET_H
#define FODS_DATA_NOTATION_MATRIX_MARKET_H

#include "data/rows.h"

typedef struct {
    size_t rows, columns; /* of the matrix */
    size_t row, column;   /* from 0 */
    Cell value;           /* a number, of length 0 in a pattern */
    bool is_negated;      /* it mirrors an entry of a skew-symmetric matrix */
    size_t line;
} MatrixEntry;

typedef bool EntryReader(void *data, const MatrixEntry *entry, GError **error);

bool matrix_market_is(const char *head);
/* Hands over each entry, and also its mirror image if the matrix is symmetric. */
bool matrix_market_read(Source *source, EntryReader *reader, void *data, GError **error);
/* The whole matrix as plain rows. */
Source *matrix_market_rewrite(Source *source, GError **error);

#endif

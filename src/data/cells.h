/* A table's cells, row by row. Each is a double, and a word or a gap is a NaN that holds its index.
 * While all are small whole numbers or early words, as in a table of categories, each takes a byte.
 */
#ifndef FODS_DATA_CELLS_H
#define FODS_DATA_CELLS_H

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { CELL_GAP = INT32_MAX, CELL_FIRST_WORD_BYTE = 128 };

/* It starts zeroed. */
typedef struct {
    uint8_t *bytes;
    double *reals; /* once a cell has not fitted a byte */
    size_t count, capacity;
} Cells;

static inline double cell_of_word(uint32_t word)
{
    uint64_t bits = 0x7FF8000000000000U | word;
    double cell = 0;
    memcpy(&cell, &bits, sizeof cell);
    return cell;
}

/* For a cell that is no number: its index among the column's words, or CELL_GAP. */
static inline uint32_t cell_word(double cell)
{
    uint64_t bits = 0;
    memcpy(&bits, &cell, sizeof bits);
    return (uint32_t)bits;
}

static inline double cells_at(const Cells *cells, size_t index)
{
    if (cells->reals) {
        return cells->reals[index];
    }
    uint32_t byte = cells->bytes[index];
    return byte < CELL_FIRST_WORD_BYTE ? byte : cell_of_word(byte - CELL_FIRST_WORD_BYTE);
}

void cells_append(Cells *cells, const double *row, size_t width);
/* Hands them all over as doubles, and leaves none. */
double *cells_take(Cells *cells);
void cells_clear(Cells *cells);

#endif

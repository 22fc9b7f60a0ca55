/* Points as an exercise sheet prints them: "A = (2, 10)", "((1, 2), +1)" or "(1, 2) yes". */
#ifndef FODS_DATA_TUPLES_H
#define FODS_DATA_TUPLES_H

#include "data/source.h"

typedef struct {
    GString *table; /* a line for each point, with tabs between its coordinates and its label */
    GArray *lines;  /* of size_t: where each point stood */
    size_t ragged;  /* the line of the first point that is not like the first of all, or 0 */
} Tuples;

/* Whether the whole of a short text is such points. A name shared by several is their label. */
bool tuples_find(Source *source, Tuples *tuples);
void tuples_clear(Tuples *tuples);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tuples, tuples_clear)

#endif

/* Points as an exercise sheet prints them: "A = (2, 10)", "((1, 2), +1)" or "(1, 2) yes". */
#ifndef FODS_DATA_NOTATION_TUPLES_H
#define FODS_DATA_NOTATION_TUPLES_H

#include "data/source.h"

/* A new reference: if the whole of a short text is such points, to a table with a row for each, and
 * otherwise to the source. A name shared by several is their label. A graph's points are edges. */
Source *tuples_rewrite(Source *source, bool is_graph, GError **error);

#endif

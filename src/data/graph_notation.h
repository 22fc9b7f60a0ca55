/* Graphs as they are written on paper: "(1,2), (1,3)", "A → {B, C}; B ↔ C" or "a-b, b-c". */
#ifndef FODS_DATA_GRAPH_NOTATION_H
#define FODS_DATA_GRAPH_NOTATION_H

#include "data/source.h"

/* A new reference: to the graph in the plain forms, or to the source if it needs no rewriting. */
Source *graph_notation_simplify(Source *source, GError **error);

#endif

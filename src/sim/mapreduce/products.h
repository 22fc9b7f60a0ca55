/* The rounds of the three ways to multiply sparse matrices. */
#ifndef FODS_SIM_MAPREDUCE_PRODUCTS_H
#define FODS_SIM_MAPREDUCE_PRODUCTS_H

#include "sim/mapreduce/engine.h"

/* A is l × m and B is m × n. */
typedef struct {
    size_t l, m, n;
    size_t stripes;
    bool cuts_rows_of_b; /* the usual slip: B's entries go by h(j), and not h(k) */
} Shape;

/* One of the pairs (A,(i,j,v)), (B,(j,k,w)) and (C,(i,k,sum)). Indices count from 1. */
typedef struct {
    char matrix;
    size_t row, column;
    const Value *number;
} Entry;

Entry entry_of(Pair pair);

/* `entries` has those of A and then those of B, row by row. */
bool products_run(Engine *engine, const char *method, Shape shape, GArray *entries, GError **error);

#endif

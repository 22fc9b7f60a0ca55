/* A graph's heaviest spanning forest. With all of D but only the forest's part of S, the matrix
 * D − S is like the Laplacian, and equations in it are solved in two passes over the nodes. */
#ifndef FODS_SIM_GEOMETRY_FOREST_H
#define FODS_SIM_GEOMETRY_FOREST_H

#include "data/edges.h"

typedef struct {
    uint32_t node, parent; /* a root is its own parent */
    double weight, pivot;
} Branch;

typedef struct {
    size_t nodes, trees;
    uint32_t *tree;   /* of each node, from 0 */
    size_t *sizes;    /* of each tree */
    Branch *branches; /* one for each node, before that of its parent */
    double greatest_degree;
} Forest;

Forest *forest_new(const EdgeList *graph);
void forest_free(Forest *forest);

/* The two passes, in pieces, for some columns of a matrix of doubles with a row for each node. */
void forest_solve_upwards(const Forest *forest, Indices branches, Matrix matrix, Indices columns);
void forest_solve_downwards(const Forest *forest, Indices branches, Matrix matrix, Indices columns);

#endif

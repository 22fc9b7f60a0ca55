/* The search for a smallest tree: branch and bound, which remembers each set of rows it has met. */
#ifndef FODS_SIM_LEARNING_SMALLEST_H
#define FODS_SIM_LEARNING_SMALLEST_H

#include "sim/learning/gain.h"

typedef struct {
    size_t nodes; /* 1 for a leaf */
    Split split;  /* at the root of a larger tree */
} Subtree;

typedef struct {
    const Features *features;
    GHashTable *known; /* the rows' indices → what is known of their smallest tree */
    double work;       /* left to spend; once it is negative, no answer holds */
} Search;

Search *search_new(const Features *features);
void search_free(Search *search);

/* The smallest tree for the rows, which are in ascending order, if it has fewer nodes than `limit`.
 * Otherwise `nodes` is at least `limit`. */
Subtree search_smallest(Search *search, Rows rows, size_t limit);
/* The same among the trees whose root asks for this feature. */
Subtree search_from_feature(Search *search, Rows rows, size_t feature, size_t limit);

#endif

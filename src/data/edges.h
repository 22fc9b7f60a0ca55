/* A graph as a list of edges, whatever form its file has. */
#ifndef FODS_DATA_EDGES_H
#define FODS_DATA_EDGES_H

#include "data/layout/layout.h"

typedef struct {
    uint32_t from, to;
} Edge;

/* Nodes count from 0: in increasing order if all their names are whole numbers below 2²⁴, and
 * otherwise in order of appearance. */
typedef struct {
    char *source;
    size_t nodes, count;
    Edge *edges;     /* as listed, with any loops and repeats */
    Vector weights;  /* none is negative; of length 0 if the file has no weights */
    uint32_t *codes; /* with `words`, the nodes' names; see edges_name() */
    GPtrArray *words;
} EdgeList;

/* There is at least one edge. One of weight 0 only names its nodes. */
EdgeList *edges_read(Layout *layout, GError **error);

void edges_free(EdgeList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EdgeList, edges_free)

/* A whole number or a text. */
Value *edges_name(const EdgeList *list, size_t node);
Value *edges_names(const EdgeList *list);

/* Borrowed; 1 where the file gives none. */
static inline Number edges_weight(const EdgeList *list, size_t edge)
{
    return list->weights.length > 0 ? vector_get(list->weights, edge) : number_whole(1);
}

#endif

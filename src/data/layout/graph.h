/* The one question about a graph's layout that has to wait until all of it has been read. */
#ifndef FODS_DATA_LAYOUT_GRAPH_H
#define FODS_DATA_LAYOUT_GRAPH_H

#include "data/layout/layout.h"

/* The first row of a list of edges, and what the others are like. */
typedef struct {
    const char *from, *to;
    const char *next; /* the first name of the second */
    bool has_weight;
    bool is_isolated; /* no other has either of its nodes */
    size_t others, other_nodes;
    double greatest; /* of their nodes; infinite if any is a word */
} FirstEdge;

/* Fails if that row could as well be a header, or a line of counts. */
bool graph_layout_confirm(const Layout *layout, const FirstEdge *edge, GError **error);

#endif

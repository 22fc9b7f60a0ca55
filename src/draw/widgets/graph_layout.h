/* Finds places for a graph's nodes, from (0, 0) at the top left to (1, 1). */
#ifndef FODS_DRAW_WIDGETS_GRAPH_LAYOUT_H
#define FODS_DRAW_WIDGETS_GRAPH_LAYOUT_H

#include "draw/canvas.h"

enum { GRAPH_MOST_NODES = 64 };

/* The first node is at the upper left. */
void graph_layout_ring(size_t count, Point *places);
/* Distances on the screen follow distances along the edges, a matrix in which direction is
 * ignored. The same graph always gets the same places. */
void graph_layout_springs(const Value *edges, size_t count, Point *places);

#endif

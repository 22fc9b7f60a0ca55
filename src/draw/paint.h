/* Turns one mark into cells. */
#ifndef FODS_DRAW_PAINT_H
#define FODS_DRAW_PAINT_H

#include "draw/picture.h"

void paint_mark(Surface *surface, const Mark *mark);
/* The two sides of a boundary. */
void paint_shading(Surface *surface, const Mark *boundary);
/* The x and y at a share of the way along the curve of a line mark. `point` may be `at`. */
void paint_curve_point(const double *at, double share, double *point);

#endif

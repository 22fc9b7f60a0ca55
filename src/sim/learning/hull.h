/* Decides separability by the point of the convex hull of all y·x that is nearest the origin.
 *
 * If that point is not the origin, it is the normal of the widest separator through the origin,
 * and its length is that separator's margin. */
#ifndef FODS_SIM_LEARNING_HULL_H
#define FODS_SIM_LEARNING_HULL_H

#include "base/array.h"

/* Sets `nearest`, exactly for small input, and returns whether the examples are separable. */
bool hull_nearest(Matrix points, const int8_t *signs, Vector *nearest);

#endif

/* Rows of numbers as points: the distances between them, and the selection that pictures show. */
#ifndef FODS_SIM_LEARNING_POINTS_H
#define FODS_SIM_LEARNING_POINTS_H

#include "base/value.h"

typedef enum { METRIC_EUCLIDEAN, METRIC_MANHATTAN, METRIC_HAMMING, METRIC_MAXIMUM } Metric;

/* The Euclidean distance is left squared, which keeps it exact and keeps the order. */
void points_distance(Number *result, Metric metric, Vector first, Vector second);
/* The squared Euclidean distance in doubles, for inner loops. */
double points_squared_distance(const double *first, const double *second, size_t length);

/* Refuses coordinates whose squares a double cannot hold. */
bool points_check_size(Matrix points, GError **error);
/* Reads a parameter as points of the same kind as `like`. On a line, [1, 5] is two points. */
bool points_from_parameter(const Value *value, const char *name, Matrix like, Matrix *points,
                           GError **error);
/* Every row whose index is a multiple of the stride. */
Value *points_shown(Matrix points, size_t stride);

#endif

/* The core of k-means: choosing centres, and the two halves of a round. */
#ifndef FODS_SIM_LEARNING_CLUSTERS_H
#define FODS_SIM_LEARNING_CLUSTERS_H

#include "base/random.h"
#include "sim/member.h"

enum { CLUSTER_NONE = INT32_MAX };

typedef struct {
    Matrix centres;
    GArray *assignment; /* of uint32_t: each point's cluster, from 0, or CLUSTER_NONE */
} Clusters;

extern const Member clusters_members[];

/* Takes over the centres, which use the same arithmetic as the points. */
Clusters clusters_new(Matrix centres, size_t point_count);
void clusters_clear(Clusters *clusters);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Clusters, clusters_clear)

static inline uint32_t clusters_of(const Clusters *clusters, size_t point)
{
    return g_array_index(clusters->assignment, uint32_t, point);
}

/* Draws k ≤ rows different rows as centres. If `spread` is set, a row's chance is proportional to
 * its squared distance from the centres so far (k-means++); otherwise all are equally likely. */
Matrix clusters_draw_centres(Matrix points, size_t k, bool spread, Random *random);

/* Gives `count` points, from `first` on, to their nearest centres, the first listed of tied ones.
 * Adds their squared distances to `cost`, and returns how many changed cluster. */
size_t clusters_assign(Clusters *clusters, Matrix points, size_t first, size_t count, Number *cost);
/* Moves each centre to the mean of its points, and returns how many had none and so stayed. */
size_t clusters_move(Clusters *clusters, Matrix points);
/* The sum of the squared distances from the points to their own centres. */
void clusters_cost(Number *cost, const Clusters *clusters, Matrix points);

/* Runs k-means to its end from `tries` spread-out starts, and keeps the cheapest result.
 * It needs 1 ≤ k ≤ rows. */
Clusters clusters_find(Matrix points, size_t k, size_t tries, Random random);

#endif

/* The eigenvectors of a graph's Laplacian that have the least eigenvalues.
 *
 * A small graph's come from its matrix at once. Of a large one, those for 0 are read off its parts,
 * and the others are refined in rounds that only pass over the edges (Knyazev's LOBPCG). */
#ifndef FODS_SIM_GEOMETRY_MODES_H
#define FODS_SIM_GEOMETRY_MODES_H

#include "base/random.h"
#include "sim/geometry/forest.h"
#include "sim/member.h"

typedef struct {
    const EdgeList *graph;
    Forest *forest;
    size_t k;
    GArray *parts; /* of size_t: the largest parts, each of which stands for an eigenvalue 0 */
    /* The vectors after those, as columns, with a few to spare; the same a round ago; Lx − λx. */
    Matrix x, before, misses;
    Vector values;
    double error; /* the greatest ‖Lx − λx‖ that matters, as a share of its λ */
    size_t rounds, most_rounds;
} Modes;

extern const Member modes_members[];

/* Aims at k vectors and k + 1 values. The graph is borrowed. */
bool modes_start(Modes *self, const EdgeList *graph, size_t k, Random random, GError **error);
bool modes_are_settled(const Modes *self);
double modes_progress(const Modes *self);
bool modes_refine(Modes *self, GError **error);

/* These count from 0, and are borrowed. */
Number modes_value(const Modes *self, size_t index);
Number modes_entry(const Modes *self, size_t node, size_t index);

#endif

/* The best-fit subspace of a matrix's rows, grown by one singular vector at a time. */
#ifndef FODS_SIM_GEOMETRY_SUBSPACE_H
#define FODS_SIM_GEOMETRY_SUBSPACE_H

#include "sim/algorithm.h"
#include "sim/geometry/eigen.h"

typedef struct {
    Matrix rows;
    Eigen eigen; /* of AᵀA */
    Number total;
    size_t found, kept;
    size_t tried, tries; /* in the plane, lines that are tried before the best is taken */
} Subspace;

extern const Member subspace_members[];
extern const Variable subspace_variables[];

#define SUBSPACE_TRIES_PARAMETER                                                                   \
    "tries", PARAMETER_WHOLE, "in the plane, how many evenly turned lines to try first",           \
        .preset = "12", .range = "[0, 360]"
#define SUBSPACE_TRY_SENTENCE                                                                      \
    "Try the line at {{angle}}°. The squared shadows add up to {{decimal(captured)}}, and the "   \
    "squared distances to {{decimal(missed)}}."

/* Decomposes `rows`, which must have been set. It keeps k vectors, or as many as there are. */
bool subspace_start(Subspace *self, Setup *setup, size_t k, size_t wanted, double noise,
                    GError **error);
/* Moves on to the next line to try; false when there is none. */
bool subspace_try(Subspace *self);

/* The rows' coordinates along the first `count` singular vectors. */
Matrix subspace_coordinates(const Subspace *self, Matrix rows, size_t count);
/* The rows' nearest points in the span of those vectors. */
Matrix subspace_project(const Subspace *self, Matrix rows, size_t count);
Value *subspace_singular_values(const Subspace *self, size_t count);
Value *subspace_vectors(const Subspace *self, size_t count);

#endif

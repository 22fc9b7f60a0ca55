/* Products and linear systems, exactly or by BLAS and LAPACK. Results may not overlap arguments. */
#ifndef FODS_BASE_LINEAR_H
#define FODS_BASE_LINEAR_H

#include "base/array.h"

/* result ← matrix · column */
void linear_apply(Vector result, Matrix matrix, Vector column);
/* result ← row · matrix */
void linear_apply_left(Vector result, Vector row, Matrix matrix);
Matrix linear_product(Matrix first, Matrix second);
void linear_determinant(Number *result, Matrix square);

/* Solves square · X = sides in place: X replaces `sides`, and `square` is spoilt. Both use the
 * same arithmetic. Returns false if the matrix is singular. */
bool linear_solve(Matrix square, Matrix sides);

#endif

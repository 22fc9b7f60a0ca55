/* Answers that are formulas, such as 2pqn + n^2. */
#ifndef FODS_MARK_FORMULA_H
#define FODS_MARK_FORMULA_H

#include "base/value.h"

/* The formula with its products written out: "2pq(n+1)" becomes "2*p*q*(n+1)". `variables` lists
 * their names. Fails, with a message for the learner, if it cannot be evaluated. */
char *formula_read(const char *typed, const Value *variables, GError **error);
/* Whether two such formulas agree at those of 24 positive points at which both are defined. */
bool formula_equal(const char *first, const char *second, const Value *variables);

#endif

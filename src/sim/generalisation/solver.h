/* Solves a sample-size bound for whichever of its four quantities is left out. */
#ifndef FODS_SIM_GENERALISATION_SOLVER_H
#define FODS_SIM_GENERALISATION_SOLVER_H

#include "base/expression.h"
#include "sim/generalisation/guarantee.h"
#include "sim/setup.h"

typedef struct {
    Guarantee guarantee; /* with all four quantities */
    Expression *growth;
    double d;            /* for the growth and VC bounds */
    const char *unknown; /* NULL if all four were given */
    Value *answer;
} Solver;

extern const Member solver_members[];
extern const Variable solver_variables[];

/* Obeys the parameters of sample-size. */
bool solver_start(Solver *solver, Setup *setup, GError **error);

#endif
